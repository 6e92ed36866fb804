// A clock, a scene graph and an NPC world without plans, with an NPC in every state.
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { at, watchWorld } from '../scenery';

const worker = (go, rest = {}) => ({
  home: 'bed',
  schedule: [
    { at: '08:00', go, do: 'work' },
    { at: '10:00', until: '11:00', go: 'inn', do: 'shelter', when: { rain: true }, priority: 1 },
    { by: '19:00', go: 'bed', do: 'sleep' },
  ],
  ...rest,
});

function setUp() {
  const clock = createClock({ start: '07:00' });
  const map = createSceneGraph({
    scenes: ['home', 'farm', 'town', 'cellar'],
    doors: [
      { from: 'home', to: 'farm', fromAt: at(10), toAt: at(0) },
      { id: 'gate', from: 'farm', to: 'town', fromAt: at(30, 5), toAt: at(0), cost: 2 },
      { id: 'staff door', from: 'home', to: 'town', fromAt: at(0, 6), toAt: at(40), key: 'staff' },
      { id: 'hatch', from: 'farm', to: 'cellar', fromAt: at(3), toAt: at(0) },
      { from: 'town', to: 'cellar', fromAt: at(9), toAt: at(5), oneWay: true },
    ],
    walk: (_, from, to) => [from, at(to.x, from.z), to],
  });
  const world = createNpcWorld({
    clock,
    map,
    facts: { rain: false, hearts: 0, sky: 'blue' },
    places: {
      bed: { scene: 'home', position: at(0), capacity: 20 },
      field: { scene: 'farm', position: at(2, 1), facing: 1 },
      counter: { scene: 'town', position: at(12, 7) },
      inn: { scene: 'town', position: at(25, -4), capacity: 20 },
      vault: { scene: 'cellar', position: at(4, 4) },
      bus: { scene: 'home', position: at(3), offstage: true },
    },
    npcs: {
      walker: worker('counter'),
      keyed: worker('counter', { keys: ['staff'], speed: 0.5 }),
      arrived: worker('field'),
      blocked: worker('vault'),
      away: worker('bus'),
      held: worker('counter'),
      puppet: worker('counter'),
      moved: worker('counter'),
      gone: worker('counter'),
      late: { home: 'bed', schedule: [{ by: '08:40', go: 'counter' }] },
    },
  });
  return { clock, map, world };
}

export function write() {
  const { clock, map, world } = setUp();
  map.close('hatch');
  map.close(map.doors[4].id);
  world.hold('late');
  clock.skipTo('08:10');
  world.release('late');
  for (const reason of ['talk', 'cutscene']) world.hold('held', reason);
  world.takeOver('puppet');
  world.remove('gone');
  world.add('guest', worker('inn', { speed: 2, keys: ['staff'] }));
  world.reschedule('moved', [{ at: '08:00', go: 'inn', days: ['monday'], seasons: ['spring'], dates: [1] }]);
  world.setFact('rain', true);
  world.setFact('hearts', 2.5);
  world.setFact('sky', 'grey');
  clock.update(7.3);
  return { clock: clock.save(), map: map.save(), world: world.save() };
}

export function read(saved) {
  const { clock, map, world } = setUp();
  clock.restore(saved.clock);
  const results = [map.restore(saved.map), world.restore(saved.world)];
  const open = map.doors.map(({ id }) => map.isOpen(id));
  const meddle = () => {
    map.open('hatch');
    for (const reason of ['talk', 'cutscene']) world.release('held', reason);
    world.giveBack('puppet');
  };
  const facts = ['rain', 'hearts', 'sky'].map((name) => world.fact(name));
  return { results, open, facts, ...watchWorld({ clock, world }, meddle, 24) };
}
