import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createSceneGraph, lintSceneGraph, toMermaid } from '@tickwork/scene-routing';
import { describe, expect, test, vi } from 'vitest';
import fixture from './fixtures/map-v1.json';

const at = (x, z = 0, y = 0) => ({ x, y, z });
const spot = (scene, x, z = 0) => ({ scene, position: at(x, z) });
const ids = (route) => route.doors.map(({ id }) => id);
const village = (walk = undefined, more = []) =>
  createSceneGraph({
    scenes: ['home', 'farm', 'town'],
    doors: [
      { from: 'home', to: 'farm' },
      { id: 'gate', from: 'farm', to: 'town', fromAt: at(10), toAt: at(1) },
      ...more,
    ],
    walk,
  });

describe('routes', () => {
  test('crossings face the way of travel, and only doors cost between names', () => {
    const map = village();
    const gate = { id: 'gate', from: 'town', to: 'farm', fromAt: at(1), toAt: at(10) };
    expect(map.nextHop('town', 'home')).toEqual({ status: 'next', scene: 'farm', door: gate });
    expect(map.nextHop('home', 'home')).toEqual({ status: 'arrived' });
    expect(map.route('town', 'home')).toMatchObject({ scenes: ['town', 'farm', 'home'], cost: 2 });
    expect(map.route('town', 'home').legs.map(({ length }) => length)).toEqual([0, 10, 0]);
    expect(map.route(spot('town', 4, 4), 'home').cost).toBe(17);
  });

  test('only key holders use a staff shortcut, and not while it is closed', () => {
    const map = village(undefined, [{ id: 'staff', from: 'home', to: 'town', key: 'staff' }]);
    expect(ids(map.route('home', 'town'))).toEqual(['farm<->home', 'gate']);
    expect(ids(map.route('home', 'town', { keys: ['staff'] }))).toEqual(['staff']);
    map.close('staff');
    expect(ids(map.route('home', 'town', { keys: ['staff'] }))).toHaveLength(2);
    expect(ids(map.route('home', 'town', { keys: ['staff'], closedDoors: 'ignore' }))).toEqual(['staff']);
  });

  test('of two doors the nearer is used, and one comes out at its other side', () => {
    const map = village(undefined, [{ id: 'stile', from: 'farm', to: 'town', fromAt: at(-10), toAt: at(3) }]);
    expect(map.route(spot('farm', -8), spot('town', 2)).legs[1].points).toEqual([at(3), at(2)]);
    expect(map.route(spot('farm', 8), spot('town', 2)).legs[1].points).toEqual([at(1), at(2)]);
  });

  test('blockers are the doors in a row and side by side, not those beside the way', () => {
    const map = createSceneGraph({
      scenes: ['a', 'b', 'c', 'closet', 'island'],
      doors: [
        { id: 'left', from: 'a', to: 'b', key: 'k' },
        { id: 'right', from: 'a', to: 'b', key: 'k', cost: 5 },
        { id: 'last', from: 'b', to: 'c' },
        { id: 'aside', from: 'b', to: 'closet', key: 'k' },
      ],
    });
    map.close('last');
    expect(map.route('a', 'c').blockedBy).toEqual(['last', 'left', 'right']);
    expect(map.route('a', 'island').blockedBy).toEqual([]);
    expect(map.nextHop('a', 'c')).toEqual({ status: 'unreachable' });
  });

  test('results are frozen, inputs are copied, and legs between doors are shared', () => {
    const map = village();
    const start = spot('home', 3);
    const route = map.route(start, 'town');
    const parts = [
      route,
      route.scenes,
      route.doors,
      route.doors[0],
      route.legs,
      route.legs[0],
      route.legs[0].points,
    ];
    for (const part of [...parts, route.legs[0].points[0], map.scenes, map.doors, map.doors[0]])
      expect(Object.isFrozen(part)).toBe(true);
    start.position.x = 5;
    expect([route.cost, map.route(start, 'town').cost]).toEqual([15, 17]);
    expect(map.route(start, 'town').legs[1]).toBe(route.legs[1]);
    expect(map.route(spot('home', 3), 'town')).toBe(route);
  });

  test('unnamed doors keep their ids when reordered or turned round', () => {
    const scenes = ['__proto__', 'constructor'];
    const doors = [1, 2].map((x) => ({ from: scenes[0], to: scenes[1], fromAt: at(x) }));
    const turned = doors.toReversed().map(({ from, to, fromAt }) => ({ from: to, to: from, toAt: fromAt }));
    const names = (list) => createSceneGraph({ scenes, doors: list }).doors.map(({ id }) => id);
    expect(names(doors)).toEqual(['__proto__<->constructor', '__proto__<->constructor#2']);
    expect(names(turned)).toEqual(names(doors).toReversed());
  });
});

