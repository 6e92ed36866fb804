import { distance } from '@tickwork/demo-kit/sim';
import { createFixedLoop } from '@tickwork/time-tracker';
import { describe, expect, test } from 'vitest';
import { createSim } from '../src/sim/sim';
import version1 from './fixtures/farm-v1.json';
import version2 from './fixtures/farm-v2.json';
import { newGame, sheet } from './play';

const EAST = Math.PI / 2;
/** Across the road from the gate, from z = -4.25 to 3.25. */
const WALL = [-3.5, -2, -0.5, 1, 2.5].map((z) => ({ x: 4.75, z }));
/** The sides of the square with this middle. */
const ring = (x, z) => [
  { x, z: z - 0.75 },
  { x: x - 0.75, z },
  { x, z: z + 0.75 },
  { x: x + 0.75, z },
];

function withMallet(stance, heading = 0, time = undefined) {
  const game = newGame();
  if (time) game.clock.skipTo(time);
  game.standAt('farm', stance, heading);
  game.step({ hold: 'mallet' });
  const build = (fences) => {
    for (const fence of fences) game.step({ fence });
  };
  return { ...game, build };
}

/** Checked at each step, it shows that a body has not come through the wall. */
function keepsClearOfWall(position) {
  expect(Math.abs(position.x - 4.75) > 0.37 || position.z < -4.6 || position.z > 3.6).toBe(true);
}

test('the mallet builds a panel ahead, which stops the player until it is taken up', () => {
  const { state, player, step, payloads } = withMallet({ x: 4, z: 1 }, EAST);
  const walkEast = () => {
    for (let i = 0; i < 30; i++) step({ move: { x: 1, z: 0 } });
    return player.cast.stance.x;
  };
  expect(player.choice.label).toBe('Build a fence');
  step({ use: true });
  expect([state.fences, walkEast()]).toEqual([[{ x: 4.75, z: 1 }], expect.closeTo(4.37)]);
  expect(player.choice.label).toBe('Take up the fence');
  step({ interact: true });
  expect([state.fences, walkEast() > 5.5]).toEqual([[], true]);
  expect(payloads('fenced').map(({ stands }) => stands)).toEqual([true, false]);
});

test('nothing is built without the mallet, or away from the farm', () => {
  const { state, step, standAt, payloads } = withMallet({ x: 4, z: 1 });
  step({ hold: 'hoe', fence: WALL[3] });
  standAt('town', { x: 4, z: 1 });
  step({ hold: 'mallet', fence: WALL[3] });
  step({ use: true });
  expect([state.fences, payloads('notice')]).toEqual([
    [],
    Array(2).fill('You can build fences only on your farm.'),
  ]);
});

test('a villager who is on the way walks round a new fence, and so do the hens', () => {
  const { world, player, build, until, clock } = withMallet({ x: 3, z: 0 }, 0, '06:20');
  until(
    () => world.where('Pip').scene === 'farm',
    () => ({ fast: true }),
  );
  const { eta } = world.explain('Pip');
  build(WALL);
  expect(world.explain('Pip').eta).toBeGreaterThan(eta);
  const { villagers, chickens } = player.cast;
  const end = clock.minutes + 14;
  until(() => {
    for (const { position } of [villagers.get('Pip').agent, ...chickens]) keepsClearOfWall(position);
    return clock.minutes > end;
  });
  expect(world.where('Pip')).toMatchObject({ status: 'at', place: 'farm yard' });
  expect(distance(villagers.get('Pip').agent.position, { x: 1, z: -1.5 })).toBeLessThan(0.5);
});

test('a pen may be closed, and keeps the hens in', () => {
  const pen = [5.5, 7, 8.5].flatMap((x) => [-4.25, 0.25].map((z) => ({ x, z })));
  pen.push(...[-3.5, -2, -0.5].flatMap((z) => [4.75, 9.25].map((x) => ({ x, z }))));
  const { state, player, standAt, build, step } = withMallet({ x: 7, z: -2 });
  build(pen.slice(0, -1));
  standAt('farm', { x: 10, z: 0 });
  build(pen.slice(-1));
  for (let i = 0; i < 900; i++) step();
  expect(state.fences).toHaveLength(12);
  for (const { position } of player.cast.chickens)
    expect(Math.max(Math.abs(position.x - 7), Math.abs(position.z + 2))).toBeLessThan(2.25);
});

