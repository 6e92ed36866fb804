import { compare } from '../../harness/report';
import { speedTarget } from '../../harness/targets';
import type { Case, Contender, Suite, Work } from '../../harness/types';
import { atAnyAngle, byTiles, easyStar, type Library, l1PathFinder, pathFinding } from './finders';
import { grid, QUERIES } from './grids';

const [ANY_ANGLE, BY_TILES] = ['Tickwork at any angle', 'Tickwork by tiles'];
const WITH_ROADS = 'Tickwork by tiles, with roads';

async function pathWork(library: Library, diagonals: boolean): Promise<Work> {
  const { matrix, queries } = grid.load();
  const finder = (await library(diagonals))(matrix);
  return {
    run(lap) {
      let total = 0;
      for (const query of queries) {
        lap(() => {
          total += finder.find(query);
        });
        finder.tidy?.();
      }
      return total;
    },
  };
}

type Row = [name: string, role: Contender['role'], library: Library];

const rows: Row[] = [
  [BY_TILES, 'ours', byTiles()],
  [
    WITH_ROADS,
    'aside',
    byTiles({ area: (column, row) => (column % 32 && row % 32 ? null : 'road'), costs: { road: 0.8 } }),
  ],
  ['PathFinding.js, A*', 'peer', pathFinding('AStarFinder')],
  ['PathFinding.js, jump points', 'peer', pathFinding('JumpPointFinder')],
  ['EasyStar', 'peer', easyStar],
];

const caseOf = (title: string, diagonals: boolean, all: Row[]): Case => ({
  title: `${grid.title}, ${title}`,
  operations: QUERIES,
  replays: 10,
  // Paths at any angle are shorter, those on roads longer, and EasyStar's are not always the shortest.
  tolerance: 0.1,
  contenders: all.map(([name, role, library]) => ({ name, role, setUp: () => pathWork(library, diagonals) })),
});

const cases = [
  caseOf('8 directions', true, [[ANY_ANGLE, 'ours', atAnyAngle(0)], ...rows]),
  caseOf('4 directions', false, [...rows, ['l1-path-finder', 'aside', l1PathFinder]]),
];

/**
 * Paths on a grid. The checksum is their total length.
 *
 * PathFinding.js must have its grid reset between searches, which is not timed.
 */
export const tilePaths: Suite = {
  name: 'tile-paths',
  operation: 'one path',
  cases,
  judge: (results) => [
    speedTarget(results, cases[0].title, ANY_ANGLE, 30),
    ...cases.map(({ title }) => speedTarget(results, title, BY_TILES, 10)),
  ],
  report(results) {
    const [eight, four] = cases.map(({ title }) => title);
    return {
      comparisons: [
        compare(results, eight, ANY_ANGLE, 'A path at any angle, beside 8 directions'),
        compare(results, eight, BY_TILES, 'A path in 8 directions'),
        compare(results, four, BY_TILES, 'A path in 4 directions', { against: 'l1-path-finder' }),
        compare(results, eight, WITH_ROADS, 'A path in 8 directions, with roads'),
      ],
    };
  },
};
