import { expect, test, vi } from 'vitest';
import { TUNING } from '../src/baking/tuning';
import { BUILT_IN } from '../src/levels/built-in';
import { Workshop } from '../src/workshop';
import { roomObj } from './samples';

// The worker's real code runs on this thread, and only when a test lets the latest job finish.
let runInWorker: (event: object) => Promise<void>;
let latest: { worker: Worker; data: object };
vi.stubGlobal('addEventListener', (_, listener) => {
  runInWorker = listener;
});
vi.stubGlobal('postMessage', (data) => latest.worker.onmessage?.({ data }));
vi.stubGlobal(
  'Worker',
  class {
    postMessage(data) {
      latest = { worker: this, data };
    }
    terminate() {}
  },
);
await import('../src/baking/worker');

const obj = (name, size = 20) => new File([roomObj(size)], name);
const METRES = { units: 'metres', up: 'Y' };
const controls = ({ name, names, tuning, axes }) => structuredClone({ name, names, tuning, axes });

/** Does something, lets its bake end, and returns the failure if there is one. */
async function after(workshop, act) {
  let failure: unknown;
  const stop = workshop.events.on('failed', (event) => {
    failure = event;
  });
  act();
  await runInWorker(latest);
  stop();
  return failure;
}

async function showing(file) {
  const workshop = new Workshop(1);
  await after(workshop, () => workshop.open(file));
  return workshop;
}

test.each([
  ['fails', (shop) => shop.tune({ agentRadius: 2 })],
  [
    'is superseded by one that fails',
    (shop) => {
      shop.tune({ maxSlope: 30 });
      shop.tune({ agentRadius: 2 });
    },
  ],
  [
    'is superseded by a bad file',
    (shop) => {
      shop.choose('River hills');
      shop.open(new File([''], 'empty.obj'));
    },
  ],
  ['is of a file too large', (shop) => shop.open(obj('vast.obj', 2000))],
  ['is of a bad file of the same name', (shop) => shop.open(new File(['v 0'], 'cell.obj'))],
  ['is in a unit too small', (shop) => shop.setAxes({ units: 'millimetres' })],
])('when a bake %s, the controls show the mesh on show', async (_, act) => {
  const shop = await showing(obj('cell.obj', 3.5));
  const [before, { bench }] = [controls(shop), shop];
  expect(await after(shop, () => act(shop))).toBeDefined();
  expect(controls(shop)).toEqual(before);
  expect(shop.bench).toBe(bench);
});

test('a cancelled file leaves nothing behind', async () => {
  const shop = await showing(obj('room.obj'));
  const before = controls(shop);
  shop.open(obj('other.obj'));
  shop.setAxes({ up: 'Z' });
  shop.tune({ cellSize: 1 });
  shop.cancel();
  expect(controls(shop)).toEqual(before);
});

test('after a refusal, the units are still those of the file on show', async () => {
  const shop = await showing(obj('room.obj'));
  await after(shop, () => shop.open(obj('vast.obj', 2000)));
  await after(shop, () => shop.setAxes({ units: 'feet' }));
  expect([shop.name, shop.bench.level.triangles.positions[0]]).toEqual(['room.obj', -3.048]);
});

test('each file has units of its own, and those set beforehand serve one file', async () => {
  const shop = new Workshop(1);
  shop.choose('Three decks');
  shop.setAxes({ units: 'centimetres' });
  await after(shop, () => shop.open(obj('cm.obj', 2000)));
  await after(shop, () => shop.open(obj('m.obj')));
  expect([shop.name, shop.axes]).toEqual(['m.obj', METRES]);
  await after(shop, () => shop.choose('cm.obj'));
  expect([shop.axes.units, shop.bench.level.triangles.positions[0]]).toEqual(['centimetres', -10]);
});

test('remedies lead to a floor in millimetres with Z up', async () => {
  const shop = new Workshop(1);
  const file = new File(['v 0 0 0\nv 9000 0 0\nv 9000 9000 0\nv 0 9000 0\nf 1 2 3 4'], 'cad.obj');
  const onItsSide = await after(shop, () => shop.open(file));
  const tooLarge = await after(shop, onItsSide.remedies['Read with Z up']);
  expect(controls(shop)).toEqual({ names: [...BUILT_IN.keys()], tuning: TUNING, axes: METRES });
  await after(shop, tooLarge.remedies['Read as millimetres']);
  expect([shop.name, shop.axes]).toEqual(['cad.obj', { units: 'millimetres', up: 'Z' }]);
});

