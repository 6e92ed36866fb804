import { createTileMap, type TileMap } from '@tickwork/navmesh-movement/tiles';

const ROWS = [
  '................',
  '................',
  '...###....##....',
  '...#.......#....',
  '...#.......#....',
  '................',
  '................',
  '....#.....###...',
  '....##..........',
  '................',
  '................',
];

/** The yard of the landing page's example. */
export const tiles: TileMap = createTileMap({
  width: ROWS[0].length,
  height: ROWS.length,
  agentRadius: 0.45,
  blocked: (column, row) => ROWS[row][column] === '#',
});
