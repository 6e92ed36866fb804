import { avoid } from './avoid';
import { turn } from './heading';
import { finishMove, integrate, separate } from './move';
import { takeTurns } from './narrows';
import { noticeChanges, serveSearches } from './routing';
import { steer } from './steer';
import type { World } from './world';

/** The steps between two searches for an agent's neighbours. */
const LOOK_PERIOD = 4;
/** The rounds of pushing apart in a step. */
const ROUNDS = 3;

/** Moves all bodies on by one step, and says whether any has news. The loops are indexed, so that they need no iterators. */
export function runStep(world: World): boolean {
  if (world.bodies.length > world.byId.size) world.bodies = [...world.byId.values()];
  const { bodies, grid } = world;
  const count = bodies.length;
  world.tick++;
  noticeChanges(world);
  serveSearches(world);
  grid.build(bodies);

  for (let i = 0; i < count; i++) {
    const body = bodies[i];
    if (body.nearCount < 0 || world.isDue(body, LOOK_PERIOD)) grid.findNear(body, bodies);
    steer(world, body);
  }
  for (let i = 0; i < count; i++) takeTurns(world, bodies[i]);
  for (let i = 0; i < count; i++) avoid(world, bodies[i]);
  for (let i = 0; i < count; i++) integrate(world, bodies[i]);
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < count; i++) if (bodies[i].touching) separate(world, bodies[i]);
  }

  let hasNews = false;
  for (let i = 0; i < count; i++) {
    const body = bodies[i];
    if (body.link < 0) finishMove(world, body);
    turn(world, body);
    hasNews ||= body.news !== undefined;
  }
  return hasNews;
}
