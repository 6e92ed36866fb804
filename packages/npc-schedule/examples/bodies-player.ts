import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createBodies } from '@tickwork/npc-schedule/bodies';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const clock = createClock();
const world = createNpcWorld({
  clock,
  map: createSceneGraph({ scenes: ['town'], doors: [] }),
  places: { counter: { scene: 'town', position: { x: 0, y: 0, z: 0 }, facing: 0 } },
  npcs: { ben: { home: 'counter' } },
});
const mesh = createNavMesh({ positions: [-9, 0, -9, 9, 0, -9, 9, 0, 9, -9, 0, 9], polygons: [[0, 1, 2, 3]] });

// #region talk
const crowd = createCrowd(mesh);
const player = crowd.add({ position: { x: 1, y: 0, z: 0 }, radius: 0.3 });
const bodies = createBodies({ world, scene: 'town', crowd });
function step(dt: number): void {
  clock.update(dt);
  bodies.update(dt); // moves the player too
}

clock.pause('talk');
world.hold('ben', 'talk');
bodies.get('ben')?.face(player.position);
step(0.25);
console.log(bodies.get('ben')?.agent.heading.toFixed(2)); // => 1.57

world.release('ben', 'talk');
clock.resume('talk');
step(0.25);
step(0.25);
console.log(bodies.get('ben')?.agent.heading); // => 0
// #endregion talk
