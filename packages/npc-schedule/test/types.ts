// Compiled against the installed package by the install check, and never run.
import {
  createNpcWorld,
  type NpcDefinition,
  type NpcWorld,
  type NpcWorldOptions,
  type Row,
} from '@tickwork/npc-schedule';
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

const town = { ...base, places, facts: { rain: false, hearts: 0 } };
const planned = createNpcWorld({
  ...town,
  seed: 7,
  dayStarts: '06:00',
  plans: { fair: { dates: [13], rows: [{ at: '10:00', go: 'counter' }] } },
  festivals: { wedding: { npcs: ['ada'], go: 'bed', from: { day: 2 }, until: { day: 3 } } },
  npcs: {
    ada: {
      home: 'bed',
      ownFacts: { hearts: 2 },
      plans: [
        'fair',
        {
          name: 'rainy',
          when: { anyOf: [{ rain: true }, { not: { hearts: 1 } }] },
          rows: [{ at: '09:00', go: ['counter', 'home'], roam: 3, data: { line: 'hello' } }],
        },
        { name: 'visit', when: { hearts: { atLeast: 6 } }, use: 'rainy' },
      ],
    },
    ben: { home: 'bed', schedule: [{ at: '09:00', go: ['bed', 'counter'], when: { hearts: { not: 1 } } }] },
  },
});
createNpcWorld({ ...town, npcs: { a: { home: 'bed', plans: [{ name: 'b', rows: fromFile }] } } });
const mixed = [
  { at: '09:00', go: ['bed', 'counter'] },
  { at: '10:00', go: 'countre' },
] as const;
// @ts-expect-error a misspelt place beside a choice
createNpcWorld({ ...town, npcs: { a: { home: 'bed', schedule: mixed } } });
planned.addFact('quest', 0).setFacts({ quest: 1, rain: true }, 'ada');
planned.addErrand(['ada'], { go: planned.addPlace('well', { scene: 'town', position }), until: { day: 2 } });
planned.explain('ada').inForce?.row.go.toUpperCase();
// @ts-expect-error a misspelt fact
planned.setFacts({ rian: true });
// @ts-expect-error a misspelt place of an errand
planned.addErrand('ada', { go: ['bed', 'countre'], until: { day: 2 } });
// @ts-expect-error a misspelt plan
createNpcWorld({ ...town, npcs: { a: { home: 'bed', plans: [{ name: 'b', use: 'c' }] } } });
// @ts-expect-error a misspelt fact of a plan
createNpcWorld({ ...town, npcs: { a: { home: 'bed', plans: [{ name: 'b', when: { rian: true } }] } } });
// @ts-expect-error a misspelt place in a plan
createNpcWorld({ ...town, plans: { b: { rows: [{ at: '09:00', go: ['bde'] }] } }, npcs: {} });
// @ts-expect-error a bound on what is no number
createNpcWorld({ ...town, plans: { b: { when: { rain: { atLeast: 1 } } } }, npcs: {} });

declare const narrow: NpcDefinition<'bed', 'counter'>;
declare const options: NpcWorldOptions;
declare const named: NpcWorld<'ada', 'bed', 'town'>;
export const widened: [NpcDefinition, NpcWorld, NpcWorld] = [narrow, named, createNpcWorld(options)];
declare const loaded: Record<'ada', NpcDefinition>;
createNpcWorld({ ...town, npcs: loaded }).add('ben', loaded.ada);
