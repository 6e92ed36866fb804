import { stepsIn } from '@tickwork/demo-kit/sim';
import { soak } from '@tickwork/demo-kit/soak';
import { createRandom } from '@tickwork/replay/math';
import { expect, test } from 'vitest';
import { randomPlay } from './random-play';

/** Compiled code counts as heap, and the engine adds over a megabyte of it before it has seen all of the game. */
function warmUp() {
  const sim = randomPlay.start(2);
  const input = randomPlay.bot(sim, createRandom(2));
  for (let step = 0; step < stepsIn(40 * 60); step++) sim.step(input());
}

test('an hour of random play stays finite, reloads and keeps its memory flat', () => {
  warmUp();
  const reached = new Set();
  soak(randomPlay, (sim) =>
    sim.events.onAny((name, payload) =>
      reached.add(name === 'sceneChanged' ? payload : (payload?.work ?? name)),
    ),
  );
  expect(
    [
      'town',
      'ranch',
      'forest',
      'till',
      'sow',
      'water',
      'fenced',
      'shipped',
      'paid',
      'befriended',
      'midnight',
      'slept',
    ].filter((each) => !reached.has(each)),
  ).toEqual([]);
});
