import { createRegistry, defineSingleton, globalRegistry } from '@tickwork/singleton-registry';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

const logged = (log, name, create = () => name, options = {}) =>
  defineSingleton(name, create, { dispose: (instance) => log.push(instance), ...options });

test('ends scopes first, then newest first, before it returns when nothing is async', () => {
  const log = [];
  const root = createRegistry();
  const level = root.scope();
  level.get(logged(log, 'local', undefined, { perScope: true }));
  level.get(logged(log, 'first'));
  root.provide(logged(log, 'second'), 'provided');
  root.dispose();
  expect(log).toEqual(['local', 'provided', 'first']);
  expect([root.list(), root.disposed, level.disposed]).toEqual([[], true, true]);
});

test("leaves the parent's singletons alone when a scope ends", async () => {
  const log = [];
  const Shared = logged(log, 'shared');
  const root = createRegistry();
  const level = root.scope('level');
  level.get(Shared);
  level.provide(logged(log, 'map'), 'map');
  await level.dispose();
  expect(log).toEqual(['map']);
  expect(root.list().map(({ name }) => name)).toEqual(['shared']);
  expect(() => level.get(Shared)).toThrow('level is disposed');
});

test('refuses further use, and disposes once however often it is asked', async () => {
  const registry = createRegistry();
  const dispose = vi.fn(() => void registry.dispose());
  const Thing = defineSingleton('thing', () => 1, { dispose });
  registry.get(Thing);
  expect(registry.dispose()).toBe(registry.dispose());
  await registry.dispose();
  expect(dispose).toHaveBeenCalledTimes(1);
  expect(() => registry.get(Thing)).toThrow('Cannot get "thing": root is disposed');
  expect(() => registry.provide(Thing, 2)).toThrow('disposed');
  expect(() => registry.scope()).toThrow('disposed');
});

test('lets a disposer use what it depends on', async () => {
  const registry = createRegistry();
  const Log = defineSingleton('log', () => []);
  const log = registry.get(
    defineSingleton('user', (get) => get(Log), { dispose: () => registry.get(Log).push('bye') }),
  );
  await registry.dispose();
  expect(log).toEqual(['bye']);
});

test('waits for a singleton that is still starting, and disposes its awaited value', async () => {
  const log = [];
  const registry = createRegistry();
  registry.get(logged(log, 'slow', () => new Promise((resolve) => setTimeout(resolve, 1, 'loaded'))));
  const failing = expect(registry.get(logged(log, 'broken', () => Promise.reject('no')))).rejects.toBe('no');
  await registry.dispose();
  await failing;
  expect(log).toEqual(['loaded']);
});

test('waits for a scope that is already ending', async () => {
  const log = [];
  const root = createRegistry();
  const level = root.scope();
  root.get(logged(log, 'shared'));
  const dispose = () => new Promise((resolve) => setTimeout(() => resolve(log.push('local')), 1));
  level.get(logged(log, 'local', undefined, { perScope: true, dispose }));
  level.dispose();
  await root.dispose();
  expect(log).toEqual(['local', 'shared']);
});

test('runs every disposer when some throw, and reports them all', async () => {
  const log = [];
  const registry = createRegistry();
  registry.get(logged(log, 'fine'));
  registry.get(defineSingleton('a', () => 1, { dispose: () => Promise.reject('async') }));
  registry.scope().provide(
    defineSingleton('b', () => 1, { dispose: () => JSON.parse('{') }),
    1,
  );
  await expect(registry.dispose()).rejects.toMatchObject({ errors: [expect.any(SyntaxError), 'async'] });
  expect(log).toEqual(['fine']);
});

test('in any graph of sync and async singletons, each ends once and before all that it needs', async () => {
  const node = fc.record({
    needs: fc.array(fc.nat(), { maxLength: 3 }),
    async: fc.boolean(),
    asked: fc.nat(9),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(node, { minLength: 1, maxLength: 12 }), async (nodes) => {
      const ended = [];
      const needsOf = (i) => (i === 0 ? [] : nodes[i].needs.map((n) => n % i));
      const singletons = nodes.map(({ async }, i) => {
        const create = (get) => needsOf(i).map((n) => get(singletons[n]));
        const dispose = () => (async ? Promise.resolve().then(() => ended.push(i)) : ended.push(i));
        return defineSingleton(`n${i}`, async ? (get) => Promise.resolve(get).then(create) : create, {
          dispose,
        });
      });
      const registry = createRegistry();
      const order = [...nodes.keys()].sort((a, b) => nodes[a].asked - nodes[b].asked);
      await Promise.all(order.map((i) => registry.get(singletons[i])));
      await registry.dispose();

      expect(ended.toSorted((a, b) => a - b)).toEqual([...nodes.keys()]);
      for (const i of ended)
        for (const n of needsOf(i)) expect(ended.indexOf(i)).toBeLessThan(ended.indexOf(n));
    }),
  );
});

test.each(['low', 'high'])(
  'ends a dependent first when a late get closes a cycle, asking for %s',
  (first) => {
    const log = [];
    const options = (name) => ({ dispose: () => log.push(name) });
    const Low = defineSingleton('low', (get) => ({ high: () => get(High) }), options('low'));
    const High = defineSingleton('high', (get) => get(Low), options('high'));
    const registry = createRegistry();
    registry.get(first === 'low' ? Low : High).high();
    registry.dispose();
    expect(log).toEqual(['high', 'low']);
  },
);

test('ends a singleton before one that it got late', () => {
  const log = [];
  const Late = logged(log, 'late');
  const registry = createRegistry();
  registry.get(defineSingleton('user', (get) => () => get(Late), { dispose: () => log.push('user') }))();
  registry.dispose();
  expect(log).toEqual(['user', 'late']);
});

test("does not wait for itself when a disposer returns its registry's disposal", async () => {
  const log = [];
  const registry = createRegistry();
  registry.get(logged(log, 'last'));
  registry.get(defineSingleton('quit', () => 1, { dispose: () => registry.dispose() }));
  registry.dispose();
  expect(log).toEqual(['last']);
  await registry.dispose();
});

test("finishes a scope before its parent when the scope's disposer ends the parent", async () => {
  const log = [];
  const root = createRegistry();
  const level = root.scope();
  root.get(logged(log, 'shared'));
  level.provide(logged(log, 'local'), 'local');
  level.get(defineSingleton('quit', () => 1, { perScope: true, dispose: () => root.dispose() }));
  await level.dispose();
  await root.dispose();
  expect(log).toEqual(['local', 'shared']);
});

test("no longer has its parent's singletons once a scope has ended", () => {
  const Shared = defineSingleton('shared', () => 1);
  const level = createRegistry().scope();
  level.get(Shared);
  level.dispose();
  expect(level.has(Shared)).toBe(false);
});

test('makes no second instance while the global registry is ending', async () => {
  const create = vi.fn(() => []);
  const Log = defineSingleton('test/log', create);
  const dispose = () => Promise.resolve().then(() => globalRegistry().get(Log).push('bye'));
  const log = globalRegistry().get(defineSingleton('test/user', (get) => get(Log), { dispose }));
  await globalRegistry().dispose();
  expect(log).toEqual(['bye']);
  expect(create).toHaveBeenCalledTimes(1);
  expect(globalRegistry().disposed).toBe(false);
});
