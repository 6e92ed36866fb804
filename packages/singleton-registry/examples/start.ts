import { createRegistry, defineSingleton } from '@tickwork/singleton-registry';

const Settings = defineSingleton('settings', () => ({ volume: 0.8 }));
const Audio = defineSingleton('audio', (get) => ({ volume: get(Settings).volume }), {
  dispose: () => console.log('audio closed'),
});

const registry = createRegistry();
console.log(registry.get(Audio).volume); // => 0.8
await registry.dispose(); // => audio closed
