import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

export const at = (x, z = 0) => ({ x, y: 0, z });

export const doors = [
  { id: 'porch', from: 'home', to: 'farm', fromAt: at(10), toAt: at(0) },
  { id: 'gate', from: 'farm', to: 'town', fromAt: at(20), toAt: at(0) },
];

export const places = {
  bed: { scene: 'home', position: at(0), facing: 1 },
  field: { scene: 'farm', position: at(5) },
  counter: { scene: 'town', position: at(10), facing: 2 },
  bus: { scene: 'town', position: at(0, 5), offstage: true },
};

/** Ben walks a metre a minute: 10 to the porch, 20 more to the gate, and 10 more to the counter. */
export function village(
  schedule,
  {
    start = { day: 1, hour: 6 },
    calendar = undefined,
    map: mapOptions = {},
    ben = {},
    npcs = {},
    ...content
  } = {},
) {
  const clock = createClock({ start, calendar });
  const map = createSceneGraph({ scenes: ['home', 'farm', 'town'], doors, ...mapOptions });
  const world = createNpcWorld({
    clock,
    map,
    places,
    facts: { rain: false },
    npcs: { ben: { home: 'bed', speed: 1, schedule, ...ben }, ...npcs },
    ...content,
  });
  const log = [];
  world.events.onAny((name, { minutes, place, scene }) =>
    log.push(`${clock.calendar.formatTime(minutes)} ${name} ${name === 'changedScene' ? scene : place}`),
  );
  return {
    clock,
    map,
    world,
    /** The events since the last call. */
    take: () => log.splice(0),
    /** Skips to a time, if one is given, and says where Ben is. */
    ben(time?) {
      if (time) clock.skipTo(time);
      const { status, scene, position } = world.where('ben');
      return `${status} ${scene} ${Number(position.x.toFixed(6))}`;
    },
    save: () => JSON.parse(JSON.stringify({ clock: clock.save(), map: map.save(), world: world.save() })),
    load(saved) {
      clock.restore(saved.clock);
      map.restore(saved.map);
      return world.restore(saved.world);
    },
  };
}

export const workday = [
  { at: '08:00', go: 'counter', do: 'work' },
  { at: '18:00', go: 'bed', do: 'sleep' },
];
