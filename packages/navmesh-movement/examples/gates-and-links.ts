import { createNavMesh } from '@tickwork/navmesh-movement';

// A hall, a doorway and a yard in a row, and a window that leads out of the hall.
const mesh = createNavMesh({
  positions: [0, 4, 5, 9].flatMap((x) => [x, 0, 0, x, 0, 4]),
  polygons: [0, 2, 4].map((i) => [i, i + 1, i + 3, i + 2]),
  gates: { door: [1] },
  areas: { lawn: { polygons: [2], cost: 2 } },
  links: [{ name: 'window', from: { x: 3, y: 0, z: 4 }, to: { x: 6, y: 0, z: 4 }, oneWay: true, cost: 5 }],
});
const hall = { x: 1, y: 0, z: 1 };
const yard = { x: 8, y: 0, z: 1 };

mesh.close('door');
console.log(mesh.findPath(hall, yard).links); // => [ { name: 'window', index: 1 } ]
console.log(mesh.findPath(yard, hall).status); // => partial
console.log(mesh.findPath(yard, hall, { closedGates: 'wait' }).closedGates); // => [ 'door' ]
