import { createSceneGraph } from '@tickwork/scene-routing';

const at = (x: number, z: number) => ({ x, y: 0, z });
const map = createSceneGraph({
  scenes: ['street', 'shop'],
  doors: [
    { id: 'front', from: 'street', to: 'shop', fromAt: at(0, 0), toAt: at(0, 0) },
    { id: 'back', from: 'street', to: 'shop', fromAt: at(20, 0), toAt: at(0, 8), key: 'staff' },
  ],
  walk: (_scene, from, to) => [from, at(to.x, from.z), to], // a game would ask the scene's navmesh
});

const alley = { scene: 'street', position: at(18, 0) } as const;
const counter = { scene: 'shop', position: at(0, 5) } as const;
for (const keys of [[], ['staff']]) {
  const route = map.route(alley, counter, { keys });
  if (route.status === 'found') console.log(`${route.doors[0].id}: ${route.legs.map((leg) => leg.length)}`);
}
// => front: 18,5
// => back: 2,3
