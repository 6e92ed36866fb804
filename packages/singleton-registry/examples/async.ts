import { createRegistry, defineSingleton } from '@tickwork/singleton-registry';

const Assets = defineSingleton('assets', async () => ({ hero: 'hero.glb' }));
const Hero = defineSingleton('hero', async (get) => ({ model: (await get(Assets)).hero }));

const registry = createRegistry();
const hero = await registry.get(Hero);
console.log(hero.model); // => hero.glb
