import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';

const mesh = createNavMesh({ positions: [0, 0, 0, 20, 0, 0, 20, 0, 20, 0, 0, 20], polygons: [[0, 1, 2, 3]] });
const crowd = createCrowd(mesh);
const hen = crowd.add({ position: { x: 10, y: 0, z: 10 }, speed: 1 });
hen.wander({ radius: 5, rest: [0.5, 2], seed: 42 });
crowd.update(3);

const file = JSON.stringify({ gates: mesh.saveState(), crowd: crowd.save() });

const saved = JSON.parse(file);
const loaded = createCrowd(mesh);
mesh.restoreState(saved.gates);
loaded.restore(saved.crowd);

crowd.update(10);
for (let frame = 0; frame < 1440; frame++) loaded.update(1 / 144);
console.log(loaded.get(hen.id)?.position.x === hen.position.x); // => true
