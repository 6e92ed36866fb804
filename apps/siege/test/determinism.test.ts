import { checkDeterminism } from '@tickwork/replay';
import { createRandom } from '@tickwork/replay/math';
import { createFixedLoop } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import { createSim, type Sim } from '../src/sim/sim';
import { archer, gate, tar } from './play';
import { randomCommand } from './random-play';
import { dam, stage } from './staging';

const STEPS = 540;

function logEvents(sim: Sim, log: string[] = []): string[] {
  sim.events.onAny((name, payload) => name !== 'restored' && log.push(JSON.stringify([name, payload])));
  return log;
}

/** The third wave, which has ogres, against a gate, with random building and selling. */
function record() {
  const sim = stage([...dam(-20, 4), gate(-20, -2.4, -20, 2.4), tar(-23, 2), archer(-20, 6)], {
    wave: 2,
    waveAt: 0,
  });
  const start = sim.save();
  const events = logEvents(sim);
  const random = createRandom(5);
  const inputs = Array.from({ length: STEPS }, (_, step) => {
    const input = { commands: step % 31 === 30 ? [randomCommand(sim, random)] : [] };
    sim.step(input);
    return input;
  });
  return { start, inputs, events, end: sim.save() };
}

const { start, inputs, events, end } = record();

test.each([24, 144])('a recorded game ends the same at %i fps', (fps) => {
  const sim = createSim({ seed: 9 });
  sim.restore(start);
  const heard = logEvents(sim);
  let steps = 0;
  const loop = createFixedLoop({ fixedUpdate: () => steps < STEPS && sim.step(inputs[steps++]) });
  while (steps < STEPS) loop.advance(1 / fps);
  expect([sim.save(), heard]).toEqual([end, events]);
});

test('it goes the same, with the same events, when it is reloaded just after edits and between them', () => {
  const logs: string[][] = [];
  function create(): Sim {
    const sim = createSim({ seed: 9 });
    sim.restore(start);
    logs.push(logEvents(sim));
    return sim;
  }
  const verdict = checkDeterminism({
    create,
    input: (tick) => inputs[tick],
    steps: STEPS,
    reloadEvery: 62,
    compareEvery: 31,
  });
  expect(verdict).toEqual({ status: 'same' });
  // The straight run, the second and the reloaded one.
  expect(logs.flat().sort()).toEqual([...events, ...events, ...events].sort());
  for (const name of ['built', 'sold', 'slain']) expect(events.join()).toContain(`"${name}"`);
});
