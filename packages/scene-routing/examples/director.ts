import { createSceneDirector, createSceneGraph } from '@tickwork/scene-routing';

const map = createSceneGraph({
  scenes: ['home', 'farm', 'mine'],
  doors: [
    { id: 'porch', from: 'home', to: 'farm', toAt: { x: 4, y: 0, z: 2 } },
    { id: 'shaft', from: 'farm', to: 'mine' },
  ],
});
const director = createSceneDirector({
  map,
  async load(scene) {
    if (scene === 'mine') throw new Error('offline');
    return { title: `The ${scene}` };
  },
  enter: (level, { position }) => console.log(`${level.title} at x = ${position?.x ?? 0}`),
  unload: (level) => console.log(`${level.title} is freed`),
});

await director.go('home'); // => The home at x = 0
await director.cross('porch');
// => The farm at x = 4
// => The home is freed
const { status } = await director.cross('shaft');
console.log(status, director.current); // => failed farm
