import { bakeNavMesh } from '@tickwork/navmesh-movement/bake';
import { collectTriangles } from '@tickwork/navmesh-movement/three';
import { BoxGeometry, Group, Mesh } from 'three';

const floor = new Mesh(new BoxGeometry(20, 1, 20).translate(0, -0.5, 0));
const wall = new Mesh(new BoxGeometry(1, 6, 10));
const curtain = new Mesh(new BoxGeometry(0.1, 6, 20));
curtain.userData.passable = true;
const level = new Group().add(floor, wall, curtain);

const triangles = collectTriangles(level, { filter: (mesh) => !mesh.userData.passable });
const mesh = bakeNavMesh(triangles, { agentRadius: 0.5 });
const path = mesh.findPath({ x: -5, y: 0, z: 0 }, { x: 5, y: 0, z: 0 });
console.log(path.status, path.length > 14); // => complete true
