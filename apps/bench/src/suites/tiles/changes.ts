import type { TileMapOptions } from '@tickwork/navmesh-movement/tiles';
import { range } from '../../harness/report';
import { duration } from '../../harness/tables';
import { find, limitTarget } from '../../harness/targets';
import type { Case, Suite, Work } from '../../harness/types';
import { seeded } from '../navigation/levels';
import { loadTileMaps } from './finders';
import { grid, SIDE } from './grids';

const SITES = 150;
/** In tiles: how far each end of the path is from the tile that changes. */
const REACH = 3;
const BUILD = 'ms a build';

/** Builds on a tile and digs it out again, with a path past it after each. The map is cut or repeated to its size. */
async function changeWork(side: number, options: Partial<TileMapOptions>): Promise<Work> {
  const { matrix: whole } = grid.load();
  const offset = Math.max(SIDE - side, 0) >> 1;
  const matrix = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => whole[(offset + row) % SIDE][(offset + column) % SIDE]),
  );
  const create = await loadTileMaps(options);
  const tiles = create(matrix);
  const random = seeded(3);
  const sites: number[][] = [];
  while (sites.length < SITES) {
    const [column, row] = [0, 1].map(() => REACH + Math.floor(random() * (side - 2 * REACH)));
    if (!matrix[row].slice(column - REACH, column + REACH + 1).includes(1)) sites.push([column, row]);
  }
  return {
    run(lap) {
      let found = 0;
      for (const [column, row] of sites) {
        const [from, to] = [-REACH, REACH].map((away) => tiles.centreOf({ column: column + away, row }));
        for (const blocked of [true, false])
          lap(() => {
            tiles.setBlocked(column, row, blocked);
            found += +(tiles.mesh.findPath(from, to).status === 'complete');
          });
      }
      return found;
    },
    figures() {
      const times = Array.from({ length: side > SIDE ? 1 : 4 }, () => {
        const start = performance.now();
        create(matrix);
        return performance.now() - start;
      });
      return { [BUILD]: Math.min(...times) };
    },
  };
}

const rows: [string, Partial<TileMapOptions>][] = [
  ['Radius 0', {}],
  ['Radius 0.3', { agentRadius: 0.3 }],
  [
    'Radius 0, with roads',
    { area: (column, row) => (column % 32 && row % 32 ? null : 'road'), costs: { road: 0.8 } },
  ],
];

const cases = [243, SIDE, 2 * SIDE].map(
  (side): Case => ({
    title: `${side} by ${side}`,
    operations: 2 * SITES,
    replays: 8,
    contenders: rows.map(([name, options]) => ({
      name,
      role: 'ours',
      setUp: () => changeWork(side, options),
    })),
  }),
);

/** What building and digging cost on maps of three sizes. The checksum is the number of paths that are complete. */
export const tileChanges: Suite = {
  name: 'tile-changes',
  operation: 'one `setBlocked` and the next short path',
  cases,
  judge: (results) =>
    cases.map(({ title }) => {
      const { times, figures } = find(results, title, rows[0][0]);
      return limitTarget(
        `${title}: a change against a build`,
        (100 * times[0]) / 1e6 / figures[BUILD],
        0.2,
        '%',
      );
    }),
  report(results) {
    const [plain, , roads] = rows.map(([name]) =>
      range(
        cases.map(({ title }) => find(results, title, name).times[0]),
        duration,
      ),
    );
    return {
      notes: [
        `Blocking or digging a tile, with the next short path, takes ${plain} on maps from ${cases[0].title} to ${cases[2].title}, and ${roads} with roads.`,
      ],
    };
  },
};
