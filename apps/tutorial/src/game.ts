import { createCrowd, type Vec3 } from '@tickwork/navmesh-movement';
import { hypot } from '@tickwork/replay/math';
import { createBullets, flyBullets } from './bullets';
import { brain, createGuard, look, POSTS } from './guard';
import type { Level } from './level';
import { createShop } from './shop';

/** What the player asks of one step. `x` and `z` are from -1 to 1. */
export interface Input {
  x: number;
  z: number;
  shoot?: boolean;
  sleep?: boolean;
}

/** Where the gem lies. */
export const GEM = { x: 10, y: 0, z: -6 };
/** All the state that matters. */
export type Game = ReturnType<typeof createGame>;

/** Starts a new game. */
export function createGame(level: Level) {
  const crowd = createCrowd(level.mesh);
  const player = crowd.add({ position: { x: -9.5, y: 0, z: 0 }, radius: 0.4, speed: 4.5 });
  const guard = createGuard(crowd.add({ position: POSTS[0], radius: 0.4 }), level);
  return {
    level,
    crowd,
    player,
    guard,
    machine: brain.start(guard),
    bullets: createBullets(),
    shop: createShop(level),
    stage: 'stealing' as 'stealing' | 'carrying' | 'sold' | 'caught',
  };
}

/** Runs the rules for one fixed step. */
export function step(game: Game, input: Input, dt = 1 / 60): void {
  if (game.stage === 'sold' || game.stage === 'caught') return;
  const { player, guard, machine, bullets, shop } = game;

  const pace = player.speed / Math.max(1, hypot(input.x, input.z));
  player.moveBy({ x: input.x * pace, y: 0, z: input.z * pace });
  if (input.shoot)
    Object.assign(bullets.acquire(), player.position, { y: 1, heading: player.heading, age: 0 });
  if (input.sleep) shop.clock.skipTo('09:00');

  look(guard, player, dt);
  machine.update(dt);
  game.crowd.update(dt);
  shop.clock.update(dt);
  if (flyBullets(bullets, game.level, guard.agent.position, dt)) machine.change('stunned', 'shot');

  const near = ({ x, z }: Vec3, range: number): boolean =>
    hypot(x - player.position.x, z - player.position.z) < range;
  if (machine.current === 'chase' && near(guard.agent.position, 1)) game.stage = 'caught';
  else if (near(GEM, 1)) game.stage = 'carrying';
  else if (game.stage === 'carrying' && shop.isOpen() && near(shop.world.where('mara').position, 2.2))
    game.stage = 'sold';
}
