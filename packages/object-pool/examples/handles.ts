import { createPool } from '@tickwork/object-pool';

const missiles = createPool({ create: () => ({ fuel: 1 }), max: 1, whenFull: 'recycle-oldest' });

const tracked = missiles.handleOf(missiles.acquire());
console.log(missiles.resolve(tracked)); // => { fuel: 1 }
missiles.acquire(); // the same object, in a new life
console.log(missiles.resolve(tracked)); // => undefined
