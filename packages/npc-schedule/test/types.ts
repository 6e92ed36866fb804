// Compiled against the installed package by the install check, and never run.
import { createNpcWorld, type Row } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const position = { x: 0, y: 0, z: 0 };
const base = { clock: createClock(), map: createSceneGraph({ scenes: ['home', 'town'], doors: [] }) };
const places = { bed: { scene: 'home', position }, counter: { scene: 'town', position } } as const;
declare const fromFile: Row[];

const world = createNpcWorld({
  ...base,
  places,
  facts: { rain: false, mood: 'calm' },
  npcs: {
    ben: {
      home: 'bed',
      schedule: [
        { at: '08:00', go: 'counter', when: { rain: true } },
        { at: '20:00', go: 'offstage' },
      ],
    },
    ada: { home: 'counter' },
  },
});
world.setFact('rain', true);
world.setFact('mood', 'cross');
world.reschedule('ada', fromFile);
world.where(world.add('guest', { home: 'bed', schedule: [{ by: '09:00', go: 'counter' }] }));
createNpcWorld({ ...base, places, npcs: { ben: { home: 'bed', schedule: fromFile } } });

// @ts-expect-error a misspelt NPC
world.where('bne');
// @ts-expect-error a misspelt fact
world.setFact('rian', true);
// @ts-expect-error a fact of the wrong type
world.setFact('rain', 1);
// @ts-expect-error a misspelt scene
world.watch('twon', {});
// @ts-expect-error a misspelt event
world.events.on('arived', () => {});
// @ts-expect-error a misspelt place
world.reschedule('ben', [{ at: '08:00', go: 'countre' }]);
createNpcWorld({
  ...base,
  places,
  // @ts-expect-error a misspelt place in a row
  npcs: { ben: { home: 'bed', schedule: [{ at: '08:00', go: 'countre' }] } },
});
// @ts-expect-error a misspelt home
createNpcWorld({ ...base, places, npcs: { ben: { home: 'bde' } } });
// @ts-expect-error a misspelt scene of a place
createNpcWorld({ ...base, places: { bed: { scene: 'hoem', position } }, npcs: {} });
