import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createCalendar, createClock } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const SCENES = ['s0', 's1', 's2', 's3'];
const PLACES = ['p0', 'p1', 'p2', 'p3', 'p4'];
const NPCS = ['ada', 'ben', 'cy'];
/** Two days of four hours. */
const END = 480;

const scene = fc.constantFrom(...SCENES);
const point = fc.record({
  x: fc.integer({ min: -9, max: 9 }),
  y: fc.constant(0),
  z: fc.integer({ min: -9, max: 9 }),
});
const time = fc.tuple(fc.nat(4), fc.constantFrom('00', '10', '30', '45')).map((parts) => parts.join(':'));
const when = fc.oneof(
  fc.record({ rain: fc.boolean() }),
  fc.constantFrom(
    { hearts: { atLeast: 2 } },
    { anyOf: [{ rain: true }, { hearts: { oneOf: [0, 3] } }] },
    { not: { hearts: { atMost: 1 } } },
  ),
);
const go = fc.oneof(
  fc.constantFrom(...PLACES, 'offstage'),
  fc.shuffledSubarray(PLACES, { minLength: 1, maxLength: 3 }),
);
const options = {
  until: time,
  do: fc.constantFrom('x', 'y'),
  days: fc.constantFrom(['monday'], ['tuesday']),
  years: fc.constantFrom([1], { atLeast: 2 }),
  when,
  priority: fc.nat(1),
  roam: fc.constantFrom(1, 4),
  data: fc.constantFrom('a', { line: 'b' }),
};
const row = fc
  .tuple(fc.constantFrom('at', 'by'), time, go, fc.record(options, { requiredKeys: [] }))
  .map(([kind, when, go, rest]) => ({ [kind]: when, go, ...rest }));
const rows = fc.array(row, { minLength: 2, maxLength: 5 });
const plan = fc.record(
  { when, chance: fc.constant(0.5), days: options.days, rows },
  { requiredKeys: ['rows'] },
);
const plans = fc
  .tuple(plan, plan)
  .map(([a, b]) => [
    { name: 'lucky', chance: 0.5, use: 'b' },
    { name: 'a', ...a },
    'shared',
    { name: 'b', ...b },
  ]);
const npc = fc.record({
  // p3 is nobody's home, so that it can be pulled down.
  home: fc.constantFrom(...PLACES.filter((name) => name !== 'p3')),
  plans: fc.option(plans, { nil: undefined, freq: 3 }),
  ownFacts: fc.constantFrom(undefined, { hearts: 2 }),
  speed: fc.constantFrom(0.7, 1, 2.3),
  keys: fc.subarray(['key']),
  schedule: fc.array(row, { minLength: 3, maxLength: 7 }),
});
const door = fc.record({
  fromAt: point,
  toAt: point,
  oneWay: fc.constantFrom(false, false, false, true),
  key: fc.constantFrom(undefined, undefined, 'key'),
});
const command = fc.record({
  kind: fc.constantFrom(
    'hold',
    'release',
    'rain',
    'lock',
    'lock',
    'take',
    'reschedule',
    'visit',
    'rebuild',
    'facts',
    'befriend',
    'errand',
    'cancel',
    'build',
    'reset',
    'lead',
    'choose',
    'learn',
  ),
  go,
  // In eighths of a minute, and often on the ten minutes, when rows start.
  at: fc
    .oneof(
      fc.integer({ min: 1, max: END * 8 }),
      fc.integer({ min: 1, max: END / 10 }).map((tens) => tens * 80),
    )
    .map((eighths) => eighths / 8),
  who: fc.constantFrom(...NPCS),
  door: fc.nat(4),
  spot: fc.record({ scene, position: point }),
  npc,
});
const games = fc.record({
  doors: fc.array(door, { minLength: 5, maxLength: 5 }),
  places: fc.record(
    Object.fromEntries(
      PLACES.map((name) => [
        name,
        fc.record({
          scene,
          position: point,
          offstage: fc.constant(name === 'p4'),
          capacity: fc.constantFrom(1, 2),
          spots: fc.array(fc.record({ position: point }), { maxLength: 1 }),
        }),
      ]),
    ),
  ),
  npcs: fc.record(Object.fromEntries(NPCS.map((name) => [name, npc]))),
  seed: fc.nat(),
  dayStarts: fc.constantFrom('00:00', '01:00'),
  shared: plan,
  commands: fc.array(command, { minLength: 20, maxLength: 50 }),
  cuts: fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 }),
});

function obey({ world, map, clock }, { kind, who, door, spot, npc, go }) {
  const saved = () => world.save().more;
  if (kind === 'facts') world.setFacts({ rain: door > 1, hearts: door });
  if (kind === 'befriend') world.setFact('hearts', door, who);
  if (kind === 'learn' && saved().addedFacts.length === 0) world.addFact('quest', door);
  if (kind === 'errand') {
    const [from, until] = [0, 40].map((minutes) => ({ totalMinutes: clock.minutes + 10 * door + minutes }));
    world.addErrand(door % 2 ? NPCS : who, { go, from, until, roam: door, data: door });
  }
  if (kind === 'cancel') world.cancelErrand(saved().errands?.lastId || 'fair');
  if (kind === 'build') world[saved().places[0]?.[1] === null ? 'addPlace' : 'removePlace']('p3', spot);
  if (kind === 'reset') world.resetSchedule(who);
  if (kind === 'choose') world.choosePlan(who);
  if (kind === 'lead' && world.where(who).status === 'taken-over') world.setPosition(who, spot);
  if (kind === 'hold' || kind === 'release') world[kind](who, 'talk');
  if (kind === 'rain') world.setFact('rain', !world.fact('rain'));
  if (kind === 'lock') map[map.isOpen(`d${door}`) ? 'close' : 'open'](`d${door}`);
  if (kind === 'take') world[world.where(who).status === 'taken-over' ? 'giveBack' : 'takeOver'](who, spot);
  if (kind === 'reschedule') world.reschedule(who, npc.plans ? npc : npc.schedule);
  if (kind === 'rebuild') map.invalidate(spot.scene);
  if (kind === 'visit') world[world.npcs.includes('bo') ? 'remove' : 'add']('bo', npc);
}

