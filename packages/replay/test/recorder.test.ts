import { readFileSync } from 'node:fs';
import { createRecorder, createReplay, hashState, RecordingError } from '@tickwork/replay';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damaged, damagedText, isRefused, junk, withJunk } from '../../../tooling/damage';
import { createTally, tallyOf, viaJson } from './sims';

const version1 = readFileSync(new URL('fixtures/recording-v1.json', import.meta.url), 'utf8');

function record(inputs, options, sim = createTally()) {
  const recorder = createRecorder(sim, options);
  for (const input of inputs) recorder.step(input);
  return recorder;
}

function refusalOf(recording, options) {
  const sim = createTally();
  sim.step('own');
  try {
    createReplay(sim, recording, options);
  } catch (error) {
    expect(error).toBeInstanceOf(RecordingError);
    expect(sim.state).toEqual(tallyOf(['own']));
    return `${error.reason}: ${error.message}`;
  }
  return 'accepted';
}

describe('inputs', () => {
  test('that do not change add nothing to a recording', () => {
    const sizeOf = (steps) =>
      JSON.stringify(record(Array(steps).fill({ x: -0, held: ['a'] }), { keyframeEvery: 1e6 }).save()).length;
    expect(sizeOf(90_000) - sizeOf(10)).toBeLessThan(15);
  });

  test('are copied, though the game reuses one object and the sim writes to it', () => {
    const create = () => {
      const sim = createTally();
      const { step } = sim;
      sim.step = (input) => {
        step(input);
        input.move.x = 'spent';
      };
      return sim;
    };
    const recorder = createRecorder(create());
    const input = { move: { x: 0 } };
    for (const x of [1, 1, 2, 2]) {
      input.move.x = x;
      recorder.step(input);
    }
    const replay = createReplay(create(), recorder.save());
    expect([replay.verify().status, replay.verify().status]).toEqual(['same', 'same']);
  });

  test('may be kept by the sim', () => {
    const kept = [];
    const recorder = createRecorder({ step: (input) => kept.push(input), save: () => 0, restore() {} });
    const keys = { fire: false, aim: undefined };
    for (const fire of [false, false, true]) recorder.step(Object.assign(keys, { fire }));
    expect(kept).toStrictEqual([{ fire: false }, { fire: false }, { fire: true }]);
  });

  test('reach the sim as a replay will give them', () => {
    const seen = [];
    const sim = { step: (input) => seen.push(input), save: () => 0, restore() {} };
    const large = { list: Array.from({ length: 500 }, (_, i) => i), ['__proto__']: { x: 1 } };
    const replay = createReplay(sim, viaJson(record([{ x: -0 }, { x: -0 }, large], {}, sim).save()));
    while (replay.step());
    expect(seen).toEqual([{ x: 0 }, { x: 0 }, large, { x: 0 }, { x: 0 }, large]);
  });

  test.each([
    [{ aim: [1, Number.NaN] }, 'at aim[1], is NaN'],
    [{ keys: new Set() }, 'at keys, is an instance of Set'],
    [[undefined], 'at [0], is undefined'],
    [() => {}, 'is a function'],
  ])('that JSON would change are refused before the step: %o', (input, message) => {
    const sim = createTally();
    const recorder = record([{ keys: {} }], {}, sim);
    expect(() => recorder.step(input)).toThrow(message);
    expect([recorder.tick, sim.calls]).toEqual([1, 1]);
  });

  test('may not hold a cycle', () => {
    const input = {};
    input.self = input;
    expect(() => record([input])).toThrow('at self, is a cycle');
  });
});

