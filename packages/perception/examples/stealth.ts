import { createSenses } from '@tickwork/perception';

const senses = createSenses({
  sight: { range: 15, fieldOfView: 2 },
  hearing: { range: 10, muffle: (_from, to) => (to.z < 0 ? 0.5 : 1) }, // a door behind the guard
  awareness: { rise: 1, decay: 0.25 },
  tags: ['intruder'],
});
senses.events.on('noticed', ({ id, by }) => console.log(`Noticed ${id} by ${by}`));

const eye = { position: { x: 0, y: 0, z: 0 }, forward: { x: 0, y: 0, z: 1 } };
console.log(senses.hear(eye, { id: 'vase', position: { x: 0, y: 0, z: -5 }, loudness: 2 })); // => 0.5

const thief = { id: 'thief', position: { x: 0, y: 0, z: 9 }, tags: ['intruder'], visibility: 0.5 };
senses.update(1, eye, [thief]);
console.log(senses.canSee('thief'), senses.recall('thief')?.awareness); // => true 0.5
senses.update(1, eye, [thief]); // => Noticed thief by sight
