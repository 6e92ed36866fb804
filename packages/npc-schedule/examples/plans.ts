import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const clock = createClock({ start: { day: 1, hour: 5 } });
const at = (x: number) => ({ scene: 'town', position: { x, y: 0, z: 0 } }) as const;
const world = createNpcWorld({
  clock,
  map: createSceneGraph({ scenes: ['town'], doors: [] }),
  places: { bed: at(0), inn: at(10), bench: { ...at(20), capacity: 2 }, pond: at(30) },
  facts: { rain: false, hearts: 0 },
  seed: 7,
  dayStarts: '06:00',
  npcs: {
    ada: {
      home: 'bed',
      plans: [
        { name: 'rainy', when: { rain: true }, rows: [{ at: '09:00', go: 'inn' }] },
        { name: 'visit', days: ['sat'], when: { hearts: { atLeast: 6 } }, chance: 0.5, use: 'rainy' },
        {
          name: 'usual',
          rows: [
            { at: '09:00', go: ['bench', 'pond'], roam: 3, data: { line: 'hello' } },
            { at: '00:30', go: 'home' },
          ],
        },
      ],
    },
  },
});

clock.skipTo('10:00');
console.log(world.explain('ada').plan, world.where('ada').data); // => usual { line: 'hello' }

world.setFacts({ rain: true, hearts: 7 });
world.addErrand('ada', { go: 'pond', from: { day: 2, hour: 23 }, until: { day: 3, hour: 1 } });
clock.skipTo({ day: 2, hour: 10 });
console.log(world.explain('ada').plan, world.where('ada').place); // => rainy inn
clock.skipTo('23:30');
console.log(world.where('ada').place); // => pond
