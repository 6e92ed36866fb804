import { createCrowd } from '@tickwork/navmesh-movement';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';

const rows = ['...#...', '...#...', '.......'];
const tiles = createTileMap({
  width: 7,
  height: 3,
  agentRadius: 0.3,
  blocked: (column, row) => rows[row][column] === '#',
});
const [hut, well] = [
  { column: 0, row: 0 },
  { column: 6, row: 0 },
];
console.log(tiles.findTilePath(hut, well).length); // => 10

const crowd = createCrowd(tiles.mesh);
const hero = crowd.add({ position: tiles.centreOf(hut), radius: 0.3 });
hero.moveTo(tiles.centreOf(well));
tiles.setBlocked(3, 2, true);
crowd.update(5);
console.log(hero.status); // => unreachable

tiles.setBlocked(3, 0, false);
crowd.update(5);
console.log(hero.status, tiles.tileAt(hero.position)); // => arrived { column: 6, row: 0 }
