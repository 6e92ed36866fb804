import { createSceneGraph, lintSceneGraph } from '@tickwork/scene-routing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lengthOf, modelRoute } from './model';

// A coarse grid and few costs make ties common.
const point = fc.record({ x: fc.nat(2), y: fc.constant(0), z: fc.nat(2) }).map((p) => ({ ...p }));

function worlds(sceneCount, minDoors, maxDoors) {
  const scenes = Array.from({ length: sceneCount }, (_, i) => `s${i}`);
  const scene = fc.constantFrom(...scenes);
  const door = fc
    .record({
      from: scene,
      to: scene,
      fromAt: point,
      toAt: point,
      oneWay: fc.constantFrom(false, false, true),
      cost: fc.constantFrom(1, 1, 1, 0, 0.1, 0.2, 0.3, 2),
      key: fc.constantFrom(undefined, undefined, undefined, 'red', 'blue'),
    })
    .filter(({ from, to, fromAt, toAt }) => from !== to || fromAt.x !== toAt.x);
  const end = fc.oneof(scene, fc.record({ scene, position: point }));
  const options = fc.option(
    fc.record({
      keys: fc.subarray(['red', 'blue', 'other']),
      closedDoors: fc.constantFrom('avoid', 'avoid', 'ignore'),
    }),
    { nil: undefined, freq: 2 },
  );
  return fc.record({
    scenes: fc.constant(scenes),
    doors: fc
      .array(door, { minLength: minDoors, maxLength: maxDoors, size: 'max' })
      .map((doors) => doors.map((each, i) => ({ ...each, id: `d${100 + ((i * 37) % 101)}` }))),
    walled: fc.boolean(),
    queries: fc.array(fc.tuple(end, end, options), { minLength: 5, maxLength: 5 }),
    steps: fc.array(
      fc.tuple(
        fc.constantFrom('close', 'close', 'open', 'open', 'rebuild', 'save', 'restore'),
        fc.nat(200),
        fc.nat(31),
      ),
      {
        minLength: 3,
        maxLength: 14,
      },
    ),
  });
}

/** Plays a world's changes, and calls `compare` for some of its queries after each, so that caches of every age are met. */
function play({ scenes, doors, walled, queries, steps }, compare) {
  const walls = new Map(scenes.map((scene, i) => [scene, i]));
  const walk = (scene, a, b) => {
    const hash = (walls.get(scene) + a.x * 7 + a.z * 3 + b.x * 5 + b.z) % 4;
    return [undefined, [a, b], [a, { x: a.x, y: 0, z: b.z }, b], [a, { x: 4, y: 0, z: 1 }, b]][hash];
  };
  const content = { scenes, doors, walk: walled ? walk : undefined };
  const map = createSceneGraph(content);
  let closed = new Set();
  let saved = { data: map.save(), closed: new Set() };
  for (const [action, pick, asked] of [['save', 0, 31], ...steps]) {
    const pool = action === 'open' && closed.size > 0 ? [...closed] : doors.map(({ id }) => id);
    const id = pool[pick % pool.length];
    const scene = scenes[pick % scenes.length];
    if (action === 'close') closed.add(id);
    if (action === 'open') closed.delete(id);
    if (action === 'close' || action === 'open') map[action](id);
    if (action === 'save') saved = { data: map.save(), closed: new Set(closed) };
    if (action === 'restore') {
      map.restore(saved.data);
      closed = new Set(saved.closed);
    }
    if (action === 'rebuild') {
      walls.set(scene, walls.get(scene) + 1);
      map.invalidate(scene);
    }
    for (const [i, query] of queries.entries()) if (asked & (1 << i)) compare(map, content, closed, query);
  }
}

test('routes and blockers match a search of every way', () => {
  fc.assert(
    fc.property(worlds(4, 1, 5), (world) =>
      play(world, (map, content, closed, query) => {
        const route = map.route(...query);
        const model = modelRoute(content, closed, ...query);
        if (model.blockedBy)
          return expect(route).toEqual({ status: 'unreachable', blockedBy: model.blockedBy });
        expect(route.doors.map(({ id, to }) => `${id} to ${to}`)).toEqual(model.doors);
        expect(route.cost).toBeCloseTo(model.cost, 4);
      }),
    ),
    { numRuns: 200 },
  );
});

