import { createFixedLoop } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import { exitsOf } from '../src/sim/content/doors';
import { SCENE_IDS } from '../src/sim/content/scenes';
import { proveDay } from '../src/sim/prove';
import { createSim } from '../src/sim/sim';
import version1 from './fixtures/farm-v1.json';
import version2 from './fixtures/farm-v2.json';
import { newGame, sheet } from './play';

const WEEK = 7 * 1440;

/** The same chores each morning, by whoever: the systems do not know where the player is. */
function week(pass, chores = true) {
  const game = newGame();
  const { clock, crops, animals, shipping, shop, relationships, state } = game;
  const doChores = () => {
    shop.buy('feed');
    shop.buy('turnipSeeds');
    for (const plot of [0, 1, 2])
      for (const item of [null, 'hoe', 'turnipSeeds', 'can']) crops.work(plot, item);
    animals.collectEggs();
    animals.incubate();
    animals.fillTrough();
    for (const item of [null, 'egg']) relationships.approach('Mara', state.bag[item] ? item : null);
    shipping.ship(null);
  };
  if (chores) clock.daily('09:00', doChores);
  const end = clock.minutes + WEEK;
  pass(game, end);
  // Each way stops a little short or long, so all are compared at the same later moment.
  clock.skipTo('07:00');
  return game.logical();
}

test('a week at home leaves the same crops, eggs, money and villagers as a week of watching, or of sleeping', () => {
  const atHome = week(({ clock, until }, end) =>
    until(
      () => clock.minutes >= end,
      () => ({ fast: true }),
    ),
  );
  const watching = week(({ clock, until, standAt }, end) => {
    for (let hour = 0; clock.minutes < end; hour++) {
      const scene = SCENE_IDS[hour % SCENE_IDS.length];
      standAt(scene, exitsOf(scene)[0].fromAt);
      const next = Math.min(clock.minutes + 60, end);
      until(
        () => clock.minutes >= next,
        () => ({ fast: hour % 37 > 0 }),
      );
    }
  });
  const sleep = (game) => Array.from({ length: 7 }, game.sleep);
  expect(watching).toEqual(atHome);
  expect(week(sleep)).toEqual(atHome);
  expect([atHome.state.earned > 300, atHome.state.chickens.length > 2]).toEqual([true, true]);
  expect(week(sleep, false)).not.toEqual(atHome);
});

test('"prove it" gives one hash three times among fences, and another for another day', () => {
  const prove = (saved) => {
    const proof = proveDay(saved, sheet, 5);
    let next = proof.next();
    while (!next.done) next = proof.next();
    return next.value;
  };
  const { watched, skipped, reloaded, reloads } = prove(version2);
  expect([skipped, reloaded, reloads > 10]).toEqual([watched, watched, true]);
  expect(prove(version1).watched).not.toBe(watched);
});

test('the same input gives the same game at 30, 60 and 144 fps', () => {
  const [first, ...others] = [30, 60, 144].map((fps) => {
    const { session, save } = newGame();
    const loop = createFixedLoop({
      fixedUpdate: () =>
        session.step({
          move: { x: loop.steps < 28 ? 1 : 0, z: loop.steps < 28 ? 0 : 1 },
          hold: 'hoe',
          use: true,
        }),
    });
    for (let frame = 0; frame < 10 * fps; frame++) loop.advance(1 / fps);
    return save();
  });
  expect([first.parts.player.scene, ...others]).toEqual(['farm', first, first]);
});

test('format version 1, saved with Tobin in a doorway, loads whole with exactly one of him, still on his way', () => {
  const sim = createSim({ seed: 9, sheet });
  sim.restore(version1);
  expect([
    sim.state,
    sim.cast.scene,
    [...sim.cast.villagers].filter(({ id }) => id === 'Tobin').length,
  ]).toMatchObject([version1.state, 'town', 1]);
  for (let i = 0; i < 200; i++) sim.step({ fast: true });
  expect(sim.world.where('Tobin')).toMatchObject({ status: 'at', place: 'glade' });
});

test('fifty scene changes leave the listeners at a steady count', () => {
  const { clock, bus, map, world, goThrough } = newGame();
  const counts = () => [
    bus.size,
    clock.scheduled().length,
    ...['skipped', 'timeSet'].map((name) => clock.events.listeners(name).length),
    map.events.listeners('closed').length,
    world.events.listeners('arrived').length,
  ];
  const before = counts();
  for (let i = 0; i < 50; i++) goThrough('front door');
  expect(counts()).toEqual(before);
});

test.each([
  ['not a save', () => 'hello', /not (a|JSON)|damaged/],
  ['newer', (saved) => ({ ...saved, version: 4 }), 'newer version'],
  ['short of money', (saved) => ({ ...saved, state: { ...saved.state, money: -1 } }), 'state.money'],
  ['without its villagers', (saved) => ({ ...saved, world: { ...saved.world, npcs: 3 } }), 'damaged'],
])('a save that is %s is refused, and changes nothing', (_, damage, message) => {
  const sim = createSim({ seed: 1, sheet });
  const before = sim.save();
  expect(() => sim.restore(damage(version1))).toThrow(message);
  expect(() => sim.step({ hold: 'sword' })).toThrow('"hold"');
  expect(sim.save()).toEqual(before);
});

test('an edited sheet takes effect in a running game, and a mistake gives its line and changes nothing', () => {
  const sim = createSim({ seed: 1, sheet });
  sim.restore(version1);
  const heard = [];
  sim.events.on('quarterHour', () => heard.push(sim.world.where('Mara').place));
  expect(() => sim.setSheet(sheet.replace('bakery step', 'bakery stpe'))).toThrow(
    /line 2, .*Did you mean "bakery step"/,
  );
  expect(() => sim.setSheet(sheet.replace('06:30', 'soon'))).toThrow('line 2,');
  sim.setSheet(sheet.replace('bakery step', 'farm pond'));
  while (heard.length === 0) sim.step({ fast: true });
  expect(heard).toEqual(['farm pond']);
});
