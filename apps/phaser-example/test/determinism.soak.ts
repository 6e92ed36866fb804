import { checkPlay } from '@tickwork/demo-kit/soak';
import { expect, test } from 'vitest';
import { randomPlay } from './random-play';

test('whatever the player does, the game can be saved and goes on the same', () => {
  expect(checkPlay(randomPlay, { steps: 7500, reloadEvery: 37 })).toEqual({ status: 'same' });
});
