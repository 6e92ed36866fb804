import { createNavMesh, pointAlong } from '@tickwork/navmesh-movement';

const mesh = createNavMesh({ positions: [0, 0, 0, 9, 0, 0, 9, 0, 9, 0, 0, 9], polygons: [[0, 1, 2, 3]] });
const corner = { x: 0, y: 0, z: 0 };

const places = mesh.pointsNear(corner, 4, { spacing: 2 });
console.log(places.length, places[0]); // => 3 { x: 1, y: 0, z: 1 }

const path = mesh.findPath(corner, { x: 6, y: 0, z: 8 });
console.log(pointAlong(path.points, 5)); // => { x: 3, y: 0, z: 4 }
