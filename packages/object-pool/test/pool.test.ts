import { createPool, createPoolSet } from '@tickwork/object-pool';
import { describe, expect, test, vi } from 'vitest';

function numbered(options = {}) {
  let n = 0;
  return createPool({ create: () => ({ n: n++ }), ...options });
}
const counts = ({ active, free, made, peak }) => ({ active, free, made, peak });
const take = (pool, count) => Array.from({ length: count }, () => pool.acquire());
const boom = () => {
  throw new Error('boom');
};

test('starts empty, grows, and reuses what is released', () => {
  const pool = numbered();
  const [a] = take(pool, 3);
  pool.release(a);
  expect(counts(pool)).toEqual({ active: 2, free: 1, made: 3, peak: 3 });
  expect(pool.acquire()).toBe(a);
});

test('prewarms, trims only free objects, and grows again', () => {
  const dispose = vi.fn();
  const pool = numbered({ prewarm: 5, dispose });
  const live = pool.acquire();
  pool.trim(1);
  expect([counts(pool), dispose.mock.calls.length]).toEqual([{ active: 1, free: 1, made: 5, peak: 1 }, 3]);
  expect(() => pool.release(dispose.mock.calls[0][0])).toThrow('does not belong');
  pool.prewarm(4);
  expect(new Set([live, ...take(pool, 4)]).size).toBe(5);
});

test('runs its hooks in order', () => {
  const log = [];
  const hooks = ['onAcquire', 'onRecycle', 'onRelease', 'reset', 'dispose'].map((hook) => [
    hook,
    () => log.push(hook),
  ]);
  const pool = numbered({ max: 1, whenFull: 'recycle-oldest', ...Object.fromEntries(hooks) });
  take(pool, 2);
  pool.dispose();
  pool.dispose();
  expect(log.join(' ')).toBe('onAcquire onRecycle onRelease reset onAcquire onRelease reset dispose');
  expect(() => pool.acquire()).toThrow('disposed');
});

describe('a full pool', () => {
  test('throws by default, and never takes a live object silently', () => {
    const pool = numbered({ max: 2 });
    take(pool, 2);
    expect(() => pool.acquire()).toThrow('all 2 objects are live');
    expect(counts(pool)).toEqual({ active: 2, free: 0, made: 2, peak: 2 });
  });

  test('can refuse', () => {
    expect(take(numbered({ max: 1, whenFull: 'refuse' }), 2)).toEqual([{ n: 0 }, undefined]);
  });

  test('can recycle the object that has been live longest', () => {
    const pool = numbered({ max: 3, whenFull: 'recycle-oldest' });
    pool.release(take(pool, 3)[0]);
    expect(take(pool, 4).map(({ n }) => n)).toEqual([0, 1, 2, 0]);
  });
});

describe('misuse', () => {
  test('a second release is an error, and the object never gets two owners', () => {
    const reset = vi.fn();
    const pool = numbered({ reset });
    const item = pool.acquire();
    pool.release(item);
    expect(() => pool.release(item)).toThrow('released already');
    expect(reset).toHaveBeenCalledTimes(1);
    expect(pool.acquire()).not.toBe(pool.acquire());
  });

  test("another pool's object, a copy, an heir and a primitive are all foreign", () => {
    const pool = numbered();
    const own = pool.acquire();
    for (const foreign of [numbered().acquire(), { ...own }, Object.create(own), undefined, null, 0]) {
      expect(() => pool.release(foreign)).toThrow('does not belong');
      expect(pool.has(foreign)).toBe(false);
    }
    expect(pool.has(own)).toBe(true);
  });

  test("an old timer's handle no longer resolves once its bullet is reused", () => {
    const pool = numbered();
    const bullet = pool.acquire();
    const old = pool.handleOf(bullet);
    expect([pool.resolve(old), pool.handleOf(bullet)]).toEqual([bullet, old]);
    pool.release(bullet);
    expect(() => pool.handleOf(bullet)).toThrow('released already');
    expect(pool.resolve(pool.handleOf(pool.acquire()))).toBe(bullet);
    expect(pool.resolve(old)).toBeUndefined();
    expect(() => numbered().resolve(old)).toThrow("this pool's handleOf");
  });

  test.each([
    [{ create: undefined }, 'create must be a function'],
    [{ reset: 1 }, 'reset must be a function'],
    [{ max: -1 }, 'max must be'],
    [{ prewarm: 1.5 }, 'prewarm must be'],
    [{ prewarm: Infinity }, 'prewarm must be'],
    [{ prewarm: 3, max: 2 }, 'from 0 to 2, but is 3'],
    [{ whenFull: 'grow' }, 'but is "grow"'],
    [{ create: () => 7, prewarm: 1 }, 'new object each time, but returned 7'],
    [{ create: () => Math, prewarm: 2 }, 'new object each time'],
  ])('options %j are refused', (options, message) => {
    expect(() => numbered(options)).toThrow(message);
  });

  test.each([-1, 2, 0.5, Number.NaN, 'length'])('slot %s holds nothing', (slot) => {
    const pool = numbered();
    take(pool, 2);
    expect(pool.at(slot)).toBeUndefined();
  });
});

