import { createAgentEye, createSenses } from '@tickwork/perception';

// A crowd's agents fit, as does anything else with a position and a forward.
const guard = { position: { x: 0, y: 0, z: 0 }, forward: { x: 0, y: 0, z: 1 } };
const thief = { position: { x: 0, y: 0, z: 20 }, forward: { x: 0, y: 0, z: -1 } };

const eye = createAgentEye(guard, { height: 1.6 });
const targets = [createAgentEye(thief, { height: 1, id: 'thief' })];
const senses = createSenses({ sight: { range: 10, fieldOfView: 2 } });

thief.position.z = 8;
senses.update(1 / 60, eye, targets);
console.log(senses.recall('thief')?.position); // => { x: 0, y: 1, z: 8 }
