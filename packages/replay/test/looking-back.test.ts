import { createRecorder, createReplay } from '@tickwork/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTally, tallyOf, viaJson } from './sims';

const command = fc.oneof(
  { arbitrary: fc.record({ input: fc.nat(2), times: fc.integer({ min: 1, max: 8 }) }), weight: 3 },
  { arbitrary: fc.record({ seek: fc.nat(), slice: fc.constantFrom(1, 3, Infinity) }), weight: 3 },
  fc.record({ add: fc.nat(99), fails: fc.boolean() }),
  fc.constant({ boom: true }),
);

test('through any seeks, changes and throws, each tick has the state that a list of states has', () => {
  const options = fc.record({
    keyframeEvery: fc.integer({ min: 1, max: 12 }),
    keep: fc.constantFrom(Infinity, 9),
  });
  const property = fc.property(options, fc.array(command, { maxLength: 30 }), (settings, commands) => {
    const [sim, model] = [createTally(), createTally()];
    const recorder = createRecorder(sim, settings);
    const states = [viaJson(model.state)];
    let tick = 0;
    for (const each of commands) {
      model.state = viaJson(states[tick]);
      if (each.seek !== undefined) {
        tick = recorder.firstTick + (each.seek % (states.length - recorder.firstTick));
        do recorder.seek(tick, each.slice);
        while (recorder.tick !== tick);
      } else if (each.add !== undefined) {
        const change = () =>
          recorder.change(() => {
            sim.state.sum += each.add;
            if (each.fails) throw new Error('refused');
          });
        if (each.fails) expect(change).toThrow('refused');
        else {
          change();
          states.splice(tick, Infinity, { ...model.state, sum: model.state.sum + each.add });
        }
      } else {
        states.length = tick + 1;
        if (each.boom) expect(() => recorder.step(each)).toThrow('boom');
        for (let i = 0; i < each.times; i++) {
          recorder.step(each.input);
          model.step(each.input);
          tick = states.push(viaJson(model.state)) - 1;
        }
      }
      expect([recorder.tick, recorder.length]).toEqual([tick, states.length - 1]);
      if (!each.boom) expect(sim.state).toEqual(states[tick]);
    }

    const other = createTally();
    const replay = createReplay(other, viaJson(recorder.save()));
    expect(replay.verify()).toEqual({ status: 'same' });
    for (; replay.tick < states.length - 1; replay.step()) expect(other.state).toEqual(states[replay.tick]);
    expect(other.state).toEqual(states.at(-1));
  });
  fc.assert(property, { numRuns: 300 });
});

function recorded(steps, sim = createTally()) {
  const recorder = createRecorder(sim, { keyframeEvery: 4 });
  for (let i = 0; i < steps; i++) recorder.step(i);
  return { sim, recorder };
}

test('seeking tick by tick plays every step, across keyframes too', () => {
  const { sim, recorder } = recorded(10);
  recorder.seek(0);
  sim.calls = 0;
  for (let tick = 1; tick <= 10; tick++) recorder.seek(tick);
  expect(sim.calls).toBe(10);
});

test('a game that is not deterministic comes back to just where it was', () => {
  const sim = createTally();
  const { recorder } = recorded(10, { ...sim, step: () => (sim.state.sum += ++sim.calls) });
  const present = viaJson(sim.state);
  for (const tick of [2, 9, 10]) recorder.seek(tick);
  expect(sim.state).toEqual(present);
});

test('a look back from a crash keeps the step that threw', () => {
  const { sim, recorder } = recorded(6);
  expect(() => recorder.step({ boom: true })).toThrow('boom');
  recorder.seek(3);
  expect(sim.state).toEqual(tallyOf([0, 1, 2]));
  expect(() => createReplay(createTally(), recorder.save()).seek(7)).toThrow('boom');
});

test('a change that leaves the game unsavable, or comes from inside a step, is refused', () => {
  const { sim, recorder } = recorded(6);
  expect(() => recorder.change(() => (sim.state.sum = Number.NaN))).toThrow('sum');
  expect(() => recorder.change(() => recorder.step(1))).toThrow('step was called from inside');
  expect(() => recorder.change('sum')).toThrow('must be a function');
  expect(() => recorder.seek(7)).toThrow('The tick');
  expect(sim.state).toEqual(tallyOf([0, 1, 2, 3, 4, 5]));
});
