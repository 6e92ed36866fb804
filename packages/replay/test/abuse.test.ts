import { checkDeterminism, createRecorder, createReplay, hashState } from '@tickwork/replay';
import { createRandom } from '@tickwork/replay/math';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefused, junk, withJunk } from '../../../tooling/damage';
import { createTally } from './sims';

const holds = (inputs, check, numRuns = 150) => fc.assert(fc.property(inputs, check), { numRuns });

function recorded() {
  const recorder = createRecorder(createTally(), { keyframeEvery: 3 });
  for (let i = 0; i < 8; i++) recorder.step(i);
  return recorder;
}

const verdictOn = (recording) => createReplay(createTally(), recording).verify();

test('a recording replays whatever the sim and isBusy have called in the recorder', () => {
  const calls = fc.constantFrom('step', 'rewind', 'save', 'throw', 'nothing', 'nothing');
  const inputs = fc.array(fc.constantFrom(1, 2, { boom: true }, 'rewind', 'save'), { minLength: 6 });
  holds(fc.tuple(fc.array(calls, { size: 'medium' }), inputs), ([steps, given]) => {
    const script = [...steps];
    const recordings = [];
    let recorder: ReturnType<typeof createRecorder> | undefined;
    const act = (call) => {
      if (call === 'step') recorder.step(3);
      if (call === 'rewind') recorder.rewind(Math.max(recorder.tick - 2, 0));
      if (call === 'save') recordings.push(recorder.save());
      if (call === 'throw') throw Object.create(null);
    };
    const meddle = () => recorder && act(script.pop());
    const tally = createTally();
    const sim = Object.fromEntries(
      ['step', 'save', 'restore'].map((name) => [name, (given) => [meddle(), tally[name](given)][1]]),
    );
    recorder = createRecorder(sim, { keyframeEvery: 3, isBusy: meddle });
    for (const input of given) {
      try {
        if (typeof input === 'string') act(input);
        else recorder.step(input);
      } catch (error) {
        if (error instanceof Error) expect(error.message).toMatch(/boom|from inside/);
      }
    }
    script.length = 0;
    for (const recording of [...recordings, recorder.save()])
      expect(verdictOn(recording)).toEqual({ status: 'same' });
  });
});

test('a recording that is saved while the sim is put back after a failure ends in that failure', () => {
  const tally = createTally();
  let saved: unknown;
  const step = (input) => {
    if (recorder.seeking) saved ??= recorder.save();
    tally.step(input);
  };
  const recorder = createRecorder({ ...tally, step });
  for (const input of [1, 2, { boom: true }, 3]) isRefused(() => recorder.step(input));
  expect(createReplay(createTally(), saved).length).toBe(3);
});

test.each(['step', 'restore'])('a sim whose %s is async is refused in a replay and in a check', (method) => {
  const create = () => ({ ...createTally(), [method]: async () => {} });
  const message = `The sim's ${method} is async`;
  expect(() => createReplay(create(), recorded().save()).step()).toThrow(message);
  expect(() => checkDeterminism({ create, input: () => 1, steps: 2 })).toThrow(message);
});

test('a check that ends in an error has disposed of each sim once', () => {
  const disposals = [];
  const create = () => {
    const index = disposals.push(0) - 1;
    return { ...createTally(), restore: () => JSON.parse('{'), dispose: () => disposals[index]++ };
  };
  expect(() => checkDeterminism({ create, input: () => 1, steps: 2 })).toThrow(SyntaxError);
  expect(disposals).toEqual([1, 1, 1, 1]);
});

test("an option's bare value is not taken for no options", () => {
  expect(() => createRecorder(createTally(), 600)).toThrow('The options must be an object, but is 600');
  expect(() => createReplay(createTally(), recorded().save(), 'tally')).toThrow('options must be an object');
});

test('junk for a recorder or a replay is refused and changes nothing, or is taken whole', () => {
  holds(fc.tuple(fc.constantFrom('step', 'rewind'), junk), ([method, bad]) => {
    const recorder = recorded();
    if (isRefused(() => recorder[method](bad))) expect(recorder.save()).toEqual(recorded().save());
    expect(verdictOn(recorder.save()).status).toBe('same');
  });
  holds(withJunk([5, 2]), (args) => {
    const replay = createReplay(createTally(), recorded().save());
    if (isRefused(() => replay.seek(...args))) expect(replay.tick).toBe(0);
  });
});

test.each([
  ['createReplay', createReplay, [createTally(), recorded().save(), { name: undefined, version: undefined }]],
  ['hashState', hashState, [{ list: [1] }]],
  ['createRandom', createRandom, [1]],
  [
    'checkDeterminism',
    (options) => checkDeterminism(options?.steps === 1e9 ? {} : options),
    [{ create: createTally, input: () => 1, steps: 1, seed: 1, reloadEvery: 1, compareEvery: 1 }],
  ],
])('junk for %s gets a clear error', (_, call, good) => {
  let refusals = 0;
  holds(withJunk(good), (args) => {
    if (isRefused(() => call(...args))) refusals++;
  });
  expect(refusals).toBeGreaterThan(0);
});
