// An NPC world with plans, seats, strolls, errands and festivals, and with facts and places that came as it ran. Keyed alarms too.
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { at, watchWorld } from '../scenery';

const place = (x, rest = {}) => ({ scene: 'town', position: at(x), ...rest });
const day = (go, rest = {}) => [
  { at: '09:00', go, ...rest },
  { at: '00:30', go: 'home' },
];

function setUp(seed) {
  const clock = createClock({ start: '05:00' });
  const sitter = { home: 'bed', plans: [{ name: 'pray', rows: day(['pew', 'pond']) }] };
  const world = createNpcWorld({
    clock,
    map: createSceneGraph({ scenes: ['town'], doors: [] }),
    seed,
    dayStarts: '06:00',
    facts: { rain: false, hearts: 0 },
    places: {
      bed: place(0, { capacity: 20 }),
      inn: place(10),
      shed: place(15),
      pond: place(30),
      pew: place(20, { spots: [{ position: at(21), facing: 1 }, { position: at(22) }] }),
    },
    plans: { rainy: { when: { rain: true }, rows: day('inn') } },
    festivals: {
      wedding: { go: 'pew', from: { day: 1, hour: 14 }, until: { day: 1, hour: 15 } },
      fair: { go: 'pond', npcs: ['ada'], from: { day: 1, hour: 17 }, until: { day: 1, hour: 18 } },
    },
    npcs: {
      ada: {
        home: 'bed',
        plans: ['rainy', { name: 'usual', rows: day('pond', { roam: 3, data: { line: 'Hi' } }) }],
      },
      ben: sitter,
      cy: sitter,
      di: sitter,
      eve: {
        home: 'bed',
        ownFacts: { hearts: 7 },
        plans: [{ name: 'visit', when: { hearts: { atLeast: 6 } }, chance: 0.9, rows: day('shed') }],
      },
      flo: { home: 'bed', plans: ['rainy'] },
      gus: { home: 'bed' },
    },
  });
  return { clock, world };
}

export function write() {
  const { clock, world } = setUp(7);
  clock.onAlarm('crop', () => {});
  for (const key of [7, '7']) clock.setKeyedAlarm('crop', key, { days: 3 }, { key });
  clock.skipTo('09:40');
  world.setFacts({ rain: true, hearts: 2 });
  world.setFact('hearts', 9, 'ben');
  world.addFact('quest', 'begun');
  world.addPlace('well', place(40, { capacity: 3, facing: 2 }));
  world.removePlace('shed');
  world.add('hal', { home: 'well', plans: [{ name: 'quest', when: { quest: 'begun' }, use: 'rainy' }] });
  world.reschedule('gus', { plans: [{ name: 'new', rows: day('well', { roam: 2 }) }] });
  world.cancelErrand(world.addErrand('flo', { go: 'inn', until: { day: 2 } }));
  world.addErrand(['di', 'eve'], { go: 'well', do: 'draw', data: [1], until: { day: 1, hour: 12 } });
  world.addErrand('ben', { go: ['inn', 'pond'], from: { day: 1, hour: 23 }, until: { day: 2, hour: 1 } });
  world.cancelErrand('wedding');
  clock.update(3.3);
  // On to a moment at which Ada strolls.
  while (world.motion('ada').points.length < 2) clock.update(0.1);
  return { clock: clock.save(), world: world.save() };
}

export function read(saved) {
  const { clock, world } = setUp(1);
  clock.onAlarm('crop', () => {});
  clock.restore(saved.clock);
  return {
    result: world.restore(saved.world),
    alarms: [7, '7'].map((key) => clock.findAlarm('crop', key)),
    facts: [world.fact('quest'), ...world.npcs.map((npc) => world.fact('hearts', npc))],
    nextErrand: world.addErrand('flo', { go: 'pond', until: { day: 1, hour: 11 } }),
    ...watchWorld({ clock, world }, () => world.resetSchedule('gus'), 26),
  };
}
