import { createTileMap } from '@tickwork/navmesh-movement/tiles';

const rows = ['..~~.#.', '..~~.+.', '.....#.'];
const tiles = createTileMap({
  width: 7,
  height: 3,
  blocked: (column, row) => rows[row][column] === '#',
  area: (column, row) => (rows[row][column] === '~' ? 'mud' : null),
  costs: { mud: 4, road: 0.5 },
  gate: (column, row) => (rows[row][column] === '+' ? 'door' : null),
});
const [yard, shed] = [
  { column: 0, row: 1 },
  { column: 6, row: 1 },
];
console.log(tiles.findTilePath(yard, shed).cost); // => 8

tiles.setTiles([2, 3].map((column) => ({ column, row: 1, area: 'road' })));
tiles.mesh.close('door');
console.log(tiles.findTilePath(yard, shed).status); // => partial
console.log(tiles.findTilePath(yard, shed, { keys: ['door'] }).cost); // => 5
