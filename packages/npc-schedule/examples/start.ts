import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const clock = createClock({ start: { day: 1, hour: 6 } });
const world = createNpcWorld({
  clock,
  map: createSceneGraph({ scenes: ['home', 'town'], doors: [{ from: 'home', to: 'town' }] }),
  places: {
    bed: { scene: 'home', position: { x: 3, y: 0, z: 0 } },
    counter: { scene: 'town', position: { x: 0, y: 0, z: 27 } },
  },
  npcs: { ben: { home: 'bed', speed: 1.5, schedule: [{ at: '08:00', go: 'counter', do: 'work' }] } },
});
world.events.on('arrived', ({ npc, place }) => console.log(`${npc} is at the ${place}`));

clock.skipTo('08:10'); // or clock.update(dt) each frame: the outcome is the same
console.log(world.where('ben').position); // => { x: 0, y: 0, z: 12 }
clock.skipTo('09:00'); // => ben is at the counter
