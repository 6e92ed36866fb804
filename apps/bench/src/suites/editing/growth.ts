import { timeIn } from '../../harness/report';
import { find, limitTarget, timeRatio } from '../../harness/targets';
import type { Case, Results, Suite, Work } from '../../harness/types';
import { type Floor, lattice, seeded } from '../navigation/levels';
import type { Crate } from './contenders';

const SITES = 200;
/** In metres: the side of the open field, and of the part of a town in which crates are put down. */
const FIELD = 300;
const QUARTER = 150;
const [FEW, MANY] = ['The 20th; or among 100 houses', 'The 2,000th; or among 1,024 houses'];
const CHURN = 100_000;
const [HEAP, POLYGONS] = ['× heap after 100,000 edits', '× polygons after them'];

const open = (): Floor =>
  lattice(
    1,
    (line) => line * FIELD,
    () => false,
  );
const town = (cells: number): Floor =>
  lattice(
    cells,
    (line) => line * 5,
    (x, z) => x % 3 === 1 && z % 3 === 1,
  );

function heapUsed(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Sets one more obstacle among `count`, and removes it. */
async function growthWork(floor: Floor, side: number, count: number): Promise<Work> {
  const { createMeshEditor, createNavMesh } = await import('@tickwork/navmesh-movement');
  const mesh = createNavMesh({ ...floor, agentRadius: 0.5 });
  const editor = createMeshEditor(mesh);
  const random = seeded(8);
  const crate = (): Crate => ({
    centre: { x: random() * side, y: 1, z: random() * side },
    size: { x: 2, y: 2, z: 2 },
    heading: random() * Math.PI,
  });
  const sites = Array.from({ length: SITES }, crate);
  const names = Array.from({ length: count }, (_, i) => `crate ${i}`);
  for (const name of names) editor.setObstacle(name, crate());
  /** Replaces obstacles by others under new names. */
  const churn = (edits: number): [heap: number, polygons: number] => {
    for (let i = 0; i < edits / 2; i++) {
      editor.remove(names[i % count]);
      names[i % count] = `crate ${random()}`;
      editor.setObstacle(names[i % count], crate());
    }
    return [heapUsed(), mesh.report.polygons];
  };
  return {
    run() {
      let removed = 0;
      for (const site of sites) {
        editor.setObstacle('next', site);
        removed += +editor.remove('next');
      }
      return removed;
    },
    figures() {
      if (count < 1000) return {};
      const [before, after] = [churn(CHURN / 10), churn(CHURN)];
      return { [HEAP]: after[0] / before[0], [POLYGONS]: after[1] / before[1] };
    },
  };
}

/** The two are contenders in one case, so that their rounds take turns and the machine's drift cancels. */
const caseOf = (title: string, ...rows: [name: string, setUp: () => Promise<Work>][]): Case => ({
  title,
  operations: 2 * SITES,
  contenders: rows.map(([name, setUp]) => ({ name, role: 'ours', setUp })),
});

const cases = [
  caseOf(
    'An obstacle in an open field',
    [FEW, () => growthWork(open(), FIELD, 19)],
    [MANY, () => growthWork(open(), FIELD, 1999)],
  ),
  caseOf(
    'An obstacle in a town',
    [FEW, () => growthWork(town(30), QUARTER, 19)],
    [MANY, () => growthWork(town(96), QUARTER, 19)],
  ),
];

const ratioOf = (results: Results, { title }: Case): number => timeRatio(results, title, MANY, FEW);

/** How an edit's time grows with the obstacles and with the map. The checksum is the number of obstacles removed. */
export const editGrowth: Suite = {
  name: 'edit-growth',
  operation: 'one edit',
  cases,
  judge: (results) => [
    limitTarget('The 2,000th obstacle against the 20th', ratioOf(results, cases[0]), 2, '×'),
    limitTarget('A map ten times as large', ratioOf(results, cases[1]), 1.5, '×'),
    ...[HEAP, POLYGONS].map((figure) =>
      limitTarget(
        `Among 2,000 obstacles, the ${figure.slice(2)}`,
        find(results, cases[0].title, MANY).figures[figure],
        1.1,
        '×',
      ),
    ),
  ],
  report(results) {
    const [field, town] = cases.map(({ title }) => [FEW, MANY].map((name) => timeIn(results, title, name)));
    return {
      notes: [
        `An edit takes ${town[0]} among 100 houses, and ${town[1]} among 1,024.`,
        `In a field of ${FIELD} m it takes ${field[0]} among 20 obstacles, and ${field[1]} among 2,000, where it cuts its neighbours afresh too.`,
      ],
    };
  },
};
