import { angleBetween, distance, headingOf } from '@tickwork/demo-kit/sim';
import { lintSchedules } from '@tickwork/npc-schedule';
import { describe, expect, test } from 'vitest';
import { doors, exitsOf } from '../src/sim/content/doors';
import { places } from '../src/sim/content/places';
import { villagers } from '../src/sim/content/villagers';
import { meshOf } from '../src/sim/meshes';
import { lintOptions } from '../src/sim/timetables';
import { newGame, timetables } from './play';

test('the schedule sheet passes the lint', () => {
  expect(lintSchedules(lintOptions(timetables))).toEqual([]);
});

test('every place and door is on its navmesh', () => {
  const ends = doors.flatMap(({ from, to, fromAt, toAt }) => [
    { scene: from, position: fromAt },
    { scene: to, position: toAt },
  ]);
  expect(
    [...Object.values(places), ...ends].filter(
      ({ scene, position }) => !meshOf(scene).nearest(position, { within: 0.05 }),
    ),
  ).toEqual([]);
});

test('the player follows Tobin from the ranch through town into the forest, and finds him each time at the right door', () => {
  const { clock, world, player, standAt, until, toward, goThrough } = newGame();
  clock.skipTo('09:59');
  standAt('ranch', { x: 5, z: 0 });
  const tobin = () => player.cast.villagers.get('Tobin');
  for (const id of ['ranch gate', 'forest path']) {
    const { to, toAt } = exitsOf(player.cast.scene).find((door) => door.id === id);
    until(
      () => world.where('Tobin').scene === to,
      () =>
        distance(player.cast.player.position, tobin().agent.position) > 1.5
          ? toward(tobin().agent.position)
          : {},
    );
    goThrough(id);
    expect([player.cast.scene, tobin().moving]).toEqual([to, true]);
    expect(distance(player.cast.player.position, toAt)).toBeLessThan(0.7);
    expect(distance(tobin().agent.position, toAt)).toBeLessThan(3.5);
  }
  until(() => world.where('Tobin').status === 'at');
  const arrived = clock.minutes;
  until(() => clock.minutes > arrived + 3);
  expect([world.where('Tobin').place, tobin().moving]).toEqual(['glade', false]);
  expect(Math.abs(angleBetween(tobin().agent.heading, places.glade.facing))).toBeLessThan(0.01);
});

describe('talking', () => {
  /** Stops Tobin on his way through town. */
  function meetTobin(hand, friend = {}) {
    const game = newGame();
    game.clock.skipTo('10:18');
    const { position } = game.world.where('Tobin');
    game.standAt('town', { x: position.x, z: position.z + 1.2 });
    Object.assign(game.state.friends.Tobin, friend);
    if (hand) game.state.bag[hand] = 2;
    game.step({ hold: hand, interact: true });
    return game;
  }

  test.each([
    ['a first meeting', undefined, {}, 'meet', 20, undefined],
    ['a liked gift', 'carrot', { met: true }, 'liked', 80, 1],
    ['a neutral gift', 'egg', { met: true }, 'neutral', 20, 1],
    ['a disliked gift', 'berry', { met: true }, 'disliked', -20, 1],
    ['a gift from a stranger', 'carrot', {}, 'stranger', 0, 2],
    ['a second gift', 'carrot', { met: true, giftedToday: true }, 'enough', 0, 2],
  ])(
    'a villager stops for %s, turns to the player, and walks on afterwards',
    (_, hand, friend, lines, points, left) => {
      const { state, world, dialogue, player, step, until } = meetTobin(hand, friend);
      expect([dialogue.current.pages, state.friends.Tobin.points, state.bag[hand]]).toEqual([
        villagers.Tobin.lines[lines],
        points,
        left,
      ]);
      for (let i = 0; i < 40; i++) step();
      const { agent, moving } = player.cast.villagers.get('Tobin');
      const toPlayer = headingOf({
        x: player.cast.player.position.x - agent.position.x,
        z: player.cast.player.position.z - agent.position.z,
      });
      expect([
        world.where('Tobin').status,
        moving,
        Math.abs(angleBetween(agent.heading, toPlayer)) < 0.01,
      ]).toEqual(['held', false, true]);
      until(
        () => !dialogue.current,
        () => ({ interact: true }),
      );
      until(() => world.where('Tobin').scene === 'forest');
      expect(world.where('Tobin').status).toBe('walking');
    },
  );

  test("only the day's first talk counts, a birthday gift counts eight times, and midnight resets both", () => {
    const { state, clock, relationships } = newGame();
    state.bag.egg = 3;
    const points = [null, null, 'egg', 'egg', 'midnight', null, 'midnight', 'egg'].map((action) => {
      if (action === 'midnight') clock.skipTo('00:00');
      else relationships.approach('Mara', action);
      return state.friends.Mara.points;
    });
    expect(points).toEqual([20, 20, 100, 100, 100, 120, 120, 760]);
  });
});

describe('the ranch gate', () => {
  function atTheGate() {
    const game = newGame();
    game.clock.skipTo('10:00');
    game.standAt('ranch', doors[2].toAt);
    return { ...game, eta: game.world.where('Tobin').eta };
  }

  test('jams nobody when the player stands in it', () => {
    const { world, clock, player, until, eta } = atTheGate();
    until(() => world.where('Tobin').scene === 'town');
    const due = clock.minutes;
    until(() => !player.cast.villagers.get('Tobin'));
    expect([clock.minutes - due <= 1.05, world.where('Tobin').eta]).toEqual([true, eta]);
  });

  test('stops villagers and the player when it is locked, and the world says why', () => {
    const { world, player, step, payloads } = atTheGate();
    step({ lock: { door: 'ranch gate', locked: true } });
    for (let i = 0; i < 60; i++) step({ move: { x: -1, z: 0 } });
    expect([player.cast.scene, payloads('notice')]).toEqual(['ranch', ['The ranch gate is locked.']]);
    expect(world.explain('Tobin').summary).toContain('blocked by ranch gate');
    step({ lock: { door: 'ranch gate', locked: false } });
    expect(world.where('Tobin').status).toBe('walking');
  });
});
