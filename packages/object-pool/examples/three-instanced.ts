import { createPool } from '@tickwork/object-pool';
import { createPoolMesh } from '@tickwork/object-pool/three';
import { MeshBasicMaterial, Scene, SphereGeometry } from 'three';

const bullets = createPool({ create: () => ({ x: 0, z: 0 }) });
const drawn = createPoolMesh(bullets, {
  geometry: new SphereGeometry(0.1),
  material: new MeshBasicMaterial(),
  place: (bullet, transform) => transform.position.set(bullet.x, 1, bullet.z),
});
new Scene().add(drawn.mesh);

for (let i = 0; i < 500; i++) bullets.acquire().x = i;
drawn.update(); // once a frame
console.log(drawn.mesh.count); // => 500
