import { createSceneDirector, createSceneGraph, lintSceneGraph, toMermaid } from '@tickwork/scene-routing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';

const RUNS = { numRuns: 200 };

const at = (x) => ({ x, y: 0, z: 0 });
const content = {
  scenes: ['home', 'farm', 'town'],
  doors: [
    { id: 'porch', from: 'home', to: 'farm', fromAt: at(1), toAt: at(2), oneWay: false, cost: 2 },
    { id: 'gate', from: 'farm', to: 'town', fromAt: at(9), key: 'staff' },
  ],
};
const bed = { scene: 'home', position: at(5) };
const stateOf = (map) => [map.save(), map.revision, map.route(bed, 'farm')];

/** Every route, cached or not, equals that of a new map in the same state. */
function works(map, options = content) {
  const fresh = createSceneGraph(options);
  expect(fresh.restore(JSON.parse(JSON.stringify(map.save())))).toEqual({ unknownDoors: [] });
  for (const scene of map.scenes) {
    const ends = [{ scene: map.scenes[0], position: at(5) }, scene, { keys: ['staff'] }];
    const route = map.route(...ends);
    expect(route).toEqual(fresh.route(...ends));
    expect(route.cost ?? 0).toSatisfy(Number.isFinite);
  }
}

test('damaged content is refused, or gives a working map', () => {
  const withWalk = junk.map((walk) => ({ ...content, walk }));
  fc.assert(
    fc.property(fc.oneof(junk, withWalk, { arbitrary: damaged(content), weight: 5 }), (options) => {
      if (isRefused(() => createSceneGraph(options))) return;
      const map = createSceneGraph(options);
      works(map, options);
      expect(toMermaid(map)).toContain('flowchart');
      expect(lintSceneGraph(map)).toBeInstanceOf(Array);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  (map, x) => map.route(x, 'farm'),
  (map, x) => map.route('home', x),
  (map, x) => map.nextHop(x, x),
  (map, x) => map.route({ scene: x }, 'farm'),
  (map, x) => map.route(bed, { scene: 'farm', position: x }),
  (map, x) => map.route({ scene: 'home', position: at(x) }, 'farm'),
  (map, x) => map.route('home', 'town', x),
  (map, x) => map.route('home', 'town', { keys: x }),
  (map, x) => map.nextHop('home', 'town', { keys: [x] }),
  (map, x) => map.route('home', 'town', { closedDoors: x }),
  (map, x) => map.isOpen(x),
  (map, x) => map.open(x),
  (map, x) => map.close(x),
  (map, x) => map.invalidate(x),
  (map, x) => lintSceneGraph(map, x),
  (map, x) => lintSceneGraph(map, { start: x }),
  (_, x) => lintSceneGraph(x),
  (_, x) => toMermaid(x),
  (_, x) => createSceneDirector(x),
  (_, x) => createSceneDirector({ map: x, load() {} }),
  (map, x) => createSceneDirector({ map, load: x }),
  (map, x) => createSceneDirector({ map, load() {}, enter: x }),
])('junk is refused or harmless: %s', (call) => {
  for (const value of new Set(fc.sample(junk, RUNS))) {
    const map = createSceneGraph(content);
    const before = stateOf(map);
    isRefused(() => call(map, value));
    expect(stateOf(map)).toEqual(before);
    works(map);
  }
});

test('a damaged save is refused and changes nothing, or gives a working map', () => {
  const source = createSceneGraph(content);
  source.close('porch');
  fc.assert(
    fc.property(fc.oneof(junk, { arbitrary: damaged(source.save()), weight: 5 }), (saved) => {
      const map = createSceneGraph(content);
      map.close('gate');
      const before = stateOf(map);
      if (isRefused(() => map.restore(saved))) expect(stateOf(map)).toEqual(before);
      works(map);
    }),
    { numRuns: 500 },
  );
});

test('a walk that throws, gives junk or calls its map spoils no later route', () => {
  const fault = fc.oneof(
    junk.filter((value) => value !== undefined).map((value) => () => value),
    junk.map((value) => () => [value]),
    fc.constantFrom(
      () => {
        throw new Error('broken walk');
      },
      (map) => map.route('home', 'farm'),
      (map) => map.close('gate'),
      (map) => map.invalidate('home'),
      (map) => map.restore(map.save()),
      (map) => map.dispose(),
    ),
  );
  fc.assert(
    fc.property(fault, fc.nat(2), (fail, nth) => {
      let calls = 0;
      const map = createSceneGraph({
        ...content,
        walk: (_, from, to) => (calls++ === nth ? fail(map) : [from, to]),
      });
      expect(isRefused(() => map.route(bed, { scene: 'town', position: at(3) }, { keys: ['staff'] }))).toBe(
        true,
      );
      expect(map.revision).toBe(0);
      works(map);
    }),
    RUNS,
  );
});

test('listeners that toggle a door for ever end in an error that names the loop', () => {
  const map = createSceneGraph(content);
  map.events.on('closed', ({ door }) => map.open(door));
  map.events.on('opened', ({ door }) => map.close(door));
  expect(() => map.close('porch')).toThrow('closed → opened → closed');
  works(map);
});

test.each([
  (director, x) => director.go(x),
  (director, x) => director.go({ scene: 'farm', position: x }),
  (director, x) => director.cross(x),
  (director, x) => director.cross('porch', x),
  (director, x) => director.cross('porch', { position: x }),
  (director, x) => director.cross('porch', { keys: x }),
])('a director rejects junk and stays where it was: %s', async (call) => {
  await fc.assert(
    fc.asyncProperty(junk, async (value) => {
      const director = createSceneDirector({ map: createSceneGraph(content), load: (scene) => scene });
      await director.go('home');
      const refused = await call(director, value).then(
        () => false,
        (error) =>
          isRefused(() => {
            throw error;
          }),
      );
      expect([director.current, director.busy]).toEqual([refused ? 'home' : 'farm', false]);
    }),
    RUNS,
  );
});

test('whatever its hooks throw or ask for, a director settles and unloads all that it loaded', async () => {
  const action = fc.constantFrom(
    () => {
      throw new Error('broken hook');
    },
    () => Promise.reject(new Error('broken hook')),
    (director) => director.go('town'),
    (director) => director.cross('porch'),
    (director) => director.dispose(),
  );
  const plan = fc.dictionary(fc.constantFrom('fadeOut', 'load', 'enter', 'unload', 'fadeIn'), action);
  await fc.assert(
    fc.asyncProperty(plan, async (hooks) => {
      let loaded = 0;
      const director = createSceneDirector({
        map: createSceneGraph(content),
        fadeOut: () => hooks.fadeOut?.(director),
        load() {
          const result = hooks.load?.(director);
          // A load that hands back the disposal has loaded nothing.
          result?.then(
            (value) => value && loaded++,
            () => {},
          );
          return result ?? ++loaded;
        },
        enter: () => hooks.enter?.(director),
        unload() {
          loaded--;
          return hooks.unload?.(director);
        },
        fadeIn: () => hooks.fadeIn?.(director),
      });
      for (const scene of ['home', 'farm']) await Promise.allSettled([director.go(scene)]);
      await Promise.allSettled([director.dispose()]);
      expect([director.busy, director.current]).toEqual([false, undefined]);
      expect(loaded).toBe(0);
    }),
    { ...RUNS, timeout: 10_000 },
  );
});
