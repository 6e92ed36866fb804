import { dataPart, defineSave, machinePart, poolPart } from '@tickwork/save-game';
import { createGame, type Game } from './game';
import { brain } from './guard';

function parts(game: Game) {
  const { crowd, guard, shop } = game;
  const [stage, bullets] = [dataPart(game, { only: ['stage'] }), poolPart(game.bullets)];
  const machine = machinePart(game, 'machine', brain);
  return { stage, bullets, crowd, senses: guard.senses, machine, clock: shop.clock, world: shop.world };
}

/** How a game on a level is saved and loaded. */
export const savesFor = (level: Game['level']) =>
  defineSave({ name: 'market-day', version: 1, create: () => createGame(level), parts });
