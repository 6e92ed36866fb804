import { checkDeterminism } from '@tickwork/replay';
import { expect, test } from 'vitest';
import { step } from '../src/game';
import { createLevel } from '../src/level';
import { savesFor } from '../src/save';

const saves = savesFor(createLevel());

test('the game is the same every time, reloaded or not', () => {
  const create = () => saves.createSim(step);
  const input = (_: number, random: () => number) => ({ x: 1, z: random() - 0.5, shoot: random() < 0.02 });
  expect(checkDeterminism({ create, input, steps: 600 })).toEqual({ status: 'same' });
});
