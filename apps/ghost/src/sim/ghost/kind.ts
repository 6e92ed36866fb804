import type { MachineDefinition } from '@tickwork/interface-fsm';
import type { GhostSettings } from '../settings';
import type { Player } from '../state';
import type { Ghost } from './ghost';

// #region kind
/** What makes one ghost differ from another. */
export interface GhostKind {
  id: string;
  name: string;
  description: string;
  /** What it changes about the base. */
  settings: Partial<GhostSettings>;
  /** Its states. */
  brain: MachineDefinition<Ghost, string>;
  /** It has come to a closed door on its way. */
  onDoor(ghost: Ghost, door: string): void;
  /** It is due to come into view, or to leave it. */
  onVisibility(ghost: Ghost, visible: boolean): void;
  /** Its target has hidden. Returns whether it loses them. */
  onLoseTarget(ghost: Ghost, target: Player): boolean;
}
// #endregion kind
