import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const clock = createClock({ start: { day: 1, hour: 6 } });
const map = createSceneGraph({ scenes: ['home', 'town'], doors: [{ id: 'gate', from: 'home', to: 'town' }] });
const world = createNpcWorld({
  clock,
  map,
  facts: { rain: false },
  places: {
    bed: { scene: 'home', position: { x: 15, y: 0, z: 0 } },
    stall: { scene: 'town', position: { x: 0, y: 0, z: 30 } },
  },
  npcs: {
    ada: { home: 'bed', schedule: [{ by: '09:00', until: '17:00', go: 'stall', when: { rain: false } }] },
  },
});

// #region commands
clock.skipTo('08:35');
world.hold('ada', 'talk');
clock.skip({ minutes: 10 });
world.release('ada', 'talk');
console.log(world.explain('ada').late); // => 10

map.close('gate');
console.log(world.where('ada').status, world.explain('ada').blockedBy); // => blocked [ 'gate' ]
world.setFact('rain', true);
console.log(world.where('ada').place); // => bed
// #endregion commands

// #region saving
const file = JSON.stringify({ clock: clock.save(), map: map.save(), world: world.save() });

const saved = JSON.parse(file);
clock.restore(saved.clock);
map.restore(saved.map);
console.log(world.restore(saved.world)); // => { replanned: [], dropped: [] }
// #endregion saving
