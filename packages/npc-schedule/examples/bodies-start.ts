import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createBodies, createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const floor = { positions: [-9, 0, -9, 9, 0, -9, 9, 0, 9, -9, 0, 9], polygons: [[0, 1, 2, 3]] };
const meshes = { home: createNavMesh(floor), town: createNavMesh(floor) };
const clock = createClock({ start: '07:59' });
const world = createNpcWorld({
  clock,
  map: createSceneGraph({
    scenes: ['home', 'town'],
    doors: [{ from: 'home', to: 'town' }],
    walk: createMeshWalk(meshes),
  }),
  places: {
    bed: { scene: 'home', position: { x: 3, y: 0, z: 0 } },
    counter: { scene: 'town', position: { x: 0, y: 0, z: 6 }, facing: 2 },
  },
  npcs: { ben: { home: 'bed', schedule: [{ at: '08:00', go: 'counter', do: 'work' }] } },
});

const bodies = createBodies({
  world,
  scene: 'town',
  crowd: createCrowd(meshes.town),
  spawn: ({ id }) => console.log(`Make a model for ${id}`),
  remove: ({ id }) => console.log(`Drop the model of ${id}`),
});
for (let frame = 0; frame < 600; frame++) {
  clock.update(1 / 60);
  bodies.update(1 / 60); // => Make a model for ben
}
for (const { agent, moving } of bodies) console.log(agent.position.z.toFixed(1), agent.heading, moving); // => 6.0 2 false
bodies.dispose(); // => Drop the model of ben
