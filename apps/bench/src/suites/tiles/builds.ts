import { find, limitTarget, speedTarget } from '../../harness/targets';
import type { Case, Suite, Work } from '../../harness/types';
import { atAnyAngle, type Library, l1PathFinder } from './finders';
import { grid, SIDE } from './grids';

/** Prepares the map in so many strips. The checksum is the number that can be searched. */
async function buildWork(library: Library, count: number): Promise<Work> {
  const { matrix } = grid.load();
  const prepare = await library(false);
  const strips = Array.from({ length: count }, (_, i) =>
    matrix.slice((i * SIDE) / count, ((i + 1) * SIDE) / count),
  );
  return {
    run(lap) {
      let made = 0;
      for (const strip of strips)
        lap(() => {
          made += +('find' in prepare(strip));
        });
      return made;
    },
  };
}

const caseOf = (title: string, count: number): Case => ({
  title,
  operations: count,
  replays: 5,
  contenders: [
    { name: 'Tickwork', role: 'ours', setUp: () => buildWork(atAnyAngle(0), count) },
    { name: 'Tickwork, radius 0.3', role: 'ours', setUp: () => buildWork(atAnyAngle(0.3), count) },
    { name: 'l1-path-finder', role: 'peer', setUp: () => buildWork(l1PathFinder, count) },
  ],
});

const cases = [caseOf(grid.title, 1), caseOf('A tenth of its rows', 10)];

/** From a grid to what paths are searched on. */
export const tileBuilds: Suite = {
  name: 'tile-builds',
  operation: 'one build',
  cases,
  judge(results) {
    const [whole, tenth] = cases.map(({ title }) => find(results, title, 'Tickwork').times[0]);
    return [
      speedTarget(results, grid.title, 'Tickwork', 1),
      limitTarget('A tenth of the rows against the whole', tenth / whole, 0.15, '×'),
    ];
  },
};
