import { createCrowd, createNavMesh, loadNavMesh } from '@tickwork/navmesh-movement';
import { bakeNavMesh } from '@tickwork/navmesh-movement/bake';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damaged, isRefused, junk, unlessRefused, withJunk } from '../../../tooling/damage';
import state1 from './fixtures/navmesh-state-v1.json';
import { at, run, seeded } from './levels';

const holds = (inputs, test, numRuns = 100) => fc.assert(fc.property(inputs, test), { numRuns });
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Two rooms with a door between them, and an island that a link leads to. */
const source = {
  positions: [0, 4, 5, 9, 11, 14].flatMap((x) => [x, 0, 0, x, 0, 4]),
  polygons: [0, 2, 4, 8].map((i) => [i, i + 2, i + 3, i + 1]),
  gates: { door: [1] },
  areas: { mud: { polygons: [2], cost: 2 } },
  links: [{ name: 'jump', from: at(8.5, 2), to: at(11.5, 2), oneWay: false, cost: 1, gate: 'hatch' }],
  weld: 0.001,
  weldHeight: 0.1,
};
const level = { positions: [0, 0, 0, 9, 0, 0, 9, 0.5, 4, 0, 0.5, 4], indices: [0, 2, 1, 0, 3, 2] };
const box = (x) => ({ centre: at(x, 2), size: { x: 1, y: 2, z: 4 }, heading: 0.1 });
const bakeOptions = {
  agentRadius: 0.5,
  agentHeight: 2,
  maxSlope: 0.7,
  maxStep: 0.4,
  cellSize: 0.25,
  cellHeight: 0.1,
  gates: { door: box(4) },
  areas: { mud: { regions: [box(7)], cost: 2 } },
  links: [{ name: 'jump', from: at(1, 2), to: at(8, 2) }],
  autoLinks: { dropHeight: 2, jumpHeight: 1, jumpDistance: 2, spacing: 2, cost: 1 },
  reachableFrom: [at(1, 1)],
  onProgress() {},
};

/** A crowd with every kind of order, one agent on the link and one that has arrived. */
function scene() {
  const mesh = createNavMesh(source);
  const crowd = createCrowd(mesh);
  const spots = [at(1, 1), at(2, 1), at(6, 3), at(1, 3), at(8.3, 2), at(3, 3)];
  const [agent, follower, wanderer, player, jumper, stander] = spots.map((position) =>
    crowd.add({ position }),
  );
  agent.moveTo(at(13, 2), { deadline: 3 });
  follower.follow(agent);
  wanderer.wander({ radius: 3 });
  player.moveBy(at(1, 0));
  jumper.moveTo(at(13, 3));
  stander.moveTo(at(3, 3.2));
  crowd.update(0.505);
  crowd.events.onAny(() => {});
  return { mesh, crowd, agent, save: () => JSON.stringify([mesh.saveState(), crowd.save()]) };
}

function expectToRun(mesh, crowd, seconds = 0.5) {
  run(crowd, seconds);
  const numbers = [...crowd].flatMap(({ position, velocity, heading, remainingDistance, lateness }) => [
    ...Object.values(position),
    ...Object.values(velocity),
    heading,
    remainingDistance,
    lateness,
  ]);
  expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  createCrowd(mesh).restore(viaJson(crowd.save()));
}

/** Making a mesh is refused, or gives one that can be searched, walked on and saved. */
function expectMeshOrRefusal(make) {
  const mesh = unlessRefused(make);
  if (!mesh) return;
  const [from, to] = [at(1, 1), at(13, 2)].map((point) => mesh.nearest(point, { within: Infinity }));
  const path = mesh.findPath(from, to);
  expect(viaJson(path)).toEqual(path);
  expect(loadNavMesh(viaJson(mesh.save())).findPath(from, to)).toEqual(path);
  const crowd = createCrowd(mesh);
  crowd.add({ position: from }).moveTo(to);
  expectToRun(mesh, crowd, 0.2);
}

/** A change is refused and leaves no trace, or leaves a crowd that runs and saves. */
function expectWhole(change) {
  const made = scene();
  const before = made.save();
  if (isRefused(() => change(made))) expect(made.save()).toBe(before);
  else expectToRun(made.mesh, made.crowd);
}

describe('making a mesh', () => {
  it('from a bad source', () => {
    holds(withJunk([source]), ([bad]) => expectMeshOrRefusal(() => createNavMesh(bad)), 500);
    holds(damaged(level), (bad) => expectMeshOrRefusal(() => createNavMesh(bad)));
  });

  it('from a bad level or bad options', () => {
    holds(withJunk([level, bakeOptions]), (args) => expectMeshOrRefusal(() => bakeNavMesh(...args)), 400);
  });

  it.each([
    ['imported', () => createNavMesh(source)],
    ['baked', () => bakeNavMesh(level, bakeOptions)],
  ])('from a damaged save of one that was %s', (_, make) => {
    holds(fc.oneof(damaged(make().save()), junk), (bad) => expectMeshOrRefusal(() => loadNavMesh(bad)), 600);
  });
});

