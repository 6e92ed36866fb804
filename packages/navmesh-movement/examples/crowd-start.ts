import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';

const mesh = createNavMesh({ positions: [0, 0, 0, 20, 0, 0, 20, 0, 20, 0, 0, 20], polygons: [[0, 1, 2, 3]] });
const crowd = createCrowd(mesh);
crowd.events.on('arrived', ({ agent }) => console.log(`Agent ${agent.id} is there`));

const guard = crowd.add({ position: { x: 2, y: 0, z: 2 }, radius: 0.5, speed: 3.5 });
guard.moveTo({ x: 8, y: 0, z: 10 });
console.log(guard.status, guard.remainingDistance); // => moving 10

for (let frame = 0; frame < 240; frame++) crowd.update(1 / 60); // => Agent 1 is there
