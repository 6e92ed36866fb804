import { checkPlay } from '@tickwork/demo-kit/soak';
import { checkDeterminism } from '@tickwork/replay';
import { createFixedLoop } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSim } from '../src/sim/sim';
import { newGame } from './play';
import { randomPlay } from './random-play';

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
  const { inputs } = recordGame();
  const create = () => createSim({ seed: 1 });
  expect(checkDeterminism({ create, input: (tick) => inputs[tick], steps: inputs.length })).toEqual({
    status: 'same',
  });
});

test('whatever the player does, the game can be saved and goes on the same', () => {
  expect(checkPlay(randomPlay, { steps: 1200, reloadEvery: 7 })).toEqual({ status: 'same' });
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

const listenersOf = (sim) => ['touched', 'clicked', 'levelEnded'].map((name) => sim.events.listeners(name));

test('a load leaves the same listeners, and none of the old game', () => {
  const { sim } = newGame();
  const listeners = listenersOf(sim);
  sim.restore(sim.save());
  expect(listenersOf(sim)).toEqual(listeners);
});

test.each([
  [(saved) => Object.assign(saved, { format: 'other' }), 'not a save'],
  [({ parts }) => Object.assign(parts.game, { seed: 2 ** 53 }), 'game.seed'],
  [({ parts }) => Object.assign(parts.progress, { level: 4 }), 'progress.level'],
  [({ parts }) => Object.assign(parts.seeker, { previous: 'dance' }), 'no state "dance"'],
  [({ parts }) => Object.assign(parts, { seeker: null }), 'no machine'],
])('bad save %# is refused and changes nothing', (damage, message) => {
  const { sim, run } = newGame();
  run(20, { click: { x: 3, z: 0 } });
  const [before, saved] = [[sim.save(), listenersOf(sim)], newGame(2).sim.save()];
  damage(saved);
  expect(() => sim.restore(saved, { ignoreChecksum: true })).toThrow(message);
  expect([sim.save(), listenersOf(sim)]).toEqual(before);
});

test('bad input is refused and changes nothing', () => {
  const { sim } = newGame();
  const saved = sim.save();
  expect(() => sim.step({ move: { x: Number.NaN, z: 0 } })).toThrow('"move.x"');
  expect(sim.save()).toEqual(saved);
});
