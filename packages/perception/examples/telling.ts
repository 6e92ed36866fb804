import { createSenses } from '@tickwork/perception';

const forward = { x: 0, y: 0, z: 1 };
const tower = { id: 'tower', position: { x: 0, y: 0, z: 0 }, forward };
const gate = { id: 'gate', position: { x: 50, y: 0, z: 0 }, forward };
const lookout = createSenses({ sight: { range: 10 } });
const sentry = createSenses({ sight: { range: 10 } });

lookout.update(1, tower, [{ id: 'thief', position: { x: 0, y: 0, z: 8 } }]);
lookout.update(2, tower, []); // the thief slips away

sentry.tell(gate, lookout.recall('thief'));
console.log(sentry.recall('thief')?.age, sentry.canSense('thief')); // => 2 false
console.log(lookout.tell(tower, sentry.memories())); // => 0

sentry.tell(gate, { id: 'thief', position: { x: 30, y: 0, z: 5 } }); // a tripwire
console.log(sentry.recall('thief')?.age); // => 0