test('a large level is offered the cells that it needs', async () => {
  const shop = new Workshop(1);
  const { remedies } = await after(shop, () => shop.open(obj('field.obj', 500)));
  remedies['Use cells of 0.35 m']();
  expect([shop.name, shop.tuning.cellSize, shop.axes]).toEqual(['field.obj', 0.35, METRES]);
});

test.each([60, 100, 5000])('a crowd of %i outlasts a wider radius', async (agents) => {
  const shop = await showing(obj('room.obj'));
  if (agents !== 60) shop.bench.sim.step({ command: { agents } });
  const before = shop.bench.sim.state.agents;
  for (const agentRadius of [1.5, 2]) await after(shop, () => shop.tune({ agentRadius }));
  expect(shop.bench.sim.state.agents).toBeLessThan(10);
  await after(shop, () => shop.tune({ agentRadius: TUNING.agentRadius }));
  expect(shop.bench.sim.state.agents).toBe(before);
});

test('a crowd that is asked for at the wider radius is the one kept', async () => {
  const shop = await showing(obj('room.obj'));
  await after(shop, () => shop.tune({ agentRadius: 2 }));
  const agents = shop.bench.sim.capacity;
  shop.bench.sim.step({ command: { agents } });
  await after(shop, () => shop.tune({ agentRadius: 0.4 }));
  expect(shop.bench.sim.state.agents).toBe(agents);
});

test('the path, gates and costs outlast a wider radius too', async () => {
  const shop = new Workshop(1);
  shop.choose('Walled town');
  await after(shop, () => shop.tune({ cellSize: 0.5 }));
  shop.bench.sim.step({ command: { toggleGate: 'East gate', cost: { area: 'Mud', factor: 7 } } });
  const setUp = ({ sim }) => [sim.state.start, sim.state.flag, sim.mesh.saveState()];
  const before = setUp(shop.bench);
  for (const agentRadius of [2, 0.4]) await after(shop, () => shop.tune({ agentRadius }));
  expect(setUp(shop.bench)).toEqual(before);
});

test("the visitor's levels stay in the list, and need their files no more", async () => {
  const file = obj('room.obj');
  const shop = await showing(file);
  await after(shop, () => shop.tune({ cellSize: 0.3 }));
  file.arrayBuffer = () => Promise.reject(new Error('Deleted'));
  await after(shop, () => shop.choose('Three decks'));
  await after(shop, () => shop.chooseNext());
  expect([shop.bench.level.name, shop.tuning.cellSize]).toEqual(['room.obj', 0.3]);
  for (const name of ['room.obj', 'Three decks']) await after(shop, () => shop.open(obj(name, 10)));
  expect(shop.names).toEqual([...BUILT_IN.keys(), 'room.obj', 'Three decks (file)']);
});

test('a file stays in the list if the next level is asked for during its first bake', async () => {
  const shop = new Workshop(1);
  shop.open(obj('room.obj'));
  shop.chooseNext();
  await after(shop, () => shop.choose('room.obj'));
  expect(shop.bench.level.name).toBe('room.obj');
});

test('the next level is found past one that cannot be baked', async () => {
  const shop = await showing(obj('a.obj'));
  for (const file of [obj('cell.obj', 3.5), obj('b.obj')]) await after(shop, () => shop.open(file));
  shop.choose('a.obj');
  await after(shop, () => shop.tune({ agentRadius: 2 }));
  expect(await after(shop, () => shop.chooseNext())).toMatchObject({ name: 'cell.obj' });
  await after(shop, () => shop.chooseNext());
  expect(shop.bench.level.name).toBe('b.obj');
});

test('placed things outlast a new bake, another level and a new export, but not other units', async () => {
  const shop = await showing(obj('room.obj', 10));
  const { sim } = shop.bench;
  for (const place of ['Crate', 'Gate', 'Gate', 'Mud'])
    sim.step({ edit: { place, position: { x: 3, y: 0, z: 3 } } });
  sim.step({ command: { toggleGate: 'Gate 2', cost: { area: 'Mud 1', factor: 7 } } });
  const layout = () => [shop.bench.sim.things.all, shop.bench.sim.mesh.saveState()];
  const before = layout();
  expect(before[0]).toHaveLength(4);
  await after(shop, () => shop.tune({ agentRadius: 0.6, cellSize: 0.3 }));
  expect(layout()).toEqual(before);
  await after(shop, () => shop.open(obj('other.obj', 10)));
  expect(layout()[0]).toEqual([]);
  await after(shop, () => shop.choose('room.obj'));
  expect(layout()).toEqual(before);
  await after(shop, () => shop.open(obj('room.obj', 20)));
  expect(layout()).toEqual(before);
  await after(shop, () => shop.setAxes({ units: 'feet' }));
  expect([shop.axes.units, layout()[0]]).toEqual(['feet', []]);
});
