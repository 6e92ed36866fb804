import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { bindAgent, collectTriangles } from '@tickwork/navmesh-movement/three';
import { Mesh, Object3D, PlaneGeometry } from 'three';

const floor = new Mesh(new PlaneGeometry(20, 20).rotateX(-Math.PI / 2));
const crowd = createCrowd(createNavMesh(collectTriangles(floor)));
const agent = crowd.add({ position: { x: 0, y: 0, z: 0 } });
const model = new Object3D();
const binding = bindAgent(agent, model);

agent.moveTo({ x: 5, y: 0, z: 0 });
for (let step = 0; step < 300; step++) {
  binding.remember(); // before each fixed step
  crowd.update(1 / 60);
}
binding.update(0.5); // once a frame, with the loop's alpha
console.log(Math.round(model.position.x)); // => 5
