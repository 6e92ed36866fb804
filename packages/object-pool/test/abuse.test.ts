import { createPool, createPoolSet } from '@tickwork/object-pool';
import { createObject3DPool, createPoolMesh } from '@tickwork/object-pool/three';
import fc from 'fast-check';
import { BoxGeometry, Group, MeshBasicMaterial } from 'three';
import { expect, test } from 'vitest';
import { isRefused, junk } from '../../../tooling/damage';

const RUNS = { numRuns: 200 };

const create = () => ({});
const HOOKS = ['reset', 'onAcquire', 'onRelease', 'onRecycle', 'dispose'];
const drawing = { geometry: new BoxGeometry(), material: new MeshBasicMaterial(), place() {} };

function cycle(pool) {
  const { active } = pool;
  pool.release(pool.acquire());
  expect(pool.active).toBe(active);
}

test.each(['release', 'has', 'forEach', 'at', 'handleOf', 'resolve', 'prewarm', 'trim'])(
  '%s(junk) is refused or harmless',
  (method) => {
    fc.assert(
      fc.property(junk, (value) => {
        const pool = createPool({ create, prewarm: 4 });
        const item = pool.acquire();
        if (isRefused(() => pool[method](value))) expect([pool.free, pool.made]).toEqual([3, 4]);
        expect([...pool]).toEqual([item]);
        cycle(pool);
      }),
      RUNS,
    );
  },
);

test.each(['get', 'acquire', 'release'])("a set's %s(junk) is refused", (method) => {
  fc.assert(
    fc.property(junk, (value) => {
      const pools = createPoolSet({ shot: { create } });
      expect(isRefused(() => pools[method](value))).toBe(true);
      expect(pools.get('shot').made).toBe(0);
    }),
    RUNS,
  );
});

test.each([
  (x) => createPool(x),
  (x) => createPool({ create: () => x, prewarm: 1 }).dispose(),
  (x) => createPoolSet(x).dispose(),
  (x) => createPoolSet({ shot: x }),
  (x) => createObject3DPool(x),
  (x) => createObject3DPool({ parent: x, create: () => new Group() }).acquire(),
  (x) => createObject3DPool({ parent: new Group(), create: () => x }).acquire(),
  (x) => createPoolMesh(x, drawing).update(),
  (x) => createPoolMesh(createPool({ create }), x),
])('junk meets a clear error: %s', (call) => {
  const refusals = fc.sample(junk, RUNS).filter((value) => isRefused(() => call(value)));
  expect(refusals).toContain(null);
});

test.each(['prewarm', 'max', 'whenFull', ...HOOKS])('a junk %s is refused, or the pool works', (name) => {
  fc.assert(
    fc.property(junk, (value) => {
      let made = 0;
      const first = { create: () => ({ id: made++ }), prewarm: 1 };
      let pools: ReturnType<typeof createPoolSet>;
      if (
        isRefused(() => {
          pools = createPoolSet({ first, second: { create, [name]: value } });
        })
      )
        expect(made).toBe(0);
      else if (value !== 0) cycle(pools.get('second'));
    }),
    RUNS,
  );
});

test.each(['geometry', 'material', 'place', 'filter', 'tint'])(
  'a junk %s is refused, or the mesh works',
  (name) => {
    const pool = createPool({ create });
    pool.acquire();
    fc.assert(
      fc.property(junk, (value) => {
        let drawn: ReturnType<typeof createPoolMesh>;
        if (
          isRefused(() => {
            drawn = createPoolMesh(pool, { ...drawing, [name]: value });
          })
        )
          return;
        drawn.update();
        expect(drawn.itemAt('length')).toBeUndefined();
      }),
      RUNS,
    );
    expect(pool.active).toBe(1);
  },
);

test('hooks that throw or call their pool leave its counts right', () => {
  const action = fc.constantFrom(
    () => {},
    () => {
      throw new Error('broken hook');
    },
    (pool) => pool.acquire(),
    (pool, item) => pool.release(item),
    (pool) => pool.releaseAll(),
    (pool) => pool.trim(),
    (pool) => pool.prewarm(2),
    (pool) => pool.dispose(),
  );
  const whenFull = fc.constantFrom('throw', 'refuse', 'recycle-oldest');
  const hooks = fc.dictionary(fc.constantFrom('create', ...HOOKS), action, { maxKeys: 2 });
  fc.assert(
    fc.property(whenFull, hooks, fc.array(action), (policy, chosen, steps) => {
      let held = 0;
      const options = Object.fromEntries(HOOKS.map((name) => [name, (item) => chosen[name]?.(pool, item)]));
      const pool = createPool({
        ...options,
        max: 3,
        whenFull: policy,
        create() {
          chosen.create?.(pool);
          return { id: held++ };
        },
        dispose(item) {
          held--;
          options.dispose(item);
        },
      });
      for (const step of [(each) => each.acquire(), ...steps]) {
        isRefused(() => step(pool, [...pool][0]));
        expect([...pool]).toHaveLength(pool.active);
        expect(pool.active + pool.free).toBe(held);
      }
    }),
    RUNS,
  );
});
