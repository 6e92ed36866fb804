import { createSenses } from '@tickwork/perception';

const senses = createSenses({
  sight: { range: 10, loseRange: 12, fieldOfView: Math.PI / 2 },
  alertRange: 2,
  blocked: (_from, to) => to.x > 3, // your raycast
});
const eye = { position: { x: 0, y: 1.6, z: 0 }, forward: { x: 0, y: 0, z: 1 } };
const thief = { id: 'thief', position: { x: 0, y: 1.6, z: 8 } };

senses.update(1 / 60, eye, [thief]);
console.log(senses.nearest()?.id); // => thief

thief.position.x = 4;
senses.update(1 / 60, eye, [thief]);
console.log(senses.explain(eye, thief)); // => blocked
console.log(senses.recall('thief')?.position); // => { x: 0, y: 1.6, z: 8 }