describe('walks', () => {
  test('a snapped way is joined to the ends, and measured flat', () => {
    const map = village(() => [at(0, 0, 0.2), at(3, 4, 9)]);
    expect(map.route(spot('home', 0), spot('home', 3, 5)).legs).toEqual([
      { scene: 'home', points: [at(0), at(3, 4, 9), at(3, 5)], length: 6 },
    ]);
  });

  test('a scene cut in two is left and entered again', () => {
    const map = village(
      (scene, a, b) => (scene === 'town' && a.x * b.x < 0 ? undefined : [a, b]),
      [{ id: 'west', from: 'farm', to: 'town', toAt: at(-1) }],
    );
    expect(map.route(spot('town', 5), spot('town', -5)).scenes).toEqual(['town', 'farm', 'town']);
  });

  test.each([[null], [[]], [{ points: [] }], [[at(Number.NaN)]], [[{ x: 1, y: 2 }]], [Promise.resolve([])]])(
    'a malformed result is an error, and is not cached: %j',
    (bad) => {
      const map = village(vi.fn((_, a, b) => [a, b]).mockReturnValueOnce(bad));
      expect(() => map.route(spot('home', 1), 'town')).toThrow(/walk\("\w+", .* gave a malformed result/);
      expect(map.route(spot('home', 1), 'town').cost).toBe(13);
    },
  );

  test('a walk that changes its own map is refused', () => {
    const map = village(() => map.close('gate'));
    expect(() => map.route('home', 'town')).toThrow('walk must not');
    expect(map.isOpen('gate')).toBe(true);
  });

  test('invalidating asks again about that scene only', () => {
    const walk = vi.fn((_, a, b) => [a, b]);
    const map = village(walk);
    const ends = [spot('home', 2), spot('town', 5)];
    map.route(...ends);
    walk.mockClear();
    map.invalidate('town');
    map.route(...ends);
    expect(walk.mock.calls.map(([scene]) => scene)).toEqual(['town']);
  });
});

describe('memory', () => {
  test('100,000 fixed places stay cached', () => {
    const map = village();
    const places = Array.from({ length: 100_000 }, (_, i) => spot('home', i));
    const shop = spot('town', 5);
    const routes = places.map((place) => map.route(place, shop));
    expect(places.every((place, i) => map.route(place, shop) === routes[i])).toBe(true);
  });

  test('routes of one-off positions are let go', async () => {
    setFlagsFromString('--expose-gc');
    const map = village();
    const shop = spot('town', 5);
    const early = [
      new WeakRef(map.route(spot('home', -1), shop)),
      new WeakRef(map.route(shop, spot('home', -2))),
    ];
    for (let i = 0; i < 10_000; i++) map.route(spot('home', i), shop);
    await new Promise((resolve) => setTimeout(resolve));
    runInNewContext('gc')();
    expect(early.map((route) => route.deref())).toEqual([undefined, undefined]);
    expect(map.route(shop, 'home').status).toBe('found');
  });
});

describe('changes and saves', () => {
  test('real changes raise the revision, and are announced once routes reflect them', () => {
    const map = village();
    const log = [];
    map.route('home', 'town');
    map.events.onAny((name, payload) =>
      log.push([name, payload, map.revision, map.route('home', 'town').status]),
    );
    for (const action of ['open', 'close', 'close', 'open']) map[action]('gate');
    map.invalidate('farm');
    map.restore(fixture);
    expect(log).toEqual([
      ['closed', { door: 'gate' }, 1, 'unreachable'],
      ['opened', { door: 'gate' }, 2, 'found'],
      ['invalidated', { scene: 'farm' }, 3, 'found'],
    ]);
    expect(map.revision).toBe(4);
    map.dispose();
    map.open('gate');
    expect(log).toHaveLength(3);
  });

  test('version 1 loads, also with a door that is gone', () => {
    const map = village();
    expect(map.restore(fixture)).toEqual({ unknownDoors: [] });
    expect(map.save()).toEqual(fixture);
    expect(map.restore({ ...fixture, closed: ['gate', 'old'] })).toEqual({ unknownDoors: ['old'] });
    expect(map.save().closed).toEqual(['gate']);
  });

  test.each([
    [null, 'save() returned'],
    [{ ...fixture, format: 'other' }, 'format'],
    [{ ...fixture, version: 2 }, 'newer release'],
    [{ ...fixture, closed: 'gate' }, 'list of door ids'],
    [{ ...fixture, closed: ['gate', 7] }, 'but is 7'],
  ])('a bad save changes nothing: %j', (saved, message) => {
    const map = village();
    expect(() => map.restore(saved)).toThrow(message);
    expect([map.revision, map.save().closed]).toEqual([0, []]);
  });
});

describe('bad input', () => {
  test.each([
    [{ to: 'twon' }, 'no scene "twon" for doors[2]'],
    [{ id: 'gate' }, 'Two doors have the id "gate"'],
    [{ cost: -1 }, 'doors[2].cost'],
    [{ cost: Number.NaN }, 'but is NaN'],
    [{ key: 3 }, 'doors[2].key'],
    [{ oneWay: 'no' }, 'true or false'],
    [{ toAt: { x: 1, y: 2 } }, 'doors[2].toAt'],
    [{ to: 'home' }, 'to the same spot'],
  ])('a door with %j', (fault, message) => {
    expect(() => village(undefined, [{ from: 'home', to: 'town', ...fault }])).toThrow(message);
  });

  test.each([
    [() => createSceneGraph({ scenes: ['a', 'a'], doors: [] }), 'listed twice'],
    [() => createSceneGraph({ scenes: ['a'] }), 'doors must be a list'],
    [(map) => map.route('home', 'twon'), 'no scene "twon". The map has "home", "farm", "town"'],
    [(map) => map.route('home'), "route's end"],
    [(map) => map.route(spot('home', Infinity), 'town'), 'x: Infinity'],
    [(map) => map.route('home', 'town', { keys: 'staff' }), 'keys must be a list'],
    [(map) => map.route('home', 'town', ['staff']), 'Route options'],
    [(map) => map.nextHop('home', 'town', { closedDoors: 'wait' }), 'closedDoors'],
    [(map) => map.close('gaet'), 'no door "gaet"'],
    [(map) => map.invalidate('fram'), 'no scene "fram"'],
    [(map) => lintSceneGraph(map, { start: 'fram' }), 'no scene "fram"'],
    [() => toMermaid({ scenes: [], doors: [] }), 'createSceneGraph()'],
  ])('call %#', (call, message) => {
    expect(() => call(village())).toThrow(message);
  });
});

test('the check starts in the largest group, and reports joined scenes together', () => {
  const map = createSceneGraph({
    scenes: ['island', 'town', 'pit', 'cave'],
    doors: [
      { from: 'town', to: 'pit', oneWay: true },
      { from: 'pit', to: 'cave' },
    ],
  });
  expect(lintSceneGraph(map)).toMatchObject([
    { kind: 'isolated', scenes: ['island'], doors: [] },
    { kind: 'trap', scenes: ['pit', 'cave'], doors: ['town->pit'] },
  ]);
  expect(lintSceneGraph(createSceneGraph({ scenes: [], doors: [] }))).toEqual([]);
});

test('a diagram writes names as text, and dots closed doors', () => {
  const map = createSceneGraph({
    scenes: ['end', '<b>"'],
    doors: [{ id: 'direction LR', from: 'end', to: '<b>"', oneWay: true, cost: 3 }],
  });
  map.close('direction LR');
  expect(toMermaid(map).split('\n  ')).toEqual([
    'flowchart LR',
    's0["end"]',
    's1["#60;b#62;#34;"]',
    's0 -.->|"direction#32;LR, cost 3, closed"| s1',
  ]);
});
