import type { Clock } from '@tickwork/time-tracker';
import type { GameBus } from '../events';
import type { FarmState } from '../state';

/** The game's clock, with its alarms. */
export type FarmClock = Clock<{ lay: undefined; hatch: undefined }>;

/** What every system works with. None of them knows where the player is. */
export interface Context {
  state: FarmState;
  clock: FarmClock;
  bus: GameBus;
}
