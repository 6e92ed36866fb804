import { createFixedLoop } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSim } from '../src/sim/sim';
import { newGame } from './play';

/** The input of each step of a whole game. */
function recordGame() {
  const { sim, finishLevel } = newGame();
  const inputs = [];
  const { step } = sim;
  sim.step = (input) => {
    inputs.push(structuredClone(input));
    step(input);
  };
  for (let level = 0; level < 3; level++) finishLevel();
  return { inputs, end: sim.save() };
}

test.each([30, 60, 144])('a recorded game ends the same at %i fps', (fps) => {
  const { inputs, end } = recordGame();
  const sim = createSim({ seed: 1 });
  const loop = createFixedLoop({ fixedUpdate: () => sim.step(inputs[loop.steps - 1]) });
  while (!sim.progress.finished) loop.advance(1 / fps);
  expect(sim.save()).toEqual(end);
});

test('a recorded game ends the same when it is reloaded into a new sim after every step', () => {
  const { inputs, end } = recordGame();
  let saved = createSim({ seed: 1 }).save();
  for (const input of inputs) {
    const sim = createSim({ seed: 99 });
    sim.restore(JSON.parse(JSON.stringify(saved)));
    sim.step(input);
    saved = sim.save();
  }
  expect(JSON.stringify(saved)).toBe(JSON.stringify(end));
});

test('no input takes the player or a cube off open ground', () => {
  const point = (reach) =>
    fc.record({ x: fc.integer({ min: -reach, max: reach }), z: fc.integer({ min: -reach, max: reach }) });
  const input = fc.oneof(
    fc.record({ move: point(1) }),
    fc.record({ click: point(12) }),
    fc.constantFrom('blue', 'red'),
  );
  fc.assert(
    fc.property(fc.nat(2), fc.array(input, { minLength: 10, maxLength: 25 }), (levelsDone, inputs) => {
      const { sim, finishLevel } = newGame();
      for (let i = 0; i < levelsDone; i++) finishLevel();
      for (const each of inputs) {
        for (let step = 0; step < 90; step++) {
          const { player, cubes } = sim.level;
          const cube = typeof each === 'string' && cubes[each].position;
          sim.step(cube ? { move: { x: cube.x - player.position.x, z: cube.z - player.position.z } } : each);
        }
        const { player, cubes, terrain } = sim.level;
        expect(
          [player, ...Object.values(cubes)].filter(({ position }) => !terrain.isWalkable(position)),
        ).toEqual([]);
      }
    }),
    { numRuns: 20 },
  );
});

test.each([
  [() => null, 'cannot be read'],
  [(saved) => ({ ...saved, version: 2 }), '"version"'],
  [(saved) => ({ ...saved, progress: { ...saved.progress, level: 4 } }), '"progress.level"'],
  [(saved) => ({ ...saved, score: 7, seeker: { ...saved.seeker, previous: 'dance' } }), 'no state "dance"'],
])('bad save %# is refused and changes nothing', (damage, message) => {
  const { sim, run } = newGame();
  run(20, { click: { x: 3, z: 0 } });
  const [saved, listeners] = [sim.save(), sim.events.listeners('clicked')];
  expect(() => sim.restore(damage(saved))).toThrow(message);
  expect([sim.save(), sim.events.listeners('clicked')]).toEqual([saved, listeners]);
});

test('bad input is refused and changes nothing', () => {
  const { sim } = newGame();
  const saved = sim.save();
  expect(() => sim.step({ move: { x: Number.NaN, z: 0 } })).toThrow('"move.x"');
  expect(sim.save()).toEqual(saved);
});
