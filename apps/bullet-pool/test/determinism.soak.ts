import { checkPlay } from '@tickwork/demo-kit/soak';
import { checkDeterminism } from '@tickwork/replay';
import { createFixedLoop } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POLICIES } from '../src/sim/state';
import { newGame } from './play';
import { randomPlay } from './random-play';

const textOf = (sim) => JSON.stringify(sim.save());
/** Sweeps and fires through every policy, then a short storm. */
const scripted = (step) => ({
  turn: Math.sin(step / 25),
  fire: step % 90 < 70,
  options: { policy: POLICIES[Math.floor(step / 150) % 3], storm: step >= 500 && step < 510 },
});

function playScript(steps, inputOf = scripted) {
  const { sim } = newGame();
  for (let step = 1; step <= steps; step++) sim.step(inputOf(step));
  return sim;
}

test.each([30, 60, 144])('the same input gives the same game at %i fps', (fps) => {
  const { sim } = newGame();
  const loop = createFixedLoop({ fixedUpdate: () => loop.steps <= 700 && sim.step(scripted(loop.steps)) });
  while (loop.steps < 700) loop.advance(1 / fps);
  expect(textOf(sim)).toBe(textOf(playScript(700)));
});

test.each(['pool', 'plain'])('a game is the same when it is reloaded after every step (%s)', (allocation) => {
  const input = (tick) => ({ ...scripted(tick), options: { ...scripted(tick).options, allocation } });
  expect(checkDeterminism({ create: () => newGame().sim, input, steps: 700 })).toEqual({ status: 'same' });
});

test('whatever the player does, the game can be saved and goes on the same', () => {
  expect(checkPlay(randomPlay, { steps: 3000, reloadEvery: 7 })).toEqual({ status: 'same' });
});

test('pooled and plain bullets play the same game under any input', () => {
  const move = fc.record({
    turn: fc.integer({ min: -1, max: 1 }),
    fire: fc.boolean(),
    policy: fc.constantFrom(...POLICIES),
    steps: fc.integer({ min: 1, max: 90 }),
  });
  fc.assert(
    fc.property(fc.nat(), fc.array(move, { minLength: 3 }), (seed, moves) => {
      const [pooled, plain] = ['pool', 'plain'].map((allocation) => {
        const { sim, run, heard } = newGame(seed);
        for (const { steps, policy, ...input } of moves)
          run(steps, { ...input, options: { policy, allocation } });
        run(1, { options: { allocation: 'pool' } });
        return [textOf(sim), heard('hit')];
      });
      expect(plain).toEqual(pooled);
    }),
  );
});

test('a plain storm equals a pooled one, but keeps making bullets', () => {
  const sims = ['pool', 'plain'].map((allocation) =>
    playScript(150, () => ({ options: { storm: true, allocation } })),
  );
  expect(sims[0].pools.bullet.made).toBe(10_000);
  expect(sims[1].pools.bullet.made).toBeGreaterThan(30_000);
  for (const sim of sims) sim.step({ options: { allocation: 'pool' } });
  expect(textOf(sims[1])).toBe(textOf(sims[0]));
});

test.each([
  ['random', (saved) => saved.random.state.pop()],
  ['state.options.policy', (saved) => Object.assign(saved.state.options, { policy: 'grow' })],
  ['state.cannon.aim', (saved) => Object.assign(saved.state.cannon, { aim: 2 })],
  ['live.target[0].lane', (saved) => Object.assign(saved.live.target[0], { lane: 3 })],
  ['live.bullet[0].age', (saved) => Object.assign(saved.live.bullet[0], { age: 48 })],
  ['live.bullet', (saved) => saved.live.bullet.push(...Array(6).fill(saved.live.bullet[0]))],
])('a save with a bad %s is refused and changes nothing', (path, damage) => {
  const sim = playScript(20);
  const [before, saved] = [textOf(sim), playScript(30).save()];
  damage(saved.parts);
  expect(() => sim.restore(saved, { ignoreChecksum: true })).toThrow(path);
  expect(textOf(sim)).toBe(before);
});

test.each([
  ['aim', { aim: Number.NaN, options: { storm: true } }],
  ['turn', { turn: Infinity }],
  ['fire', { fire: 'yes' }],
  ['options.policy', { fire: true, options: { policy: 'grow' } }],
  ['shoot', { shoot: true }],
])('input with a bad %s is refused and changes nothing', (path, input) => {
  const sim = playScript(20);
  const before = textOf(sim);
  expect(() => sim.step(input)).toThrow(`"${path}"`);
  expect(textOf(sim)).toBe(before);
});
