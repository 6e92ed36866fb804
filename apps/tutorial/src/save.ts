import { createGame, type Game, STAGES } from './game';
import { brain } from './guard';
import type { Level } from './level';

/** Writes the whole game as text. Call it between steps. */
export function saveGame({ stage, bullets, crowd, guard, machine, shop }: Game): string {
  return JSON.stringify({
    stage,
    bullets: [...bullets],
    crowd: crowd.save(),
    senses: guard.senses.save(),
    machine: machine.save(),
    clock: shop.clock.save(),
    world: shop.world.save(),
  });
}

/** Restores into a new game, so a damaged save throws without harming the one being played. */
export function loadGame(level: Level, text: string): Game {
  const saved = JSON.parse(text);
  if (!STAGES.includes(saved?.stage) || !Array.isArray(saved.bullets))
    throw new Error('This is not a save of Market Day.');

  const game = createGame(level);
  game.stage = saved.stage;
  for (const { x, y, z, heading, age } of saved.bullets) {
    if (![x, y, z, heading, age].every(Number.isFinite)) throw new Error('A saved bullet is damaged.');
    Object.assign(game.bullets.acquire(), { x, y, z, heading, age });
  }
  game.crowd.restore(saved.crowd); // the player and the guard keep their ids, and so their objects
  game.guard.senses.restore(saved.senses);
  game.machine = brain.restore(game.guard, saved.machine);
  game.shop.clock.restore(saved.clock);
  game.shop.world.restore(saved.world);
  return game;
}
