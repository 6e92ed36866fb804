import { createSenses } from '@tickwork/perception';
import { createEye, createOccluder, createSensesOverlay } from '@tickwork/perception/three';
import { Bone, BoxGeometry, Mesh, Scene } from 'three';

const head = new Bone();
const door = new Mesh(new BoxGeometry(1, 2, 0.1));
door.position.z = 2;
const scene = new Scene().add(head, door);

const eye = createEye(head, { forward: '+z', offset: { x: 0, y: 0.1, z: 0.1 } });
const walls = createOccluder(door);
const senses = createSenses({ sight: { range: 10, fieldOfView: 2 }, blocked: walls.blocked });
const overlay = createSensesOverlay(senses);
scene.add(overlay.object);

const thief = { id: 'thief', position: { x: 0, y: 0, z: 5 } };
function step(dt: number): boolean {
  senses.update(dt, eye.update(), [thief]);
  overlay.update(eye, senses.recall('thief')?.awareness);
  return senses.canSee('thief');
}
console.log(step(1 / 60)); // => false

door.position.x = 1;
door.updateMatrixWorld(); // rendering does this too
console.log(step(1 / 60)); // => true
