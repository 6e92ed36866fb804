import { createTileMap, createTileWalk } from '@tickwork/navmesh-movement/tiles';

const rows = ['.#.', '...'];
const town = createTileMap({ width: 3, height: 2, blocked: (column, row) => rows[row][column] === '#' });
// Give this to createSceneGraph as its walk.
const walk = createTileWalk({ town }, { alongTiles: true });
const points = walk('town', town.centreOf({ column: 0, row: 0 }), town.centreOf({ column: 2, row: 0 }));
console.log(points?.map(({ x, z }) => `${x} ${z}`).join(', ')); // => 0.5 0.5, 0.5 1.5, 2.5 1.5, 2.5 0.5
