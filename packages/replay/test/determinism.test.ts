import { checkDeterminism } from '@tickwork/replay';
import { expect, test } from 'vitest';
import { createTally } from './sims';

/** Three guards who walk by their inputs. `plant` makes what spoils a step, once for each sim. */
function guards(plant = () => () => {}) {
  return () => {
    const spoil = plant();
    let state = { tick: 0, guards: [{ x: 0 }, { x: 1 }, { x: 2 }] };
    return {
      step(input) {
        state.tick++;
        for (const guard of state.guards) guard.x += input.push;
        spoil(state);
      },
      save: () => state,
      restore: (saved) => (state = saved),
    };
  };
}
const check = (create, options) =>
  checkDeterminism({ create, input: (_, random) => ({ push: random() }), steps: 100, ...options });

test('a sound sim passes, and each input is asked for once', () => {
  const asked = [];
  expect(
    check(guards(), { input: (tick, _, sim) => ({ push: asked.push([tick, sim.save().tick]) }), steps: 3 }),
  ).toEqual({ status: 'same' });
  expect(asked).toEqual([
    [0, 0],
    [1, 1],
    [2, 2],
  ]);
});

let shared = 0;
const faults = {
  'Math.random': () => (state) => (state.guards[2].x += state.tick === 37 ? Math.random() : 0),
  'a toss of a coin': () => (state) => (state.guards[2].x += +(state.tick >= 37 && Math.random() < 0.5)),
  'the wall clock': () => (state) => (state.guards[2].x += state.tick >= 37 ? Date.now() : 0),
  'state in a module': () => (state) => (state.guards[2].x += state.tick === 37 ? ++shared : 0),
  'state in a closure'() {
    let steps = 0;
    return (state) => (state.guards[2].x += +(++steps === 37));
  },
  'a field left out of the save'() {
    let speed = 0;
    return (state) => {
      state.guards[2].x += speed;
      if (state.tick === 36) speed = 1;
    };
  },
};

test.each(Object.keys(faults))('%s is found at its tick and path', (name) => {
  const verdict = check(guards(faults[name]));
  expect(verdict).toEqual({
    status: 'diverged',
    tick: 37,
    path: 'guards[2].x',
    expected: expect.any(Number),
    got: expect.any(Number),
  });
  expect(verdict.got).not.toBe(verdict.expected);
});

test('with fewer comparisons a fault is found at the next of them, or at the end', () => {
  const create = guards(faults['Math.random']);
  expect(
    [10, 500].map((compareEvery) => check(create, { compareEvery, reloadEvery: Infinity }).tick),
  ).toEqual([40, 100]);
});

test('an order that depends on a reload is found', () => {
  const create = () => {
    let [tick, queue, served] = [0, new Set([9, 4]), []];
    return {
      step: () => ++tick === 20 && served.push(...queue),
      save: () => ({ tick, queue: [...queue].sort(), 'served so far': served }),
      restore: (saved) =>
        ([tick, queue, served] = [saved.tick, new Set(saved.queue), saved['served so far']]),
    };
  };
  expect(check(create)).toEqual({
    status: 'diverged',
    tick: 20,
    path: '["served so far"][0]',
    expected: 9,
    got: 4,
  });
  expect(check(create, { reloadEvery: Infinity })).toEqual({ status: 'same' });
});

test('a restore that loses something is found at that reload, and a checksum does not hide the field', () => {
  const create = () => {
    let items = [];
    return {
      step: () => items.push(1),
      save: () => ({ checksum: items.length, items }),
      restore: (saved) => (items = saved.items.slice(0, 12)),
    };
  };
  expect(check(create, { reloadEvery: 10 })).toEqual({
    status: 'diverged',
    tick: 20,
    path: 'items[12]',
    expected: 1,
    got: undefined,
  });
});

test('a fault is found late in a run whose saves are too large to hold at once, and every sim is disposed', () => {
  const [padding, alive] = ['x'.repeat(300_000), new Set()];
  const create = () => {
    const sim = guards(() => (state) => (state.guards[0].x += state.tick === 90 ? Math.random() : 0))();
    const padded = { ...sim, save: () => ({ ...sim.save(), padding }), dispose: () => alive.delete(padded) };
    alive.add(padded);
    return padded;
  };
  expect([check(create, { reloadEvery: 25 }).tick, alive.size]).toEqual([90, 0]);
});

test('what cannot be checked is refused', () => {
  const one = createTally();
  const withCache = () => {
    let [tick, cache] = [0, undefined];
    return {
      step: () => (cache = ++tick < 5 ? [] : cache.slice()),
      save: () => tick,
      restore: (saved) => (tick = saved),
    };
  };
  expect(() => check(withCache)).toThrow('The reloaded run threw on its way to tick 5');
  expect(() => check(() => ({ ...createTally(), step: async () => {} }))).toThrow('async');
  expect(() => check(() => one)).toThrow('a new sim each time');
  expect(() => check(guards(() => (state) => (state.seen = new Map())))).toThrow(
    'The save at tick 1, at seen, is an instance of Map',
  );
  expect(() => check(guards(), { steps: Infinity })).toThrow('steps');
  expect(() => check(() => ({ step() {} }))).toThrow("The created sim's save");
});
