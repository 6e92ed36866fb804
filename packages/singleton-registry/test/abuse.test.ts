import { createRegistry, defineSingleton } from '@tickwork/singleton-registry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefused, junk } from '../../../tooling/damage';

const RUNS = { numRuns: 200 };

test.each([
  (registry, x) => registry.get(x),
  (registry, x) => registry.has(x),
  (registry, x) => registry.provide(x, 1),
  (registry, x) =>
    registry.provide(
      defineSingleton('given', () => 1),
      x,
    ),
  (registry, x) =>
    registry.scope(x).provide(
      defineSingleton('given', () => 1),
      1,
    ),
  (registry, x) => registry.get(defineSingleton(x, () => 1)),
  (registry, x) => registry.get(defineSingleton('made', x)),
  (registry, x) => registry.get(defineSingleton('made', () => x)),
  (registry, x) => registry.get(defineSingleton('made', (get) => get(x))),
  (registry, x) => registry.get(defineSingleton('made', () => 1, x)),
  (registry, x) => registry.get(defineSingleton('made', () => 1, { dispose: x })),
  (registry, x) => registry.scope().get(defineSingleton('made', () => 1, { perScope: x })),
])('junk is refused or harmless: %s', async (call) => {
  const Audio = defineSingleton('audio', () => ({}));
  await fc.assert(
    fc.asyncProperty(junk, async (value) => {
      const registry = createRegistry();
      const audio = registry.get(Audio);
      const before = registry.list();
      if (isRefused(() => call(registry, value))) expect(registry.list()).toEqual(before);
      expect(registry.get(Audio)).toBe(audio);
      for (const { scope } of registry.list()) expect(scope).toBeTypeOf('string');
      await registry.dispose();
      expect(registry.list()).toEqual([]);
    }),
    RUNS,
  );
});

test('factories and disposers may throw or call their registry, and all that was made ends once', async () => {
  const action = fc.constantFrom(
    () => {},
    () => {
      throw new Error('broken callback');
    },
    (registry, other) => registry.get(other),
    (registry, other) => registry.scope().get(other),
    (registry, other) => registry.provide(other, 'fake'),
    (registry) => void registry.dispose().catch(() => {}),
  );
  const plan = fc.record({ start: action, end: action, other: fc.nat(), perScope: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(plan, { minLength: 1, maxLength: 4 }), async (plans) => {
      const registry = createRegistry();
      const level = registry.scope();
      let living = 0;
      const all = plans.map(({ start, end, other, perScope }, index) => {
        const create = () => {
          start(level, all[other % all.length]);
          return ++living;
        };
        const dispose = (instance) => {
          if (instance !== 'fake') living--;
          end(level, all[other % all.length]);
        };
        return defineSingleton(`s${index}`, create, { dispose, perScope });
      });
      for (const singleton of all) isRefused(() => level.get(singleton));
      await Promise.allSettled([registry.dispose()]);
      expect([living, registry.list()]).toEqual([0, []]);
    }),
    RUNS,
  );
});

test('a factory that defines its own dependency without end meets a limit', () => {
  const registry = createRegistry();
  const define = () => defineSingleton('endless', (get) => get(define()));
  expect(() => registry.get(define())).toThrow('Factories nested 256 deep at "endless"');
  expect(registry.list()).toEqual([]);
  expect(registry.get(defineSingleton('plain', () => 1))).toBe(1);
});

test('scopes nest 256 deep', async () => {
  const registry = createRegistry();
  let scope = registry;
  for (let i = 0; i < 256; i++) scope = scope.scope();
  expect(() => scope.scope('level')).toThrow('Scopes nested 256 deep at "level"');
  await registry.dispose();
  expect(scope.disposed).toBe(true);
});
