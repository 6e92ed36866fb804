import type { MachineDefinition } from '@tickwork/interface-fsm';
import type { Machine } from '../house';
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
  /** A machine has taken a blow. By default it stirs, and wanders that way next. */
  onMachineHit?(ghost: Ghost, machine: Machine, wrecker: Player): void;
  /** A machine is wrecked. By default it shrieks, and searches where the wrecker stood. */
  onMachineDestroyed?(ghost: Ghost, machine: Machine, wrecker: Player): void;
  /** Its step begins: absent targets have been dropped, and it has not yet sensed or moved. */
  onStep?(ghost: Ghost): void;
}
// #endregion kind
