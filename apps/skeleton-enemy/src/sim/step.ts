import { STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { moveDecoy } from './decoy';
import { type PlayerInput, workPlayer } from './player';
import { settings } from './settings';
import { moveShots } from './shots';
import { moveSkeletons, setCone, think } from './skeletons';
import { runWaves, TOTAL } from './waves';
import type { World } from './world';

/** What the player does in one step. */
export interface SimInput extends PlayerInput {
  /** Turns the skeletons' cone on, or off for all-round sight. */
  cone?: boolean;
}

function judge({ state, bus }: World): void {
  if (state.phase !== 'playing') {
    if (state.closing > 0 && --state.closing === 0) bus.enqueue('ended', state.phase);
  } else if (state.player.health === 0 || state.waves.slain >= TOTAL) {
    state.phase = state.player.health === 0 ? 'lost' : 'won';
    state.closing = stepsIn(settings.closingSeconds);
  }
}

/** Plays one step. Shots land before skeletons act, so a hit cancels a blow that is due in the same step. */
export function stepWorld(world: World, input: SimInput): void {
  const { state, playerAgent } = world;
  const playing = state.phase === 'playing';
  if (input.cone !== undefined && input.cone !== state.cone) setCone(world, input.cone);
  workPlayer(world, playing ? input : {});
  moveShots(world);
  think(world);
  world.crowd.update(STEP);
  state.player.x = playerAgent.position.x;
  state.player.z = playerAgent.position.z;
  moveSkeletons(world);
  moveDecoy(world);
  if (playing) runWaves(world);
  judge(world);
  // Listeners run only now, so they always find a whole step, and may save or restore.
  world.bus.flush();
}
