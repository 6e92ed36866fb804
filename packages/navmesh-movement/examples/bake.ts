import { loadNavMesh } from '@tickwork/navmesh-movement';
import { bakeNavMesh } from '@tickwork/navmesh-movement/bake';

// A ramp, 4 m wide and 20 m long, that rises by 2 m.
const positions = [-2, 0, 0, 2, 0, 0, 2, 2, 20, -2, 2, 20];
const indices = [0, 2, 1, 0, 3, 2];

const baked = bakeNavMesh(
  { positions, indices },
  {
    agentRadius: 0.4,
    gates: { portcullis: { centre: { x: 0, y: 2, z: 10 }, size: { x: 4, y: 3, z: 0.2 } } },
    areas: { mud: { regions: { centre: { x: 0, y: 0, z: 3 }, size: { x: 4, y: 2, z: 2 } }, cost: 3 } },
  },
);

// Write this to a file, or post it from a worker. Loading it needs no baker.
const file = JSON.stringify(baked.save());
const mesh = loadNavMesh(JSON.parse(file));

console.log(mesh.nearest({ x: 0, y: 1.5, z: 15 })?.y.toFixed(2)); // => 1.50
mesh.close('portcullis');
console.log(mesh.findPath({ x: 0, y: 0, z: 1 }, { x: 0, y: 2, z: 19 }).status); // => partial
