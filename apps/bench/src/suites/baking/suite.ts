import { compare, range } from '../../harness/report';
import { find, limitTarget } from '../../harness/targets';
import type { Case, Contender, Suite, Work } from '../../harness/types';
import type { Floor } from '../navigation/levels';
import { levels } from './levels';

const OWN = 'Tickwork';
const WITH_RECAST = 'Tickwork, with the `recast` option';
const RECAST = 'recast-navigation';
const AGAIN = 'ms once warm';
const AREA = 'm²';
const PEAK = 'MB at most';
/** For how long the bake is repeated after the first. */
const WARM_MS = 5000;

/** What Tickwork's defaults come to in Recast's units, which are mostly voxels. Its detail mesh keeps its own defaults. */
const RECAST_SETTINGS = {
  cs: 0.25,
  ch: 0.1,
  walkableSlopeAngle: 45,
  walkableHeight: 20,
  walkableClimb: 5,
  walkableRadius: 2,
  maxEdgeLen: 64,
  maxSimplificationError: 1.1,
  minRegionArea: 2,
  mergeRegionArea: 20,
};

/** Bakes a mesh that is ready for queries. What it returns gives its polygons' corners as x and z, and frees it. */
type Bake = (level: Floor) => () => number[][][];

async function loadRecast(): Promise<typeof import('recast-navigation')> {
  const recast = await import('recast-navigation');
  await recast.init();
  return recast;
}

async function tickworkBake(usesRecast: boolean): Promise<Bake> {
  const { bakeNavMesh } = await import('@tickwork/navmesh-movement/bake');
  const options = usesRecast ? { recast: await loadRecast() } : {};
  return (level) => {
    const mesh = bakeNavMesh(level, options);
    return () => mesh.polygons().map(({ corners }) => corners.map(({ x, z }) => [x, z]));
  };
}

async function recastBake(): Promise<Bake> {
  const { getNavMeshPositionsAndIndices } = await loadRecast();
  const { generateSoloNavMesh } = await import('recast-navigation/generators');
  return ({ positions, indices }) => {
    const { navMesh } = generateSoloNavMesh(positions, indices, RECAST_SETTINGS);
    if (!navMesh) throw new Error('Recast could not bake the level.');
    return () => {
      const [points, corners] = getNavMeshPositionsAndIndices(navMesh);
      navMesh.destroy();
      return Array.from({ length: corners.length / 3 }, (_, i) =>
        corners.slice(3 * i, 3 * i + 3).map((vertex) => [points[3 * vertex], points[3 * vertex + 2]]),
      );
    };
  };
}

function areaOf(corners: number[][]): number {
  const after = (i: number): number[] => corners[(i + 1) % corners.length];
  return Math.abs(corners.reduce((sum, [x, z], i) => sum + x * after(i)[1] - z * after(i)[0], 0)) / 2;
}

function workOf(bake: Bake, level: Floor): Work {
  const figures: Record<string, number> = { [AGAIN]: Infinity };
  return {
    run(lap) {
      let read: ReturnType<Bake> = () => [];
      lap(() => {
        read = bake(level);
      });
      figures[PEAK] = process.resourceUsage().maxRSS / 1024;
      figures[AREA] = read().reduce((sum, corners) => sum + areaOf(corners), 0);
      return figures[AREA];
    },
    figures() {
      for (let spent = 0; spent < WARM_MS; ) {
        const start = performance.now();
        const read = bake(level);
        const took = performance.now() - start;
        read();
        spent += took;
        figures[AGAIN] = Math.min(figures[AGAIN], took);
      }
      return figures;
    },
  };
}

const rows: [name: string, role: Contender['role'], load: () => Promise<Bake>][] = [
  [OWN, 'ours', () => tickworkBake(false)],
  [WITH_RECAST, 'ours', () => tickworkBake(true)],
  [RECAST, 'peer', recastBake],
];

const cases = Object.entries(levels).map(
  ([title, build]): Case => ({
    title,
    operations: 1,
    replays: 1,
    // Tickwork also stands on faces that are wound the other way, as all the dungeon's roofs are.
    tolerance: title === 'dungeon.obj' ? 0.5 : 0.03,
    contenders: rows.map(([name, role, load]) => ({
      name,
      role,
      setUp: async () => workOf(await load(), build()),
    })),
  }),
);

/**
 * From triangles to a mesh. The checksum is the mesh's area.
 *
 * A game mostly bakes once, so the time is of the first bake in a process, and memory is the whole process's peak by its end.
 * navcat's stages alone take about four times Recast's whole bake, so the targets are for the `recast` option.
 */
export const baking: Suite = {
  name: 'baking',
  operation: 'the first bake',
  cases,
  judge: (results) =>
    cases.flatMap(({ title }) => {
      const [ours, peer] = [WITH_RECAST, RECAST].map((name) => find(results, title, name));
      const over = (figure: string): number => ours.figures[figure] / peer.figures[figure];
      return [
        limitTarget(`${title}: the first bake`, ours.times[0] / peer.times[0], 2.5, '×'),
        limitTarget(`${title}: once warm`, over(AGAIN), 2.5, '×'),
        limitTarget(`${title}: memory`, over(PEAK), 3, '×'),
      ];
    }),
  report(results) {
    const ways = [
      [OWN, 'by default'],
      [WITH_RECAST, 'with the `recast` option'],
    ];
    const over = (name: string, figure: string): string =>
      range(
        cases.map(
          ({ title }) =>
            find(results, title, name).figures[figure] / find(results, title, RECAST).figures[figure],
        ),
        (ratio) => ratio.toFixed(1),
      );
    return {
      comparisons: ways.flatMap(([name, way]) =>
        cases.map(({ title }) => compare(results, title, name, `${title}, ${way}`)),
      ),
      notes: ways.map(
        ([name, way]) =>
          `Baking ${way} takes ${over(name, AGAIN)} times Recast's time once warm, and ${over(name, PEAK)} times its peak memory.`,
      ),
    };
  },
};
