import { readFileSync } from 'node:fs';
import { loadNavMesh } from '@tickwork/navmesh-movement';
import { expect, test } from 'vitest';
import { runJob } from '../src/baking/run-job';
import { TUNING } from '../src/baking/tuning';
import { BUILT_IN } from '../src/levels/built-in';
import { createSim } from '../src/sim/sim';

const data = process.env.TICKWORK_DATA;

async function startWith500(job, ends) {
  const { mesh } = await runJob(job, () => {});
  const size = { radius: TUNING.agentRadius, height: TUNING.agentHeight };
  const sim = createSim({ seed: 1, mesh: loadNavMesh(mesh), size, ends });
  sim.step({ command: { agents: 500 } });
  run(sim, 2);
  sim.step({ command: { gather: true } });
  return sim;
}

function run(sim, seconds) {
  for (let i = 0; i < 60 * seconds; i++) sim.step();
}

/** Plays until no walker moves, and returns the statuses that they end with. */
function settle(sim, seconds) {
  const statuses = () => new Set(sim.state.walkers.map((id) => sim.crowd.get(id).status));
  run(sim, 1);
  for (let i = 0; i < seconds && statuses().has('moving'); i++) run(sim, 1);
  return [...statuses()].sort();
}

test('500 who are called into the town all get there, though its gates are slammed on them', async () => {
  const { build, cellSize } = BUILT_IN.get('Walled town');
  const { triangles, marks, ends } = build();
  const sim = await startWith500({ source: triangles, marks, tuning: { ...TUNING, cellSize } }, ends);
  run(sim, 4);
  for (const toggleGate of sim.mesh.gates) sim.step({ command: { toggleGate } });
  expect(settle(sim, 60)).toEqual(['arrived', 'blocked']);
  for (const toggleGate of sim.mesh.gates) sim.step({ command: { toggleGate } });
  expect(settle(sim, 60)).toEqual(['arrived']);
});

test.skipIf(!data)('500 in the dungeon are called to its far end and back', async () => {
  const file = new File([readFileSync(`${data}/recast/dungeon.obj`)], 'dungeon.obj');
  const sim = await startWith500({ source: { file, axes: { units: 'metres', up: 'Y' } }, tuning: TUNING });
  expect(settle(sim, 180)).toEqual(['arrived']);
  sim.step({ command: { flag: sim.state.start } });
  expect(settle(sim, 180)).toEqual(['arrived']);
});
