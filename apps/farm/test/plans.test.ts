import { distance } from '@tickwork/demo-kit/sim';
import { readScheduleCsv } from '@tickwork/npc-schedule/files';
import { describe, expect, test } from 'vitest';
import { SPOTS } from '../src/sim/content/scenes';
import { ERRAND } from '../src/sim/content/villagers';
import { whenIsFair } from '../src/sim/systems/fair';

import version2 from './fixtures/farm-v2.json';
import { newGame, sheet, timetables } from './play';

const whoIsAt = ({ world }, place) =>
  world.npcs.filter((id) => world.where(id).status === 'at' && world.where(id).place === place).sort();

test('the sheet reads with no warning', () => {
  expect(readScheduleCsv(sheet).warnings).toEqual([]);
});

test.each([1, 2, -3])('an ordinary day is followed by the fair and by rain, with seed %i', (seed) => {
  const game = newGame({ seed });
  const days = [1, 2, 3].map((day) => {
    game.clock.skipTo({ day, hour: 9 });
    const fair = whenIsFair(timetables, game.clock);
    return [
      game.world.explain('Ilse').plan ?? 'Ordinary day',
      fair,
      whoIsAt(game, 'maypole').length,
      game.shop.isOpen,
    ];
  });
  expect(days).toEqual([
    ['Ordinary day', 'tomorrow', 0, true],
    ['Blossom Fair', 'today', 5, true],
    ['Rainy day', undefined, 0, true],
  ]);
});

test('a heart brings that friend alone to the farm, from the next day, with a line of her own', () => {
  const game = newGame();
  const { clock, state, relationships } = game;
  clock.skipTo({ day: 2, hour: 9 });
  state.bag.egg = 1;
  for (const held of [null, 'egg']) relationships.approach('Mara', held);
  expect(game.world.explain('Mara').plan).toBe('Blossom Fair');
  clock.skipTo('07:00');
  expect([game.world.explain('Mara').plan, whoIsAt(game, 'farm yard')]).toEqual(['Visiting you', ['Mara']]);
  expect(relationships.approach('Mara', null)).toEqual([expect.stringContaining('a friend')]);
});

test('a friendship in an older save counts', () => {
  const saved = structuredClone(version2);
  saved.state.friends.Wren.points = 250;
  expect(newGame({ saved }).world.fact('hearts', 'Wren')).toBe(2);
});

test('the benches fill at lunch, and the last to come stands', () => {
  const game = newGame();
  game.clock.skipTo('12:50');
  expect(['west bench', 'east bench', 'square'].map((place) => whoIsAt(game, place))).toEqual([
    ['Ilse', 'Wren'],
    ['Mara', 'Tobin'],
    ['Pip'],
  ]);
});

test('Pip loiters about the square, and his body keeps up', () => {
  const { clock, world, player, standAt, step } = newGame();
  clock.skipTo('14:00');
  standAt('town', { x: 0, z: -3 });
  const start = world.where('Pip').position;
  let [farthest, lag] = [0, 0];
  for (let i = 0; i < 2400; i++) {
    step();
    const { position } = world.where('Pip');
    farthest = Math.max(farthest, distance(start, position));
    lag = Math.max(lag, distance(player.cast.villagers.get('Pip').agent.position, position));
  }
  expect([world.where('Pip').place, farthest > 1, lag < 2]).toEqual(['square', true, true]);
});

test('a villager walks round a player who stands in the way', () => {
  const { clock, player, standAt, until, world } = newGame();
  clock.skipTo('06:05');
  until(
    () => world.where('Pip').scene === 'farm',
    () => ({ fast: true }),
  );
  standAt('farm', { x: 8.1, z: -0.75 });
  let nearest = Infinity;
  until(() => {
    const pip = player.cast.villagers.get('Pip').agent;
    nearest = Math.min(nearest, distance(pip.position, player.cast.player.position));
    return world.where('Pip').status === 'at';
  });
  expect([nearest > 0.5, nearest < 1.5]).toEqual([true, true]);
});

describe('the errand', () => {
  /** Talks to Pip in the yard, as far as his question. */
  function hearOffer() {
    const game = newGame();
    game.clock.skipTo('07:00');
    game.standAt('farm', { x: 1, z: -0.5 });
    game.until(
      () => game.dialogue.current?.pages[game.dialogue.current.page] === ERRAND.offer,
      () => ({ interact: true }),
      9,
    );
    return game;
  }

  test('can be declined, and is offered again', () => {
    const { step, world, errands, dialogue } = hearOffer();
    step({ interact: true });
    expect([dialogue.current, world.explain('Pip').errand, errands.isOffered('Pip')]).toEqual([
      undefined,
      undefined,
      true,
    ]);
  });

  test('takes Pip to the forest and back, and leaves berries to take, once a day', () => {
    const { step, until, use, world, state, errands, clock } = hearOffer();
    step({ use: true });
    until(
      () => world.where('Pip').scene === 'forest',
      () => ({ fast: true }),
    );
    until(
      () => state.errand.basket > 0,
      () => ({ fast: true }),
    );
    expect([world.where('Pip').scene, world.explain('Pip').errand]).toEqual(['farm', undefined]);
    use(SPOTS.basket, 'Take the berries');
    expect([state.bag.berry, state.errand.basket, errands.isOffered('Pip')]).toEqual([3, 0, false]);
    clock.skipTo('06:00');
    expect(errands.isOffered('Pip')).toBe(true);
  });

  test('ends the same if it is skipped, or reloaded at the question and all along the way', () => {
    const skipped = hearOffer();
    let reloaded = newGame({ saved: skipped.save() });
    for (const game of [skipped, reloaded]) game.step({ use: true });
    skipped.clock.skip({ minutes: 90 });
    for (let i = 0; i < 30; i++) {
      reloaded.clock.skip({ minutes: 3 });
      reloaded = newGame({ saved: reloaded.save() });
    }
    expect([reloaded.logical(), skipped.state.errand.basket]).toEqual([skipped.logical(), 3]);
  });

  test('is given up behind a locked gate', () => {
    const { step, clock, world, state } = hearOffer();
    step({ use: true, lock: { door: 'forest path', locked: true } });
    clock.skipTo('11:30');
    expect([world.where('Pip').place, state.errand.basket]).toEqual(['square', 0]);
  });
});