describe('hooks that throw or re-enter', () => {
  test('a throwing create leaves the counts right', () => {
    const pool = createPool({ create: vi.fn(() => ({})).mockImplementationOnce(boom), max: 1 });
    expect(() => pool.acquire()).toThrow('boom');
    expect(counts(pool)).toEqual({ active: 0, free: 0, made: 0, peak: 0 });
    expect(pool.acquire()).toEqual({});
  });

  test.each(['reset', 'onRelease', 'onAcquire'])(
    'a throwing %s drops the object and leaves the counts right',
    (hook) => {
      const dispose = vi.fn();
      const pool = numbered({ max: 1, dispose, [hook]: vi.fn().mockImplementationOnce(boom) });
      expect(() => pool.release(pool.acquire())).toThrow('boom');
      expect([pool.active, pool.free, dispose.mock.calls]).toEqual([0, 0, [[{ n: 0 }]]]);
      expect(pool.acquire()).toEqual({ n: 1 });
    },
  );

  test('loses neither error when reset and then dispose throw', () => {
    const pool = numbered({ reset: boom, dispose: () => null.oops });
    expect(() => pool.release(pool.acquire())).toThrow('2 pool hooks threw');
    expect([pool.active, pool.free]).toEqual([0, 0]);
  });

  test('releaseAll releases the rest when resets throw', () => {
    const pool = numbered({ reset: ({ n }) => n % 2 && boom() });
    take(pool, 4);
    expect(() => pool.releaseAll()).toThrow(AggregateError);
    expect([pool.active, pool.free]).toEqual([0, 2]);
  });

  test('reset may release and acquire others, and is never handed its own object', () => {
    const acquired = [];
    const pool = numbered({
      reset(item) {
        if (!item.child) return;
        acquired.push(pool.acquire());
        pool.release(item.child);
        expect(() => pool.release(item)).toThrow('released already');
      },
    });
    const [parent, child] = take(pool, 2);
    pool.release(Object.assign(parent, { child }));
    expect([acquired, pool.active, pool.free]).toEqual([[{ n: 2 }], 1, 2]);
  });

  test.each(['create', 'onAcquire', 'reset'])(
    'a %s that goes on for ever ends in an error that names it',
    (hook) => {
      const pool = numbered({ [hook]: () => pool.release(pool.acquire()) });
      expect(() => pool.release(pool.acquire())).toThrow(`256 deep: ${hook} keeps calling`);
      expect(pool.active).toBe(0);
    },
  );

  test('a throwing visitor leaves the pool working', () => {
    const pool = numbered();
    take(pool, 2);
    expect(() => pool.forEach(boom)).toThrow('boom');
    pool.releaseAll();
    expect(pool.free).toBe(2);
  });
});

test.each([
  ['an object', () => ({ x: 1 })],
  ['a frozen object', () => Object.freeze({ x: 1 })],
  ['an object with no prototype', () => Object.create(null)],
  ['an array', () => [1]],
  ['a typed array', () => new Float32Array(2)],
  ['a function', () => () => {}],
  ['a proxy', () => new Proxy({}, { set: boom, defineProperty: boom })],
  ["another pool's object", () => numbered().acquire()],
])('pools %s without showing in its keys or JSON', (_, create) => {
  const pool = createPool({ create, prewarm: 2 });
  const item = take(pool, 2)[1];
  expect([Reflect.ownKeys(item), JSON.stringify(item)]).toEqual([
    Reflect.ownKeys(create()),
    JSON.stringify(create()),
  ]);
  pool.release(item);
  expect(() => pool.release(item)).toThrow('released already');
  expect(pool.acquire()).toBe(item);
});

test('a set acquires by tag and releases to the right pool', () => {
  const create = () => ({});
  const pools = createPoolSet({ bullet: { create }, constructor: { create, max: 1, whenFull: 'refuse' } });
  const active = () => pools.tags.map((tag) => pools.get(tag).active);
  const [, odd, refused] = ['bullet', 'constructor', 'constructor'].map(pools.acquire);
  pools.release(odd);
  expect([active(), refused]).toEqual([[1, 0], undefined]);
  expect(() => pools.release(odd)).toThrow('released already');
  expect(() => pools.release({})).toThrow('no pool of this set');
  expect(() => pools.acquire('toString')).toThrow('The tags are: bullet, constructor.');
  pools.releaseAll();
  expect(active()).toEqual([0, 0]);
  pools.dispose();
  expect(() => pools.acquire('bullet')).toThrow('disposed');
});

test('prewarm ends though create trims the pool', () => {
  const pool = createPool({ create: () => [pool.trim()] });
  pool.prewarm(3);
  expect([pool.made, pool.free]).toEqual([3, 1]);
});

test("a set can be disposed though one pool's hook acquires from an earlier one", () => {
  const dispose = vi.fn();
  const pools = createPoolSet({
    spark: { create: () => ({}), dispose },
    bullet: { create: () => ({}), dispose, onRelease: () => void pools.acquire('spark') },
  });
  pools.acquire('bullet');
  pools.dispose();
  expect(dispose).toHaveBeenCalledTimes(2);
});

test('names a dispose hook that keeps making and dropping objects', () => {
  const pool = createPool({
    create: () => ({}),
    prewarm: 1,
    dispose() {
      pool.prewarm(1);
      pool.trim();
    },
  });
  expect(() => pool.trim()).toThrow('dispose keeps calling its own pool');
});

test('says so when every object is held up in a hook', () => {
  const pool = createPool({
    create: () => ({}),
    max: 1,
    whenFull: 'recycle-oldest',
    onRecycle: () => pool.acquire(),
  });
  pool.acquire();
  expect(() => pool.acquire()).toThrow('hooks are still running');
});

test('iterating gives a snapshot of the live objects, oldest first', () => {
  const pool = createPool({ create: () => ({ id: 0 }), prewarm: 8 });
  for (const id of [1, 2, 3]) pool.acquire().id = id;
  pool.release([...pool][0]);
  const seen = [];
  for (const item of pool) {
    seen.push(item.id);
    pool.acquire().id = item.id * 10;
  }
  expect(seen).toEqual([2, 3]);
  expect([...pool].map(({ id }) => id)).toEqual([2, 3, 20, 30]);
});
