import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { at } from './village';

const place = (x, rest = {}) => ({ scene: 'town', position: at(x), ...rest });

/** The options of a town of one scene, at 05:00 on its first Monday. Days start at 06:00. */
export function townOptions(npcs, { walk = undefined, ...rest } = {}) {
  return {
    clock: createClock({ start: { day: 1, hour: 5 } }),
    map: createSceneGraph({ scenes: ['town'], doors: [], walk }),
    places: {
      bed: place(0, { capacity: 99 }),
      inn: place(10),
      bench: place(20, { capacity: 2 }),
      pond: place(30),
      pew: place(40, { spots: [{ position: at(41), facing: 1 }, { position: at(42) }] }),
    },
    facts: { rain: false, hearts: 0, sky: 'blue' },
    dayStarts: '06:00',
    npcs: Object.fromEntries(
      Object.entries<object>(npcs).map(([name, npc]) => [name, { home: 'bed', ...npc }]),
    ),
    ...rest,
  };
}

export function town(npcs, rest = {}) {
  const options = townOptions(npcs, rest);
  const { clock } = options;
  const world = createNpcWorld(options);
  const log = [];
  world.events.onAny((name, { npc, place }) => log.push(`${npc} ${name} ${place}`));
  const save = () => JSON.parse(JSON.stringify({ clock: clock.save(), world: world.save() }));
  const load = (saved) => {
    clock.restore(saved.clock);
    return world.restore(saved.world);
  };
  return { clock, world, log, save, load };
}

export const to = (go, rest = {}) => [{ at: '09:00', go, ...rest }];