describe('the last of these panels is refused', () => {
  const gateway = [
    { x: 14.5, z: -1.25 },
    { x: 16, z: -1.25 },
    { x: 14.5, z: 1.75 },
    { x: 16, z: 1.75 },
    { x: 13.75, z: 1 },
    { x: 13.75, z: -0.5 },
  ];
  const porch = [
    { x: -8.75, z: -5 },
    { x: -7.25, z: -5 },
    { x: -8, z: -4.25 },
  ];
  const yard = [
    { x: 1, z: -2.75 },
    { x: 0.25, z: -2 },
    { x: 1.75, z: -2 },
    { x: 0.25, z: -0.5 },
    { x: 1.75, z: -0.5 },
    { x: 1, z: 0.25 },
  ];
  test.each([
    ['cut off the farm gate', { x: 12, z: 0.2 }, gateway],
    ['cut off the farm gate', { x: 13, z: 0.2 }, [{ x: 15.25, z: -0.5 }]],
    ['cut off the front door', { x: -8, z: -3 }, porch],
    ['cut off the farm yard', { x: 3, z: -1 }, yard],
    ['cut off the farm pond', { x: 7, z: 3 }, [{ x: 9.25, z: 4 }]],
    ['shut you in', { x: -2, z: 4 }, ring(-2, 4)],
    ['You are standing in the way', { x: -2, z: 4.6 }, [{ x: -2, z: 4.75 }]],
    ['Something stands there', { x: 5, z: -3 }, [{ x: 5.5, z: -5.75 }]],
    ['too far away', { x: -2, z: 4 }, [{ x: 4.75, z: 4 }]],
    ['only on your farm', { x: 0, z: 11 }, [{ x: 1, z: 12.25 }]],
  ])('with "%s"', (reason, stance, fences) => {
    const { state, build, payloads } = withMallet(stance);
    build(fences);
    expect([state.fences, payloads('notice')]).toEqual([
      fences.slice(0, -1),
      [expect.stringContaining(reason)],
    ]);
  });

  test('if it would cover a villager, or shut one in', () => {
    const { world, clock, build, payloads } = withMallet({ x: 8, z: 2.5 }, 0, '06:20');
    const walkPipTo = (x) => {
      while (world.where('Pip').scene !== 'farm' || world.where('Pip').position.x > x)
        clock.skip({ minutes: 0.1 });
    };
    walkPipTo(10.8);
    build([{ x: 10.75, z: -0.5 }]);
    walkPipTo(10.1);
    build(ring(10, -0.5));
    expect(payloads('notice')).toEqual(['Pip is in the way.', 'A fence there would shut Pip in.']);
  });
});

describe('the promise holds', () => {
  /** Puts the wall up in Pip's face, takes a panel out, and ends at 07:00. `pass` gets a game to a time, and may swap it. */
  function morning(pass) {
    let game = newGame();
    for (const [time, fences] of [
      ['06:23', WALL],
      ['06:25', [WALL[1]]],
      ['07:00', []],
    ]) {
      game = pass(game, time);
      for (const fence of fences) game.fences.toggle(fence);
    }
    return game.logical();
  }
  const skip = (game, time) => {
    game.clock.skipTo(time);
    return game;
  };

  test('watched, skipped or reloaded', () => {
    const skipped = morning(skip);
    const watched = morning((game, time) => {
      game.standAt('farm', { x: 6, z: 3 });
      const end = game.clock.calendar.parseTime(time);
      game.until(
        () => game.clock.minutes > end - 0.5,
        () => ({ fast: true }),
      );
      game.fences.whyNot({ x: 7.75, z: -0.5 }, { x: 6, z: 3 });
      return skip(game, time);
    });
    const reloaded = morning((game, time) => skip(newGame({ saved: game.save() }), time));
    expect([watched, reloaded]).toEqual([skipped, skipped]);
    expect(skipped.world).not.toEqual(skip(newGame(), '07:00').logical().world);
  });

  test('at 30 and 144 fps', () => {
    const [slow, fast] = [30, 144].map((fps) => {
      const { save, step, payloads } = newGame({ saved: version2 });
      const loop = createFixedLoop({
        fixedUpdate: () => step({ move: { x: -1, z: 0.2 }, use: loop.steps % 25 === 0 }),
      });
      for (let frame = 0; frame < 2 * fps; frame++) loop.advance(1 / fps);
      return [save(), payloads('fenced')];
    });
    expect(fast).toEqual(slow);
    expect(slow[1].length).toBeGreaterThan(2);
  });
});

describe('saves', () => {
  const sim = createSim({ seed: 9, sheet });

  test('version 2, made with Pip on his way round a fence, loads whole', () => {
    sim.restore(version2);
    expect([sim.state, sim.save().parts.player]).toEqual([version2.state, version2.player]);
    while (sim.world.where('Pip').status === 'walking') {
      sim.step({ fast: true });
      keepsClearOfWall(sim.world.where('Pip').position);
    }
    expect(sim.world.where('Pip')).toMatchObject({ status: 'at', place: 'farm yard' });
  });

  test('version 1 loads whole, with a mallet and none of the fences of the game before', () => {
    sim.restore(version2);
    sim.restore(version1);
    const { bag, bin } = version1.state;
    const state = { ...version1.state, bag: { ...bag, mallet: 1 }, bin: { ...bin, mallet: 0 }, fences: [] };
    expect(sim.save()).toMatchObject({
      gameVersion: 3,
      parts: { seed: version1.seed, player: version1.player },
    });
    expect([sim.state, sim.world.where('Tobin').status]).toEqual([state, 'walking']);
  });

  test.each([
    ['No fence can stand there', [{ x: 4.7, z: 1 }]],
    ['listed twice', [WALL[0], WALL[0]]],
    ['cut off a door', [{ x: 15.25, z: -0.5 }]],
  ])('fences are refused as damage with "%s"', (message, fences) => {
    const before = sim.save();
    expect(() => sim.restore({ ...version2, state: { ...version2.state, fences } })).toThrow(message);
    expect(sim.save()).toEqual(before);
  });
});