test.each([
  ['sparse', worlds(10, 10, 24)],
  ['with dozens of doors to a scene', worlds(2, 40, 60)],
])('cached routes equal fresh ones, whatever the order of the content: %s', (_, arbitrary) => {
  fc.assert(
    fc.property(arbitrary, (world) =>
      play(world, (map, content, _closed, query) => {
        const fresh = createSceneGraph({
          ...content,
          scenes: content.scenes.toReversed(),
          doors: content.doors.toReversed(),
        });
        fresh.restore(map.save());
        expect(map.route(...query)).toEqual(fresh.route(...query));
        expect(map.nextHop(...query)).toEqual(fresh.nextHop(...query));
      }),
    ),
  );
});

test('a crowded scene routes as it does without its useless doors', () => {
  const origin = { x: 0, y: 0, z: 0 };
  fc.assert(
    fc.property(worlds(3, 3, 9), (world) =>
      play(world, (map, content, _closed, query) => {
        const chutes = content.scenes.flatMap((to) =>
          Array.from({ length: 33 }, () => ({ from: 'sky', to, toAt: origin, oneWay: true })),
        );
        const crowded = createSceneGraph({
          ...content,
          scenes: [...content.scenes, 'sky'],
          doors: [...content.doors, ...chutes],
        });
        crowded.restore(map.save());
        expect(crowded.route(...query)).toEqual(map.route(...query));
      }),
    ),
    { numRuns: 25 },
  );
});

test('legs join the start, the doors and the goal', () => {
  fc.assert(
    fc.property(worlds(6, 8, 16), (world) =>
      play(world, (map, _content, _closed, [from, to, options]) => {
        const { status, scenes, doors, legs } = map.route(from, to, options);
        if (status !== 'found') return;
        expect(legs.map(({ scene }) => scene)).toEqual(scenes);
        expect(scenes).toEqual([from.scene ?? from, ...doors.map((door) => door.to)]);
        for (const [i, { points, length }] of legs.entries()) {
          const ends = [doors[i - 1]?.toAt ?? from.position, doors[i]?.fromAt ?? to.position];
          const only = ends[0] ?? ends[1] ?? { x: 0, y: 0, z: 0 };
          expect([points[0], points.slice(1).at(-1)]).toEqual(ends.map((end) => end ?? only));
          expect(length).toBeCloseTo(lengthOf(points), 9);
        }
      }),
    ),
  );
});

test('closing a door drops only the routes that used it', () => {
  fc.assert(
    fc.property(worlds(8, 12, 20), ({ scenes, doors, queries }) => {
      const map = createSceneGraph({ scenes, doors });
      for (const { id } of doors) {
        const before = queries.map((query) => map.route(...query));
        map.close(id);
        for (const [i, old] of before.entries()) {
          if (old.status !== 'found') continue;
          const dropped = queries[i][2]?.closedDoors !== 'ignore' && old.doors.some((door) => door.id === id);
          expect(map.route(...queries[i]) === old).toBe(!dropped);
        }
      }
    }),
  );
});

test('following next hops walks the whole route', () => {
  fc.assert(
    fc.property(worlds(8, 12, 24), ({ scenes, doors }) => {
      const map = createSceneGraph({ scenes, doors });
      for (const from of scenes) {
        for (const door of map.route(from, 's0').doors ?? [])
          expect(map.nextHop(door.from, 's0')).toEqual({ status: 'next', scene: door.to, door });
      }
    }),
  );
});

test('the check names exactly the scenes without a way there and back', () => {
  fc.assert(
    fc.property(worlds(7, 1, 10), ({ scenes, doors }) => {
      const map = createSceneGraph({ scenes, doors });
      const loose = createSceneGraph({ scenes, doors: doors.map((door) => ({ ...door, oneWay: false })) });
      const leads = (on, a, b) => on.route(a, b, { keys: ['red', 'blue'] }).status === 'found';
      const problems = lintSceneGraph(map, { start: 's0' });
      for (const scene of scenes) {
        let kinds = leads(map, scene, 's0') ? [] : ['trap'];
        if (!leads(map, 's0', scene)) kinds = [leads(loose, 's0', scene) ? 'no-entry' : 'isolated'];
        expect(problems.filter((each) => each.scenes.includes(scene)).map(({ kind }) => kind)).toEqual(kinds);
      }
    }),
  );
});
