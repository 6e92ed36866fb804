import { createNavMesh } from '@tickwork/navmesh-movement';

// An L-shaped corridor of two rectangles.
const mesh = createNavMesh({
  positions: [0, 0, 0, 10, 0, 0, 10, 0, 2, 0, 0, 2, 8, 0, 2, 10, 0, 9, 8, 0, 9],
  polygons: [
    [0, 1, 2, 3],
    [4, 2, 5, 6],
  ],
});
const path = mesh.findPath({ x: 1, y: 0, z: 1 }, { x: 9, y: 0, z: 8 });
console.log(path.status, path.points[1]); // => complete { x: 8, y: 0, z: 2 }
