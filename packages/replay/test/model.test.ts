import { createRecorder, createReplay } from '@tickwork/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTally, tallyOf, viaJson } from './sims';

const input = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    0,
    -0,
    {},
    [],
    { a: 1, b: 2 },
    { b: 2, a: 1 },
    { a: undefined },
    { a: [1, { x: -0 }] },
  ),
  fc.jsonValue({ maxDepth: 3 }),
);
const command = fc.oneof(
  { arbitrary: fc.record({ input, times: fc.integer({ min: 1, max: 12 }) }), weight: 5 },
  fc.record({ back: fc.nat(30) }),
  fc.constant({ boom: true }),
);

test('seeking to any tick equals playing to it, through any rewinds and throws', () => {
  const options = fc.record({
    keyframeEvery: fc.integer({ min: 1, max: 20 }),
    keep: fc.constantFrom(Infinity, 0, 7, 40),
  });
  fc.assert(
    fc.property(
      options,
      fc.array(command, { maxLength: 30 }),
      fc.array(fc.nat()),
      (settings, commands, seeks) => {
        const sim = createTally();
        const recorder = createRecorder(sim, settings);
        const inputs = [];
        let furthest = 0;
        for (const each of commands) {
          if (each.boom) expect(() => recorder.step(each)).toThrow('boom');
          else if (each.times)
            for (let i = 0; i < each.times; i++) recorder.step(inputs[inputs.push(each.input) - 1]);
          else {
            inputs.length = Math.max(inputs.length - each.back, recorder.firstTick);
            recorder.rewind(inputs.length);
          }
          furthest = Math.max(furthest, inputs.length);
          expect(recorder.tick).toBe(inputs.length);
          expect(recorder.firstTick).toBeLessThanOrEqual(Math.max(furthest - settings.keep, 0));
          expect(recorder.tick - recorder.firstTick).toBeLessThan(settings.keep + 2 * settings.keyframeEvery);
          if (!each.boom) expect(sim.state).toEqual(tallyOf(inputs));
        }

        const other = createTally();
        const replay = createReplay(other, viaJson(recorder.save()));
        const endsInThrow = commands.at(-1)?.boom === true;
        expect([replay.tick, replay.length]).toEqual([recorder.firstTick, inputs.length + +endsInThrow]);
        for (const seek of seeks) {
          const tick = replay.firstTick + (seek % (inputs.length - replay.firstTick + 1));
          other.calls = 0;
          replay.seek(tick);
          expect(other.calls).toBeLessThanOrEqual(settings.keyframeEvery);
          expect([replay.tick, other.state]).toEqual([tick, tallyOf(inputs.slice(0, tick))]);
        }
        const before = viaJson([replay.tick, other.state]);
        expect(replay.verify()).toEqual({ status: 'same' });
        expect([replay.tick, other.state]).toEqual(before);
        while (replay.tick < inputs.length) expect(replay.step()).toBe(true);
        expect(other.state).toEqual(tallyOf(inputs));
        if (endsInThrow) expect(() => replay.step()).toThrow('boom');
        else expect(replay.step()).toBe(false);
      },
    ),
    { numRuns: 300 },
  );
});