describe('a sim that fails', () => {
  test('keeps its first failures and its last while the game goes on', () => {
    const recorder = record(['a']);
    for (let i = 1; i <= 40; i++) expect(() => recorder.step({ boom: i })).toThrow('boom');
    recorder.step('b');
    const replay = createReplay(createTally(), recorder.save());
    expect(replay.failures.map(({ input }) => input.boom)).toEqual(
      [...Array(16).keys(), 39].map((i) => i + 1),
    );
    expect([replay.failures[0], replay.length]).toEqual([
      { tick: 1, during: 'step', input: { boom: 1 }, message: 'Error: boom' },
      2,
    ]);
  });

  test('in a rewind loses nothing', () => {
    const sim = createTally();
    const recorder = record([1, 2, 3], {}, sim);
    const { restore } = sim;
    sim.restore = () => restore(undefined);
    expect(() => recorder.rewind(1)).toThrow('No steps');
    sim.restore = restore;
    recorder.step(4);
    expect([recorder.tick, sim.state]).toEqual([4, tallyOf([1, 2, 3, 4])]);
  });

  test('is still recorded when its state has gone bad', () => {
    const create = () => {
      let x = 1;
      return { step: (by) => (x /= by), save: () => ({ x }), restore: (saved) => (x = saved.x) };
    };
    const recorder = record([2, 0], { keyframeEvery: 3 }, create());
    expect(() => recorder.step(1)).toThrow('The save at tick 3, at x, is Infinity');
    const sim = create();
    const replay = createReplay(sim, recorder.save());
    replay.seek(replay.length);
    expect([replay.tick, sim.save(), replay.failures[0].during]).toEqual([3, { x: Infinity }, 'save']);
  });

  test('may save the recording from inside its step, but not step or rewind it', () => {
    const sim = createTally();
    const recorder = record([1, 2], {}, sim);
    const { step } = sim;
    let saved: unknown;
    sim.step = (input) => {
      step(input);
      saved = recorder.save();
      expect(() => recorder.step(0)).toThrow("inside the sim's own step");
      expect(() => recorder.rewind(0)).toThrow("inside the sim's own step");
    };
    recorder.step(3);
    expect([createReplay(createTally(), saved).length, recorder.tick]).toEqual([2, 3]);
  });
});

test('a busy game is saved once it is quiet, or at last, and a long seek can be spread out', () => {
  const sim = createTally();
  const saved = [];
  sim.save = () => saved.push(sim.state.steps) && sim.state;
  const isBusy = () => sim.state.steps > 3 && sim.state.steps !== 9;
  const recording = record(Array(70).fill(1), { keyframeEvery: 2, isBusy }, sim).save();
  expect(saved).toEqual([0, 2, 9, 69, 70]);
  const replay = createReplay(sim, recording);
  const ticks = [0, 1, 2].map(() => {
    replay.seek(60, 20);
    return replay.tick;
  });
  expect([ticks, sim.state]).toEqual([[29, 49, 60], tallyOf(Array(60).fill(1))]);
});

test('a view can tell the past from the present', () => {
  const seen = [];
  const sim = { step: () => seen.push(player.seeking), save: () => 0, restore() {} };
  let player = createRecorder(sim);
  for (let i = 0; i < 3; i++) player.step();
  const recording = player.save();
  player.rewind(1);
  player = createReplay(sim, recording);
  player.seek(1);
  player.step();
  expect(seen).toEqual([false, false, false, true, true, false]);
});

test('verify names the first keyframe or last tick that differs, and the field', () => {
  const recording = record(Array(25).fill('a'), { keyframeEvery: 10 }).save();
  for (const [from, tick] of [
    [12, 20],
    [23, 25],
  ]) {
    const sim = createTally();
    const { step } = sim;
    sim.step = (input) => step(sim.state.steps === from ? 'b' : input);
    const replay = createReplay(sim, recording);
    expect(replay.verify()).toMatchObject({
      status: 'diverged',
      tick,
      path: 'sum',
      expected: tallyOf(Array(tick).fill('a')).sum,
    });
    expect(sim.state).toEqual(tallyOf([]));
  }
});