/** Builds a game afresh. Its commands are alarms, so that they come at the same game times however time passes. */
function build({ doors, places, npcs, commands, seed, dayStarts, shared }, log) {
  const clock = createClock({ calendar: createCalendar({ hoursPerDay: 4 }), start: { day: 1, hour: 0 } });
  const map = createSceneGraph({
    scenes: SCENES,
    doors: doors.map((each, i) => ({
      ...each,
      id: `d${i}`,
      from: SCENES[i % 4],
      to: SCENES[(i + (i < 4 ? 1 : 2)) % 4],
    })),
    walk: (_, from, to) => [from, { x: to.x / 3, y: 0, z: from.z }, to],
  });
  const festivals = {
    fair: { go: 'p1', roam: 2, from: { totalMinutes: 300 }, until: { totalMinutes: 330 } },
  };
  const content = {
    places,
    npcs,
    seed,
    dayStarts,
    festivals,
    plans: { shared },
    facts: { rain: false, hearts: 0 },
  };
  const game = { clock, map, world: createNpcWorld({ clock, map, ...content }) };
  game.world.events.onAny((name, payload) => log.push([name, payload]));
  // Commands also come from listeners and timers.
  game.world.events.on('missed', ({ npc }) => game.world.release(npc, 'talk'));
  clock.every({ minutes: 90 }, () => obey(game, { kind: 'rain' }));
  for (const [index, each] of commands.entries()) {
    clock.setAlarm(`c${index}`, { minutes: each.at });
    clock.onAlarm(`c${index}`, () => obey(game, each));
  }
  return game;
}

const saveOf = ({ clock, map, world }) =>
  JSON.parse(JSON.stringify([clock.save(), map.save(), world.save()]));

function skipped(content) {
  const log = [];
  const game = build(content, log);
  game.clock.skip({ minutes: END });
  return { log, save: saveOf(game) };
}

/** Small steps at changing speeds, with every scene watched and everyone asked about. */
function watched(content) {
  const log = [];
  const game = build(content, log);
  const { clock, world } = game;
  const present = new Map();
  for (const name of SCENES)
    world.watch(name, {
      enter: ({ id }) => present.set(id, name),
      leave: ({ id }) => present.get(id) === name && present.delete(id),
    });
  for (let frame = 0; clock.minutes < END; frame++) {
    clock.speed = frame % 3 ? 1 : 4;
    clock.update(
      Math.min(1 / (content.cuts[frame % content.cuts.length] % 7 || 1), (END - clock.minutes) / clock.speed),
    );
    if (frame % 20) continue;
    const onstage = world.npcs
      .map((id) => [id, world.explain(id)])
      .filter(([, { status }]) => status !== 'offstage');
    expect(present).toEqual(new Map(onstage.map(([id, { scene }]) => [id, scene])));
  }
  return { log, save: saveOf(game) };
}

function reloaded(content) {
  const log = [];
  let game = build(content, log);
  for (let turn = 0; game.clock.minutes < END; turn++) {
    game.clock.skip({
      minutes: Math.min(2 + content.cuts[turn % content.cuts.length] / 8, END - game.clock.minutes),
    });
    const [clock, map, world] = saveOf(game);
    game = build(content, log);
    game.clock.restore(clock);
    game.map.restore(map);
    expect(game.world.restore(world)).toEqual({ replanned: [], dropped: [] });
  }
  return { log, save: saveOf(game) };
}

/** Saves from inside a listener, plays on, and then loads that save into the running game. */
function rewound(content) {
  const log = [];
  const game = build(content, log);
  let saved = saveOf(game);
  let length = 0;
  // Not in `missed`, whose other listener might be yet to run.
  game.world.events.onAny((name) => {
    if (name !== 'missed' && log.length <= content.cuts[0] / 3) [saved, length] = [saveOf(game), log.length];
  });
  game.clock.skip({ minutes: END });
  const [clock, map, world] = saved;
  log.length = length;
  game.clock.restore(clock);
  game.map.restore(map);
  game.world.restore(world);
  game.clock.skipTo({ totalMinutes: END });
  return { log, save: saveOf(game) };
}

test('random worlds end with the same saves and events, whether watched in small steps, skipped or reloaded', () => {
  const names = new Set();
  let changedByCommands = 0;
  const numRuns = 60;
  fc.assert(
    fc.property(games, (content) => {
      const outcome = skipped(content);
      expect(watched(content)).toEqual(outcome);
      expect(reloaded(content)).toEqual(outcome);
      expect(rewound(content)).toEqual(outcome);
      for (const [name] of outcome.log) names.add(name);
      changedByCommands += Number(
        JSON.stringify(skipped({ ...content, commands: [] }).log) !== JSON.stringify(outcome.log),
      );
    }),
    { numRuns },
  );
  // The comparison can fail: leaving the commands out changes the outcome, and every kind of event has come up.
  expect(changedByCommands).toBeGreaterThan(numRuns * 0.9);
  expect(names.size).toBe(6);
});
