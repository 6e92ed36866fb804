import type { Vec3 } from '@tickwork/navmesh-movement';
import { compare } from '../../harness/report';
import { round } from '../../harness/statistics';
import { speedTarget } from '../../harness/targets';
import type { Case, Contender, Suite, Work } from '../../harness/types';
import { baselineOf, baselines, baselineTargets } from './baseline';
import { distance, type FindPath } from './contender';
import { type Floor, map } from './levels';
import { navcatPaths } from './navcat';
import { threePathfindingPaths, yukaPaths } from './path-only-peers';
import { fasterRecast, RECAST_ROWS, recastPaths } from './recast';
import { tickworkPaths } from './tickwork';

const [COMPLETE, EXCESS] = ['% complete', '% too long'];

function lengthOf(points: readonly Vec3[]): number {
  let length = 0;
  for (let i = 1; i < points.length; i++) length += distance(points[i - 1], points[i]);
  return length;
}

async function pathWork(load: (floor: Floor) => Promise<FindPath>, isSwapped: boolean): Promise<Work> {
  const { floor, queries: given } = map.load();
  const queries = isSwapped ? given.map((query) => ({ ...query, from: query.to, to: query.from })) : given;
  const findPath = await load(floor);
  const { createNavMesh } = await import('@tickwork/navmesh-movement');
  return {
    run: () => queries.reduce((sum, { from, to }) => sum + lengthOf(findPath(from, to)), 0),
    figures() {
      // Where no length is published ours stands in, as its tests hold it to a visibility graph.
      const exact = createNavMesh(floor);
      const ratios = queries.flatMap(({ from, to, shortest }) => {
        const points = findPath(from, to);
        const isComplete = distance(points.at(-1) ?? from, to) < 0.01;
        return isComplete ? [lengthOf(points) / (shortest ?? exact.findPath(from, to).length) || 1] : [];
      });
      const excess = ratios.reduce((sum, ratio) => sum + ratio - 1, 0) / ratios.length;
      return {
        [COMPLETE]: (100 * ratios.length) / queries.length,
        [EXCESS]: Number((100 * excess).toFixed(2)) + 0,
      };
    },
  };
}

type Finder = [name: string, role: Contender['role'], load: (floor: Floor) => Promise<FindPath>];

const finders: Finder[] = [
  ['Tickwork precomputed', 'ours', (floor) => tickworkPaths(floor, true)],
  ['Tickwork', 'ours', (floor) => tickworkPaths(floor, false)],
  ...baselines.flatMap((build): Finder[] => [
    [baselineOf('Tickwork precomputed'), 'aside', (floor) => tickworkPaths(floor, true, build)],
    [baselineOf('Tickwork'), 'aside', (floor) => tickworkPaths(floor, false, build)],
  ]),
  ...RECAST_ROWS.map(([name, shape]): Finder => [name, 'peer', (floor) => recastPaths(floor, shape)]),
  ['navcat', 'peer', navcatPaths],
  ['three-pathfinding', 'peer', threePathfindingPaths],
  ['yuka', 'peer', yukaPaths],
];

/** Iron Harvest's queries mostly run one way across the map, and a search may be far quicker in one direction than the other. */
const directions = process.env.TICKWORK_DATA ? [false, true] : [false];

const cases = directions.map(
  (isSwapped): Case => ({
    title: isSwapped ? `${map.title}, ends swapped` : map.title,
    operations: map.queryCount,
    // The peers' paths are not the shortest.
    tolerance: 0.25,
    contenders: finders
      .filter(([name, role]) => !isSwapped || role !== 'peer' || RECAST_ROWS.some(([row]) => row === name))
      .map(([name, role, load]) => ({ name, role, setUp: () => pathWork(load, isSwapped) })),
  }),
);

/**
 * Paths from end to end, snapping included. The checksum is their total length.
 *
 * recast-navigation gets a search node for every polygon and room for 2,048 polygons a path, because its defaults cut long paths
 * short. three-pathfinding is told each start's group, and yuka has its spatial index. A path is complete if it ends within 1 cm of
 * its goal.
 */
export const paths: Suite = {
  name: 'paths',
  operation: 'one path',
  cases,
  judge: (results) =>
    cases.flatMap(({ title }) => [
      speedTarget(results, title, 'Tickwork precomputed', 1, fasterRecast(results, title)),
      speedTarget(results, title, 'Tickwork', 0.5, fasterRecast(results, title)),
      ...['Tickwork precomputed', 'Tickwork'].flatMap((name) => baselineTargets(results, title, name)),
    ]),
  report(results) {
    const rows = (results.get(map.title) ?? []).filter(({ role }) => role !== 'aside');
    return {
      comparisons: cases.flatMap(({ title }, isSwapped) => {
        const work = isSwapped ? 'A path, ends swapped' : `A path on ${title}`;
        return [
          compare(results, title, 'Tickwork', work),
          compare(results, title, 'Tickwork precomputed', `${work}, after \`precompute()\``),
        ];
      }),
      table: [
        ['Paths of', 'Reach the goal', 'Longer than the shortest, on average'],
        ...rows.map(({ name, figures }) => [
          name,
          `${round(figures[COMPLETE])}%`,
          `${round(figures[EXCESS])}%`,
        ]),
      ],
    };
  },
};
