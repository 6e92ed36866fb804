import { createTileMap, createTileSight } from '@tickwork/navmesh-movement/tiles';

const rows = ['..~..', '..#..'];
const tiles = createTileMap({ width: 5, height: 2, blocked: (column, row) => rows[row][column] !== '.' });
// Water stops walkers, but not sight.
const blocked = createTileSight(tiles, {
  opaque: (column, row, isShut) => isShut && rows[row][column] !== '~',
});
for (const row of [0, 1])
  console.log(blocked(tiles.centreOf({ column: 0, row }), tiles.centreOf({ column: 4, row })));
// => false
// => true
