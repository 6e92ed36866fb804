import { STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { launch } from './bullets';
import { settings } from './settings';
import type { Bullet } from './state';
import type { World } from './world';

/** What the player does with the cannon in one step. */
export interface CannonInput {
  /** Points the cannon at once, in radians to the right of straight ahead. */
  aim?: number;
  /** Turns it, from -1 (left) to 1 (right). */
  turn?: number;
  fire?: boolean;
}

const clamp = (value: number, limit: number): number => Math.min(Math.max(value, -limit), limit);

/** Aims, reloads and fires. The first shot starts the clock. */
export function workCannon(world: World, { aim, turn = 0, fire }: CannonInput): void {
  const { cannon, round, options } = world.state;
  const { maxAim, turnRate, reloadSeconds } = settings.cannon;
  cannon.aim = clamp((aim ?? cannon.aim) + clamp(turn, 1) * turnRate * STEP, maxAim);
  if (cannon.reload > 0) cannon.reload--;
  if (cannon.jam > 0) cannon.jam--;
  if (!fire || options.storm || cannon.reload > 0 || cannon.jam > 0) return;
  if (round.phase === 'ready') round.phase = 'playing';
  if (round.phase !== 'playing') return;
  cannon.reload = stepsIn(reloadSeconds);
  shoot(world);
}

function shoot(world: World): void {
  const { state, pools, bus } = world;
  const before = pools.bullet.active;
  let bullet: Bullet | undefined;
  try {
    bullet = pools.bullet.acquire();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    state.cannon.jam = stepsIn(settings.cannon.jamSeconds);
    bus.emit('jammed', error.message);
    return;
  }
  if (bullet) launch(world, bullet, state.cannon.aim, 0);
  if (bullet && pools.bullet.active === before) bus.emit('recycled');
  bus.emit(bullet ? 'fired' : 'refused');
}
