import type { NavMeshSource } from '@tickwork/navmesh-movement';
import { timeIn } from '../../harness/report';
import { round } from '../../harness/statistics';
import { find, limitTarget, timeRatio } from '../../harness/targets';
import type { Case, Results, Suite, Verdict, Work } from '../../harness/types';
import { distance } from './contender';
import { type Floor, map, type Query, seeded, trianglesOf } from './levels';
import { gridCosts, gridPoint, patchwork, priceLine } from './patchwork';

const LEVELS = 10;
/** On each level: so many starts, each with so many goals. */
const STARTS = 2;
const GOALS = 25;
/** A straight line is priced in so many pieces, which may be off by this share. */
const LINE_PIECES = 20_000;
const LINE_ERROR = 0.002;
/** In metres: the radius of the large map's bog. */
const BOG = 12;

const UNIFORM = 'Uniform cost, no links';
const PATCHED = 'Roads and bogs';
const MEAN = '% dearer than the grid';
const WORST = '% at worst';
const ABOVE_LINE = 'dearer than the straight line';

async function patchworkWork(hasWalls: boolean, isUniform: boolean): Promise<Work> {
  const { createNavMesh } = await import('@tickwork/navmesh-movement');
  const random = seeded(14);
  const trips = Array.from({ length: LEVELS }, () => {
    const level = patchwork(random, hasWalls);
    const mesh = createNavMesh(level.source);
    if (isUniform) for (const area of mesh.areas) mesh.setCost(area, 1);
    const points = (length: number) => Array.from({ length }, () => gridPoint(level, random));
    return points(STARTS).map((from) => ({ level, mesh, from, goals: points(GOALS) }));
  }).flat();
  return {
    run() {
      let complete = 0;
      for (const { mesh, from, goals } of trips)
        for (const to of goals) if (mesh.findPath(from, to).status === 'complete') complete++;
      return complete;
    },
    figures(): Record<string, number> {
      if (isUniform) return {};
      let aboveLine = 0;
      const excesses = trips.flatMap(({ level, mesh, from, goals }) => {
        const onGrid = gridCosts(level, from);
        return goals.map((to) => {
          const { cost } = mesh.findPath(from, to);
          const line = priceLine(level, from, to.x - from.x, to.z - from.z, LINE_PIECES);
          if (cost > line * (1 + LINE_ERROR)) aboveLine++;
          // A path that beats the grid makes up for none that does not.
          return 100 * Math.max(cost / onGrid(to) - 1 || 0, 0);
        });
      });
      const mean = excesses.reduce((sum, excess) => sum + excess) / excesses.length;
      return { [MEAN]: mean, [WORST]: Math.max(...excesses), [ABOVE_LINE]: aboveLine };
    },
  };
}

const patchworks = [false, true].map(
  (hasWalls): Case => ({
    title: hasWalls ? 'Among walls' : 'Open field',
    operations: LEVELS * STARTS * GOALS,
    contenders: [
      { name: UNIFORM, role: 'floor', setUp: () => patchworkWork(hasWalls, true) },
      { name: PATCHED, role: 'ours', setUp: () => patchworkWork(hasWalls, false) },
    ],
  }),
);

type Addition = (floor: Floor, queries: Query[]) => Partial<NavMeshSource>;

/** The ends of one of the map's paths. Iron Harvest's are in order of length. */
function endsAt(share: number, queries: Query[]): Query {
  const { from, to } = queries[Math.floor(share * queries.length)];
  return { from, to };
}

const additions: Record<string, Addition> = {
  'One link': (_, queries) => ({ links: [{ name: 'ladder', ...endsAt(0.15, queries) }] }),
  'One teleporter': (_, queries) => ({ links: [{ name: 'portal', ...endsAt(0.75, queries), length: 0 }] }),
  'One bog'(floor, queries) {
    const { from } = endsAt(0.15, queries);
    const isNear = (v: number): boolean =>
      distance(from, { x: floor.positions[3 * v], y: 0, z: floor.positions[3 * v + 2] }) < BOG;
    const polygons = trianglesOf(floor).flatMap((corners, i) => (corners.some(isNear) ? i : []));
    return { areas: { bog: { polygons, cost: 5 } } };
  },
};

async function mapWork(add?: Addition): Promise<Work> {
  const { floor, queries } = map.load();
  const mesh = (await import('@tickwork/navmesh-movement')).createNavMesh({
    ...floor,
    ...add?.(floor, queries),
  });
  return {
    run: () => queries.filter(({ from, to }) => mesh.findPath(from, to).status === 'complete').length,
  };
}

const largeMap: Case = {
  title: map.title,
  operations: map.queryCount,
  contenders: [
    { name: UNIFORM, role: 'floor', setUp: () => mapWork() },
    ...Object.entries(additions).map(([name, add]) => ({
      name,
      role: 'ours' as const,
      setUp: () => mapWork(add),
    })),
  ],
};

function timeTarget(results: Results, title: string, name: string, atMost: number): Verdict {
  const ratio = timeRatio(results, title, name, UNIFORM);
  return limitTarget(`${title}: ${name}, time against uniform cost`, ratio, atMost, '×');
}

/**
 * What areas and links add to a path's time, and how near the cheapest it is. The checksum counts the complete paths.
 *
 * In the open field a uniform search is little more than a straight line, and fewer points on the areas' borders would put rare
 * paths more than 5% above the cheapest.
 */
export const costs: Suite = {
  name: 'costs',
  operation: 'one path',
  cases: [...patchworks, largeMap],
  judge: (results) => [
    ...patchworks.flatMap(({ title }) => {
      const { figures } = find(results, title, PATCHED);
      return [
        limitTarget(`${title}: mean cost above the grid's`, figures[MEAN], 1, '%'),
        limitTarget(`${title}: worst cost above the grid's`, figures[WORST], 5, '%'),
        limitTarget(`${title}: paths ${ABOVE_LINE}`, figures[ABOVE_LINE], 0, ''),
        timeTarget(results, title, PATCHED, 5),
      ];
    }),
    ...Object.keys(additions).map((name) => timeTarget(results, map.title, name, 2)),
  ],
  report(results) {
    const timeOf = (title: string, name: string): string[] => [
      timeIn(results, title, name),
      timeIn(results, title, UNIFORM),
    ];
    return {
      table: [
        ['Level', 'A path', 'At uniform cost', 'Dearer than the cheapest'],
        ...patchworks.map(({ title }) => {
          const { figures } = find(results, title, PATCHED);
          const excess = `${round(figures[MEAN])}% on average, ${round(figures[WORST])}% at worst`;
          return [`${title}, roads and bogs`, ...timeOf(title, PATCHED), excess];
        }),
        ...Object.keys(additions).map((name) => [
          `${map.title}, ${name.toLowerCase()}`,
          ...timeOf(map.title, name),
          '',
        ]),
      ],
    };
  },
};