describe('restoring', () => {
  it('loads version 1 of the gates and costs', () => {
    const mesh = createNavMesh(source);
    mesh.restoreState(state1);
    expect([mesh.isOpen('door'), mesh.isOpen('hatch'), mesh.costOf('mud')]).toEqual([false, true, 4.5]);
    expect(mesh.saveState()).toEqual(state1);
  });

  it('damaged gates and costs', () => {
    holds(fc.oneof(damaged(state1), junk), (bad) => expectWhole(({ mesh }) => mesh.restoreState(bad)));
  });

  it('a damaged crowd', () => {
    holds(damaged(scene().crowd.save()), (bad) => expectWhole(({ crowd }) => crowd.restore(bad)), 400);
  });

  it('refuses the other formats', () => {
    const { mesh, crowd } = scene();
    expect(() => crowd.restore(mesh.saveState())).toThrow('tickwork/navmesh-state');
    expect(() => mesh.restoreState(mesh.save())).toThrow('"tickwork/navmesh"');
    expect(() => loadNavMesh(crowd.save())).toThrow('tickwork/crowd');
  });
});

describe('bad arguments', () => {
  const query = { within: 2, closedGates: 'wait' };
  const settings = {
    radius: 0.4,
    height: 2,
    speed: 2,
    acceleration: 9,
    turnRate: 5,
    stoppingDistance: 0.1,
    priority: 1,
    closedGates: 'wait',
    links: 'auto',
  };

  it.each([
    ['mesh', 'nearest', [at(1, 1), query]],
    ['mesh', 'findPath', [at(1, 1), at(13, 1), query]],
    ['mesh', 'raycast', [at(1, 1), at(13, 1), query]],
    ['mesh', 'randomPointNear', [at(1, 1), 5, seeded(1), query]],
    ['mesh', 'close', ['door']],
    ['mesh', 'open', ['door']],
    ['mesh', 'isOpen', ['door']],
    ['mesh', 'setCost', ['mud', 3]],
    ['mesh', 'costOf', ['mud']],
    ['crowd', 'add', [{ position: at(2, 2), heading: 1, ...settings }]],
    ['crowd', 'remove', [0]],
    ['crowd', 'get', [1]],
    ['crowd', 'forEach', [0]],
    ['crowd', 'update', [0]],
    ['crowd', 'restore', [0]],
    ['agent', 'moveTo', [at(8, 1), { deadline: 1 }]],
    ['agent', 'follow', [0]],
    ['agent', 'wander', [{ radius: 2, centre: at(2, 2), rest: [0, 1], seed: 1 }]],
    ['agent', 'moveBy', [at(1, 1)]],
    ['agent', 'face', [at(1, 1)]],
    ['agent', 'warp', [at(7, 1), 1]],
  ])('of %s.%s', (owner, method, good) => {
    holds(withJunk(good), (args) => expectWhole((made) => made[owner][method](...args)), 30 * good.length);
  });

  it("of an agent's settings", () => {
    const changes = fc.tuple(fc.constantFrom(...Object.keys(settings)), junk);
    holds(changes, ([name, value]) => expectWhole(({ agent }) => Object.assign(agent, { [name]: value })));
  });

  it('of createCrowd', () => {
    const mesh = createNavMesh(source);
    holds(withJunk([mesh, { step: 0.02, within: 1, searchesPerStep: 1 }]), (args) => {
      const crowd = unlessRefused(() => createCrowd(...args));
      if (!crowd) return;
      crowd.add({ position: at(1, 1) }).moveTo(at(13, 1));
      expectToRun(mesh, crowd);
    });
  });
});

it('a crowd stays whole whatever its listeners do', () => {
  const actions = [
    ({ crowd }, agent) => crowd.remove(agent),
    ({ crowd }, agent) => crowd.add({ position: at(2, 2) }).moveTo(agent.position),
    ({ crowd }) => crowd.restore(crowd.save()),
    ({ crowd }) => crowd.update(1),
    ({ mesh }) => mesh.close('door'),
    ({ mesh }) => mesh.close('hatch'),
    (_, agent) => agent.moveTo(agent.position),
    (_, agent) => agent.warp(at(12, 1), 2),
    (_, agent) => agent.finishLink(),
    () => {
      throw new Error('A listener failed.');
    },
  ];
  const test = (script) => {
    const made = scene();
    const stop = made.crowd.events.onAny((_, { agent }) => script.pop()?.(made, agent));
    isRefused(() => made.crowd.update(4));
    stop();
    expectToRun(made.mesh, made.crowd);
  };
  holds(fc.array(fc.constantFrom(...actions)), test, 50);
});
