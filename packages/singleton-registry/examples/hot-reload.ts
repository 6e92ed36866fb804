import { defineSingleton, globalRegistry } from '@tickwork/singleton-registry';

// A hot reload runs a module again, which defines its singletons again.
const runModule = () => globalRegistry().get(defineSingleton('my-game/music', () => ({ track: 1 })));

runModule().track = 7;
console.log(runModule().track); // => 7
await globalRegistry().dispose();
console.log(runModule().track); // => 1
