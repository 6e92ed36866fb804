import type { InputAccessor } from '@colyseus/core';
import { type Input, readInput } from '../net/input';
import type { PlayerId } from '../sim/protocol';
import { IDLE, type Intent, type Seat } from '../sim/seat';

/** The inputs that may wait without any being skipped. They take up the network's jitter. */
const SLACK = 3;

/** Someone who has a seat, connected or not. */
export interface Member {
  id: PlayerId;
  seat: Seat;
  /** The step before which they may not restart the round again. */
  restartAfter: number;
}

const doesNothing = ({ x, z, pressedUse, pressedTorch }: Input): boolean =>
  x === 0 && z === 0 && !pressedUse && !pressedTorch;

// #region next
/** One input moves a player by one step, on the server as in the client's prediction. So sending more is no faster. */
export function nextIntent(inputs: InputAccessor<Input>): Intent {
  let input = inputs.next();
  // A backlog is lag, and is worked off while the player stands still.
  while (input && inputs.size > SLACK && doesNothing(input)) input = inputs.next();
  // When an input is late they wait for it. A guess would have to be corrected.
  return input ? readInput(input) : { ...IDLE, holdsUse: inputs.latest?.holdsUse ?? false };
}
// #endregion next