describe('files', () => {
  test('version 1 plays, up to the step that threw', () => {
    const sim = createTally();
    const replay = createReplay(sim, `\uFEFF${version1}`, { name: 'tally', version: '1.0' });
    expect([replay.firstTick, replay.length, replay.verify().status]).toEqual([4, 10, 'same']);
    replay.seek(9);
    expect(sim.state).toEqual(tallyOf([1, 1, 1, 1, 1, undefined, undefined, { é: [0.1, true] }, null]));
    expect(() => replay.step()).toThrow('boom');
  });

  test('that are foreign, newer, edited or oversized say so, and leave the sim alone', () => {
    const good = JSON.parse(version1);
    const edited = (change) => ({ ...good, segments: [{ ...good.segments[0], ...change }] });
    expect(refusalOf(good, { name: 'chess' })).toMatch(/^foreign.*"tally"/);
    expect(refusalOf(good, { version: 2 })).toMatch(/^other-version.*"1.0"/);
    expect(refusalOf({ format: 'tickwork/save-game' })).toMatch(/^foreign/);
    expect(refusalOf({ ...good, version: 2 })).toMatch(/^newer/);
    expect(refusalOf(version1.slice(0, 99))).toMatch(/^damaged.*cut short/);
    expect(refusalOf(edited({}))).toMatch(/^damaged.*checksum/);
    expect(refusalOf(edited({}), { ignoreChecksum: true })).toBe('accepted');
    expect(refusalOf(edited({ state: {} }), { ignoreChecksum: true })).toMatch(/^damaged.*No steps/);
    expect(refusalOf(edited({ inputs: [[1e12]] }), { ignoreChecksum: true })).toMatch(/^too-large/);
    expect(refusalOf(edited({ inputs: Array(1e8) }))).toMatch(/^too-large/);
    expect(refusalOf(`{"a":${'['.repeat(1e4)}${']'.repeat(1e4)}}`)).toMatch(/^too-large/);
  });

  test('with any damage are refused; without the checksum they are refused or can be played', () => {
    const good = JSON.parse(version1);
    fc.assert(
      fc.property(fc.oneof(damaged(good), damagedText(version1), junk), (data) => {
        if (refusalOf(data) === 'accepted')
          expect(typeof data === 'string' ? JSON.parse(data) : data).toEqual(good);
        if (refusalOf(data, { ignoreChecksum: true }) !== 'accepted') return;
        const replay = createReplay({ step() {}, save: () => 0, restore() {} }, data, {
          ignoreChecksum: true,
        });
        replay.seek(replay.length);
        expect(replay.tick).toBe(replay.length);
      }),
      { numRuns: 600 },
    );
  });
});

test('bad arguments get clear errors', () => {
  const recorder = record([1, 2]);
  for (const tick of [-1, 0.5, 3, Number.NaN, Infinity])
    expect(() => recorder.rewind(tick)).toThrow('a whole number from 0 to 2');
  expect(() => createRecorder({ step() {}, save() {}, restore() {} })).toThrow(
    'The save at tick 0 is undefined',
  );
  const args = [createTally(), { keyframeEvery: 5, keep: 9, name: 'a', version: 1 }];
  fc.assert(fc.property(withJunk(args), (given) => void isRefused(() => createRecorder(...given))));
});

test('a hash tells any two states apart, but not by the order of fields, and never changes', () => {
  const states = [
    null,
    0,
    1,
    '',
    '1',
    true,
    false,
    [],
    {},
    [[]],
    [1, 2],
    [2, 1],
    ['ab', ''],
    ['a', 'b'],
    { a: 1, b: 2 },
    { a: 2, b: 1 },
    { a: { b: 1 } },
    0.1 + 0.2,
    0.3,
  ];
  expect(new Set(states.map(hashState)).size).toBe(states.length);
  expect(hashState({ b: [-0], a: 'é', c: undefined })).toBe(hashState({ a: 'é', b: [0] }));
  expect(hashState(states)).toBe('172e3dac9c3aa769');
  expect(() => hashState({ x: Number.NaN })).toThrow('at x');
});
