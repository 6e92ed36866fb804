import { distance } from '@tickwork/demo-kit/sim';
import { createNavMesh, loadNavMesh } from '@tickwork/navmesh-movement';
import { expect, test } from 'vitest';
import { runJob } from '../src/baking/run-job';
import { TUNING } from '../src/baking/tuning';
import { BUILT_IN } from '../src/levels/built-in';
import { createSim } from '../src/sim/sim';

const size = { radius: TUNING.agentRadius, height: TUNING.agentHeight };
const bakes = new Map();
async function start(name, seed = 1) {
  const { build, cellSize } = BUILT_IN.get(name);
  const { triangles, marks, ends } = build();
  if (!bakes.has(name))
    bakes.set(name, await runJob({ source: triangles, marks, tuning: { ...TUNING, cellSize } }, () => {}));
  return createSim({ seed, mesh: loadNavMesh(bakes.get(name).mesh), size, ends });
}
function run(sim, steps) {
  for (let i = 0; i < steps; i++) sim.step();
}
const walkersOf = (sim) => sim.state.walkers.map((id) => sim.crowd.get(id));

test.each([...BUILT_IN.keys()])('in %s, the scout reaches the flag', async (name) => {
  const sim = await start(name);
  expect(sim.path.status).toBe('complete');
  while (sim.scout.status === 'moving' && sim.state.steps < 3000) sim.step();
  expect(sim.scout.status).toBe('arrived');
  expect(distance(sim.scout.position, sim.state.flag)).toBeLessThan(0.5);
});

test("each of the town's gates makes the way longer, until there is none", async () => {
  const sim = await start('Walled town');
  const { length } = sim.path;
  sim.step({ command: { toggleGate: 'South gate' } });
  expect(sim.path.length).toBeGreaterThan(length + 5);
  for (const toggleGate of ['East gate', 'West gate']) sim.step({ command: { toggleGate } });
  expect(sim.path.status).toBe('partial');
  sim.step({ command: { toggleGate: 'South gate' } });
  expect(sim.path.length).toBe(length);
});

test('cheap mud is crossed', async () => {
  const sim = await start('Walled town');
  const { length } = sim.path;
  sim.step({ command: { cost: { area: 'Mud', factor: 1 } } });
  expect(sim.path.length).toBeLessThan(length - 1);
});

test('with the ramp closed, the top deck is reached by ladder and jump', async () => {
  const sim = await start('Three decks');
  sim.step({ command: { toggleGate: 'Ramp gate' } });
  expect(sim.path.links.map(({ name }) => name)).toEqual(['ladder', 'jump']);
});

test('a path starts at the last flag, and a miss or a bad command changes nothing', async () => {
  const sim = await start('Walled town');
  const { flag } = sim.state;
  sim.step({ command: { flag: { x: -10, y: 0, z: 0 } } });
  expect(sim.state.start).toEqual(flag);
  const [before, missed] = [sim.save(), []];
  sim.events.on('missed', ({ x }) => missed.push(x));
  sim.step({ command: { flag: { x: 500, y: 0, z: 0 } } });
  expect(() => sim.step({ command: { agents: 9, toggleGate: 'Moon gate' } })).toThrow('Moon gate');
  expect(() => sim.step({ command: { agents: NaN } })).toThrow('agents');
  expect([sim.save(), missed]).toEqual([before, [500]]);
});

test('the hills hold 5,000 agents, and the decks say how many they hold', async () => {
  const [hills, decks, full] = [await start('River hills'), await start('Three decks'), []];
  decks.events.on('full', (capacity) => full.push(capacity));
  for (const sim of [hills, decks]) sim.step({ command: { agents: 5000 } });
  run(hills, 130);
  expect([hills.crowd.size, full]).toEqual([5001, [decks.state.agents]]);
  hills.step({ command: { agents: 3 } });
  run(hills, 1);
  expect(hills.crowd.size).toBe(4);
});

test('a called crowd comes to the flag, and roams again when let go', async () => {
  const sim = await start('Walled town');
  const near = () => walkersOf(sim).filter(({ position }) => distance(position, sim.state.flag) < 6).length;
  sim.step({ command: { agents: 30, flag: { x: -10, y: 0, z: 0 } } });
  run(sim, 10);
  sim.step({ command: { gather: true } });
  run(sim, 3000);
  expect(near()).toBe(30);
  sim.step({ command: { gather: false } });
  run(sim, 600);
  expect(near()).toBeLessThan(15);
});

test('with no ends given, the path crosses the largest island', () => {
  const positions = [0, 3, 10, 20, 30].flatMap((x) => [x, 0, 0, x, 0, 4]);
  const mesh = createNavMesh({ positions, polygons: [0, 4, 6].map((i) => [i, i + 1, i + 3, i + 2]) });
  const { path } = createSim({ seed: 1, mesh, size });
  expect(path.status).toBe('complete');
  expect(path.length).toBeGreaterThan(10);
});

test('a save goes on exactly in a lab on another level, and a damaged one changes nothing', async () => {
  const [sim, other] = [await start('Three decks'), await start('Walled town', 2)];
  sim.step({ command: { agents: 40, toggleGate: 'Ramp gate' } });
  run(sim, 200);
  const [saved, before] = [JSON.parse(JSON.stringify(sim.save())), other.save()];
  expect(() =>
    other.restore(
      { ...saved, parts: { ...saved.parts, state: { ...saved.parts.state, scout: 999 } } },
      { ignoreChecksum: true },
    ),
  ).toThrow('999');
  expect(other.save()).toEqual(before);
  other.restore(saved);
  for (const each of [sim, other]) run(each, 300);
  expect(JSON.stringify(other.save())).toBe(JSON.stringify(sim.save()));
});
