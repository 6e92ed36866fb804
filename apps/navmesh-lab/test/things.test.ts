import { distance } from '@tickwork/demo-kit/sim';
import { createMeshEditor, createNavMesh } from '@tickwork/navmesh-movement';
import { expect, test } from 'vitest';
import { settings } from '../src/sim/settings';
import { createSim } from '../src/sim/sim';

const at = (x, z, y = 0) => ({ x, y, z });
const STOREY = 2.6;
const size = { radius: 0.4, height: 1.6 };
const hall = () =>
  createNavMesh({
    positions: [0, STOREY].flatMap((y) => [0, y, 0, 30, y, 0, 30, y, 8, 0, y, 8]),
    polygons: [
      [0, 1, 2, 3],
      [4, 5, 6, 7],
    ],
  });

/** A hall of 30 m by 8 under another, with a straight path of 26 m. */
function start(y = 0) {
  return createSim({ seed: 1, mesh: hall(), size, ends: [at(2, 4, y), at(28, 4, y)] });
}
function run(sim, steps) {
  for (let i = 0; i < steps; i++) sim.step();
}
function bar(sim) {
  sim.step({ edit: { place: 'Gate', position: at(15, 4) } });
  sim.step({ edit: { change: 'Gate 1', turn: 90, width: 8 } });
}

test('the path goes round a crate at once, and straightens when that is moved or removed', () => {
  const sim = start();
  expect(sim.step({ edit: { place: 'Crate', position: at(15, 4, 0.5) } })).toEqual({
    status: 'done',
    name: 'Crate 1',
  });
  expect(sim.things.get('Crate 1').position).toEqual(at(15, 4));
  expect(Math.abs(sim.path.points[1].z - 4)).toBeCloseTo(1 + size.radius, 2);
  sim.step({ edit: { change: 'Crate 1', position: at(15, 7) } });
  expect(sim.path.length).toBe(26);
  sim.step({ edit: { change: 'Crate 1', width: 12 } });
  sim.step({ edit: { change: 'Crate 1', position: at(15, 4) } });
  expect([sim.path.status, sim.things.get('Crate 1').position]).toEqual(['partial', at(15, 4)]);
  sim.step({ edit: { remove: 'Crate 1' } });
  expect([sim.path.length, sim.things.all]).toEqual([26, []]);
});

test.each(['Crate', 'Gate', 'Mud'])('a %s touches only the floor that it stands on', (place) => {
  const lengths = [0, STOREY].flatMap((pathFloor) =>
    [0, STOREY].map((floor) => {
      const sim = start(pathFloor);
      sim.step({ edit: { place, position: at(15, 4, floor) } });
      return sim.path.length > 26;
    }),
  );
  expect(lengths).toEqual([true, false, false, true]);
});

test('a gate starts shut, bars the hall once it is turned, and stays open when it is moved', () => {
  const sim = start();
  bar(sim);
  expect(sim.path.status).toBe('partial');
  sim.step({ command: { toggleGate: 'Gate 1' } });
  sim.step({ edit: { change: 'Gate 1', position: at(20, 4), turn: -90 } });
  expect([sim.path.length, sim.things.get('Gate 1').turn]).toEqual([expect.closeTo(26), 270]);
});

test('mud is skirted unless it is cheap, and keeps its cost when it is moved', () => {
  const sim = start();
  sim.step({ edit: { place: 'Mud', position: at(15, 4) } });
  expect([sim.mesh.costOf('Mud 1'), sim.path.length > 26.2]).toEqual([settings.things.mudCost, true]);
  sim.step({ command: { cost: { area: 'Mud 1', factor: 1 } } });
  sim.step({ edit: { change: 'Mud 1', position: at(12, 4) } });
  expect(sim.path.length).toBeCloseTo(26);
});

test('mud on a slope reaches as far down as up', () => {
  const mesh = createNavMesh({
    positions: [0, 0, 0, 30, 15, 0, 30, 15, 8, 0, 0, 8],
    polygons: [[0, 1, 2, 3]],
  });
  createSim({ seed: 1, mesh, size }).step({ edit: { place: 'Mud', position: at(15, 4, 7.5) } });
  const xs = mesh.polygons().flatMap(({ area, corners }) => (area ? corners.map(({ x }) => x) : []));
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([expect.closeTo(12), expect.closeTo(18)]);
});

