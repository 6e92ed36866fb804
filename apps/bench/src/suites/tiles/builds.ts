import { compare } from '../../harness/report';
import { find, limitTarget, speedTarget } from '../../harness/targets';
import type { Case, Suite, Work } from '../../harness/types';
import { atAnyAngle, type Library, l1PathFinder } from './finders';
import { grid, SIDE } from './grids';

const FIRST = 'ms the first';

/** Prepares the map in so many strips. The checksum is their number. */
async function buildWork(library: Library, count: number): Promise<Work> {
  const { matrix } = grid.load();
  const prepare = await library(false);
  const strips = Array.from({ length: count }, (_, i) =>
    matrix.slice((i * SIDE) / count, ((i + 1) * SIDE) / count),
  );
  // They are kept, as a game keeps its map. Once all were collected, the engine would drop its compiled code too.
  const start = performance.now();
  const built = strips.map(prepare);
  const first = (performance.now() - start) / count;
  return {
    run(lap) {
      for (const [i, strip] of strips.entries())
        lap(() => {
          built[i] = prepare(strip);
        });
      return built.length;
    },
    figures: (): Record<string, number> => (count === 1 ? { [FIRST]: first } : {}),
  };
}

const caseOf = (title: string, count: number): Case => ({
  title,
  operations: count,
  replays: 10,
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
    const [ours, theirs] = ['Tickwork', 'l1-path-finder'].map(
      (name) => find(results, grid.title, name).figures[FIRST],
    );
    return [
      speedTarget(results, grid.title, 'Tickwork', 1),
      limitTarget("The first build against l1-path-finder's", ours / theirs, 1, '×'),
      limitTarget('A tenth of the rows against the whole', tenth / whole, 0.15, '×'),
    ];
  },
  report: (results) => ({
    comparisons: [
      compare(results, grid.title, 'Tickwork', `The first build of ${grid.title}`, {
        timeOf: ({ figures }) => figures[FIRST] * 1e6,
      }),
      compare(results, grid.title, 'Tickwork', 'A later build'),
      compare(results, grid.title, 'Tickwork, radius 0.3', 'A later build, for a radius of 0.3'),
    ],
  }),
};
