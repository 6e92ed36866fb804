import { describe, expect, test } from 'vitest';
import { settings } from '../src/sim/settings';
import version1 from './fixtures/farm-v1.json';
import { newGame } from './play';

describe('a damaged save', () => {
  function load(damage) {
    const saved = structuredClone(version1);
    const otto = saved.world.npcs.find(({ id }) => id === 'Otto');
    damage(saved, otto);
    return newGame({ saved });
  }

  test.each([
    [
      'Otto is missing',
      ({ world }, otto) =>
        Object.assign(world, { removed: ['Otto'], npcs: world.npcs.filter((npc) => npc !== otto) }),
    ],
    [
      '"Zed" is not a villager',
      ({ world }, otto) => world.npcs.push({ ...otto, id: 'Zed', definition: { home: 'inn' } }),
    ],
    ['Otto is taken over', (_, otto) => Object.assign(otto, { takenOver: true })],
  ])('is refused when %s', (message, damage) => {
    expect(() => load(damage)).toThrow(message);
  });

  test.each(['talk', 'other'])('frees a villager held for "%s" with no conversation', (reason) => {
    const { world, clock } = load((_, otto) => otto.holds.push(reason));
    clock.skipTo('23:00');
    expect(world.where('Otto')).toMatchObject({ status: 'offstage', place: 'rose cottage' });
  });

  test('holds the villager of its conversation until that ends', () => {
    const { world, step } = load((saved) => {
      saved.conversation = { villager: 'Tobin', pages: ['Hello.'], page: 0 };
    });
    expect(world.where('Tobin').status).toBe('held');
    step({ interact: true });
    expect(world.where('Tobin').status).toBe('walking');
  });

  test('hatches an egg that has lost its alarm', () => {
    const { state, clock } = load(({ state }) => Object.assign(state, { incubating: true }));
    clock.skip({ hours: 24 });
    expect([state.incubating, state.chickens.length]).toEqual([false, 3]);
  });

  test('with the largest numbers can be played, saved and loaded again', () => {
    const most = Number.MAX_SAFE_INTEGER;
    const game = load(({ state }) => {
      state.money =
        state.earned =
        state.eggs =
        state.bag.egg =
        state.bin.egg =
        state.friends.Mara.points =
          most;
    });
    game.animals.collectEggs();
    game.shipping.ship(null);
    game.relationships.approach('Mara', null);
    game.clock.skipTo('19:00');
    expect(newGame({ saved: game.save() }).state.money).toBe(most);
  });
});

test('going to bed just before 06:00 does not cost a day', () => {
  const { clock, player, standAt, step, until, payloads } = newGame();
  clock.skipTo('05:50');
  standAt('home', { x: -2.4, z: -2 });
  step({ interact: true });
  until(
    () => !player.fader.busy,
    () => ({ fast: true }),
  );
  expect([clock.now.day, clock.now.hour, payloads('slept').length]).toEqual([2, 6, 1]);
});

test('a talk at the counter keeps the shop open, survives a reload and midnight, and then lets Otto go', () => {
  const game = newGame();
  game.clock.skipTo('09:00');
  game.standAt('town', { x: -7.5, z: -7.4 });
  game.step({ interact: true });
  expect([game.dialogue.current.villager, game.shop.isOpen]).toEqual(['Otto', true]);
  const { clock, world, step } = newGame({ saved: game.save() });
  clock.skipTo('01:00');
  expect(world.where('Otto').status).toBe('held');
  step({ stow: true });
  clock.skipTo('03:00');
  expect(world.where('Otto').status).toBe('offstage');
});

test.each([
  ['19:44', false, 2],
  ['19:45', true, 0],
])('filling the trough at %s warns: %s, and a second filling costs nothing', (time, warns, eggs) => {
  const { clock, animals, state } = newGame();
  clock.skipTo(time);
  expect(animals.fillTrough()?.includes('no more today') ?? false).toBe(warns);
  animals.fillTrough();
  clock.skipTo('12:00');
  expect([state.bag.feed, state.eggs]).toEqual([2, eggs]);
});

test('turnips alone reach the goal on the second evening', () => {
  const { clock, crops, shop, shipping, state } = newGame();
  const tend = () => {
    for (const plot of state.plots.keys())
      for (const item of [null, 'hoe', 'turnipSeeds', 'can']) crops.work(plot, item);
    shipping.ship(null);
  };
  for (const time of ['07:00', '11:30', '16:00', '09:00', '13:30']) {
    clock.skipTo(time);
    while (!shop.buy('turnipSeeds'));
    tend();
  }
  clock.skipTo('18:00');
  expect([clock.now.day, state.earned >= settings.goal]).toEqual([2, true]);
});