test('a crate that is dragged through a walking crowd leaves nobody inside it, and the scout arrives', () => {
  const sim = start();
  sim.step({ command: { agents: 20, gather: true } });
  sim.step({ edit: { place: 'Crate', position: at(26, 4) } });
  for (let x = 26; x > 8; x -= 0.25) {
    sim.step({ edit: { change: 'Crate 1', position: at(x, 4) } });
    sim.step();
    const gaps = sim.state.walkers.map((id) => distance(sim.crowd.get(id).position, at(x, 4)));
    expect(Math.min(...gaps)).toBeGreaterThan(1.39);
  }
  while (sim.scout.status === 'moving' && sim.state.steps < 900) sim.step();
  expect(sim.scout.status).toBe('arrived');
});

test('crates may cover the ends of the path, and even all the ground', () => {
  const sim = start();
  const cover = (x) =>
    sim.step({
      edit: { change: sim.step({ edit: { place: 'Crate', position: at(x, 4) } }).name, width: 12 },
    });
  for (const x of [2, 28]) cover(x);
  expect([sim.path.status, sim.path.length]).toEqual(['complete', expect.closeTo(13.2, 1)]);
  cover(15);
  sim.step({ command: { agents: 5 } });
  run(sim, 130);
  for (const { name } of sim.things.all) sim.step({ edit: { remove: name } });
  run(sim, 5);
  expect([sim.path.length, sim.state.walkers.length]).toEqual([26, 5]);
});

test('an edit with no floor, one too many, or a bad one changes nothing', () => {
  const things = Array.from({ length: settings.things.most - 1 }, (_, i) => ({
    name: `Crate ${i + 2}`,
    kind: 'Crate',
    position: at(100, 100),
    turn: 0,
    width: 1,
  }));
  const sim = createSim({ seed: 1, mesh: hall(), size, things });
  expect(sim.step({ edit: { place: 'Crate', position: at(50, 4) } }).status).toBe('missed');
  expect(sim.step({ edit: { place: 'Crate', position: at(5, 4) } }).name).toBe('Crate 1');
  const before = sim.save();
  expect(sim.step({ edit: { place: 'Mud', position: at(9, 4) } }).status).toBe('too-many');
  expect(sim.step({ edit: { change: 'Crate 1', position: at(50, 4), turn: 5 } }).status).toBe('missed');
  expect(() => sim.step({ edit: { remove: 'Mud 1' } })).toThrow('"Mud 1"');
  expect(() => sim.step({ edit: { change: 'Crate 1', width: 99 } })).toThrow('"edit.width"');
  expect(sim.save()).toEqual(before);
});

test('a save with things goes on exactly, and a damaged one changes nothing', () => {
  const [sim, other] = [start(), start()];
  bar(sim);
  for (const place of ['Crate', 'Mud']) sim.step({ edit: { place, position: at(8, 4) } });
  sim.step({ command: { agents: 10, cost: { area: 'Mud 1', factor: 7 } } });
  run(sim, 60);
  other.step({ edit: { place: 'Gate', position: at(3, 3) } });
  const [saved, before] = [JSON.parse(JSON.stringify(sim.save())), other.save()];
  expect(() =>
    other.restore({ ...saved, parts: { ...saved.parts, things: [] } }, { ignoreChecksum: true }),
  ).toThrow('Gate 1');
  expect(other.save()).toEqual(before);
  other.restore(saved);
  for (const each of [sim, other]) run(each, 120);
  expect(JSON.stringify(other.save())).toBe(JSON.stringify(sim.save()));
});

test('the edits can be taken into a game', () => {
  const [sim, mesh] = [start(), hall()];
  sim.step({ edit: { place: 'Crate', position: at(15, 4) } });
  createMeshEditor(mesh, { agentRadius: size.radius }).restore(sim.things.saveEdits());
  expect(mesh.findPath(sim.state.start, sim.state.flag).length).toBe(sim.path.length);
});
