// Compiled against the installed package by the install check, and never run.
import { dataPart, defineSave } from '@tickwork/save-game';

const create = () => ({ score: 0, purse: { coins: 0 } });
const saves = defineSave({
  name: 'a',
  version: 1,
  create,
  parts: (game) => ({ all: dataPart(game, { only: ['score'] }) }),
});
saves.load('').purse.coins++;
// @ts-expect-error a misspelt field
dataPart(create(), { only: ['scroe'] });
// @ts-expect-error plain data is no part
defineSave({ name: 'a', version: 1, create, parts: (game) => ({ purse: game.purse }) });

const sim = saves.createSim((game, input: { add: number }) => (game.score += input.add));
sim.step({ add: 1 });
// @ts-expect-error a misspelt input
sim.step({ ad: 1 });

const migrations = { 1: (old: { purse: { pence: number } }) => ({ purse: { ...old.purse, coins: 0 } }) };
defineSave({ name: 'a', version: 2, create, parts: () => ({}), migrations });
