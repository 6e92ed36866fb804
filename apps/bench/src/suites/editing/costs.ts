import { timeIn } from '../../harness/report';
import type { Suite, Work } from '../../harness/types';
import { map } from '../navigation/levels';

const POOLS = 10;
const [UNEDITED, EDITED] = ['With no edit before it', 'With an edit before it'];

/** Asks for paths that start in mud, with or without a box moved before each. */
async function muddyWork(isEdited: boolean): Promise<Work> {
  const { createMeshEditor, createNavMesh } = await import('@tickwork/navmesh-movement');
  const { floor, queries } = map.load();
  const mesh = createNavMesh(floor);
  const editor = createMeshEditor(mesh);
  const asked = Array.from({ length: POOLS }, (_, i) => queries[Math.floor((i * queries.length) / POOLS)]);
  for (const [i, { from }] of asked.entries())
    editor.setArea(`mud ${i}`, { centre: from, radius: 4, height: 2 }, 3);
  const place = (heading: number): void =>
    editor.setObstacle('crate', { centre: queries[1].to, size: { x: 1, y: 2, z: 1 }, heading });
  place(0);
  return {
    run() {
      let total = 0;
      for (const [i, { from, to }] of asked.entries()) {
        if (isEdited) place(i);
        total += mesh.findPath(from, to).cost;
      }
      return total;
    },
  };
}

/** What an edit costs the next path over areas. The checksum is the paths' cost. */
export const editCosts: Suite = {
  name: 'edit-costs',
  operation: 'one path out of mud',
  cases: [
    {
      title: map.title,
      operations: POOLS,
      tolerance: 0.01,
      contenders: [
        { name: UNEDITED, role: 'ours', setUp: () => muddyWork(false) },
        { name: EDITED, role: 'ours', setUp: () => muddyWork(true) },
      ],
    },
  ],
  judge: () => [],
  report: (results) => ({
    notes: [
      `With areas on ${map.title}, the first path after an edit takes ${timeIn(results, map.title, EDITED)} in place of ${timeIn(results, map.title, UNEDITED)}, as the graph for costs is built again.`,
    ],
  }),
};
