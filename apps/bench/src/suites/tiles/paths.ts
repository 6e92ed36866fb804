import { speedTarget } from '../../harness/targets';
import type { Case, Contender, Suite, Work } from '../../harness/types';
import { atAnyAngle, byTiles, easyStar, type Library, l1PathFinder, pathFinding } from './finders';
import { grid, QUERIES } from './grids';

const [ANY_ANGLE, BY_TILES] = ['Tickwork at any angle', 'Tickwork by tiles'];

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
    'Tickwork by tiles, with roads',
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

/** Paths on a grid. The checksum is their total length. */
export const tilePaths: Suite = {
  name: 'tile-paths',
  operation: 'one path',
  cases,
  judge: (results) => [
    speedTarget(results, cases[0].title, ANY_ANGLE, 30),
    ...cases.map(({ title }) => speedTarget(results, title, BY_TILES, 10)),
  ],
};
