import { distance } from '@tickwork/demo-kit/sim';
import { describe, expect, test } from 'vitest';
import { graves } from '../src/sim/graveyard';
import { createYardMesh } from '../src/sim/nav-mesh';
import { defineWorldSave } from '../src/sim/save';
import { createSim } from '../src/sim/sim';
import { raise, setCone } from '../src/sim/skeletons';
import { fromPost, goodMove, POST, playOut, stage } from './play';

const FAR = { x: -3, z: 24 };

test('the first skeleton stands idle at (3, 0, 0) and walks, and the player is at (20, 20)', () => {
  const sim = createSim({ seed: 1 });
  sim.step();
  expect([...sim.skeletons]).toMatchObject([{ x: 3, y: 0, z: 0, runs: false, machine: { current: 'idle' } }]);
  expect(sim.state.player).toMatchObject({ x: 20, z: 20, health: 100 });
});

test('the yard is one piece, with every grave on it', () => {
  const mesh = createYardMesh();
  expect(mesh.report.islands).toBe(1);
  expect(graves.filter((grave) => !mesh.nearest({ ...grave, y: 0 }, { within: 0.001 }))).toEqual([]);
});

describe('the player', () => {
  test.each([
    [{ move: { x: 0, z: -1 } }, 4.2],
    [{ move: { x: 0.3, z: -3 } }, 4.2],
    [{ move: { x: 0, z: -1 }, fire: true }, 2],
  ])('with %j covers %f m in a second', (input, metres) => {
    const game = stage(fromPost(10), FAR);
    game.run(10, input);
    const from = { ...game.player };
    game.run(60, input);
    expect(distance(game.player, from)).toBeCloseTo(metres);
  });

  test('is stopped by a wall', () => {
    const game = stage({ x: 16.5, z: 18 }, FAR);
    game.run(60, { move: { x: 0, z: -1 } });
    expect(game.player.z).toBeCloseTo(16.7);
  });

  test('kills with five shots, aimed for them', () => {
    const game = stage(fromPost(3, -60), { heading: Math.PI });
    game.run(4 * 21 + 1, { fire: true });
    game.run(10);
    expect([game.heard('fired').length, game.state()]).toEqual([5, 'die']);
  });

  test.each([
    [9.35, 1],
    [9.45, 0],
  ])('shooting from %f m makes %i hits', (metres, hits) => {
    const game = stage(fromPost(metres), { heading: Math.PI });
    game.run(1, { fire: true, aim: Math.PI });
    game.run(40);
    expect([game.skeleton.hits, game.world.shots.active]).toEqual([hits, 0]);
  });

  test.each([
    [0.59, 1],
    [0.61, 0],
  ])('a shot that passes %f m from its middle makes %i hits', (aside, hits) => {
    const game = stage({ x: POST.x + aside, z: 15 }, { heading: Math.PI });
    game.run(1, { fire: true, aim: Math.PI });
    game.run(30);
    expect(game.skeleton.hits).toBe(hits);
  });

  test('cannot shoot through a wall', () => {
    const game = stage({ x: 16.5, z: 19 }, { x: 16.5, z: 15.2 });
    game.run(1, { fire: true, aim: Math.PI });
    game.run(30);
    expect([game.skeleton.hits, game.heard('hit')]).toMatchObject([0, [{ z: expect.closeTo(16.3) }]]);
  });
});

describe('the decoy', () => {
  test('flies an arc under gravity, burns out after 8 s, and is ready again after 12', () => {
    const game = stage(fromPost(10), FAR);
    const { state } = game.world;
    game.run(18, { decoy: true });
    expect(state.decoy.y).toBeCloseTo(0.6 + 9 ** 2 / 60);
    game.run(461, { decoy: true });
    expect(state.decoy).toMatchObject({ x: expect.closeTo(20), y: 0, z: expect.closeTo(16.67) });
    game.run(241, { decoy: true });
    expect(state.decoy).toBeNull();
    game.run(1, { decoy: true });
    expect(state.decoy).not.toBeNull();
  });

  test('drops short of a skeleton', () => {
    const game = stage(fromPost(3.3));
    game.run(60, { decoy: true });
    expect(distance(game.world.state.decoy, game.skeleton)).toBeGreaterThan(1);
  });

  test('drops at a wall', () => {
    const game = stage({ x: 16.5, z: 18 }, FAR);
    game.run(60, { decoy: true });
    expect(game.world.state.decoy).toMatchObject({ y: 0, z: expect.closeTo(16.75, 1) });
  });
});

describe('waves and the pool', () => {
  test('the next wave comes after 30 s, or 3 s after the yard is cleared', () => {
    const waiting = stage(fromPost(10), FAR);
    expect(waiting.until(() => waiting.heard('wave').length)).toBe(1800);
    const cleared = stage(fromPost(10), FAR);
    cleared.shoot(5);
    cleared.run(1);
    expect(cleared.until(() => cleared.heard('wave').length)).toBe(180);
  });

  test('a skeleton leaps from a grave at least 5 m off, blind until its head is out, and lands', () => {
    const game = stage(fromPost(10), FAR);
    game.until(() => game.heard('rose').length);
    const risen = [...game.world.skeletons][1];
    expect(graves).toContainEqual({ x: risen.x, z: risen.z });
    expect(distance(risen, game.player)).toBeGreaterThanOrEqual(5);
    game.run(1);
    expect([risen.y < 0, risen.target]).toEqual([true, null]);
    game.run(25);
    expect(risen.y).toBeCloseTo(13 ** 2 / 60 - 2);
    game.run(15);
    expect([risen.y, risen.target]).toEqual([0, 'player']);
  });

  test('with the pool full, the rest wait in their graves', () => {
    const game = stage(fromPost(10), FAR);
    const { skeletons, state } = game.world;
    Object.assign(state.waves, { begun: 4, buried: 7 });
    for (let i = 0; i < 5; i++) raise(game.world, { x: i, z: 10 });
    game.run(200);
    expect([skeletons.active, state.waves.buried]).toEqual([10, 3]);
  });

  test.each(['killed', 'released in mid-leap'])(
    'one that is %s returns with no old target, timer or listener',
    (end) => {
      const game = stage(fromPost(1.5), { runs: true });
      const { world, skeleton } = game;
      const { machine, senses } = skeleton;
      game.run(1);
      skeleton.swing.kind = 'special';
      game.run(30);
      expect([skeleton.target, senses.events.listeners('noticed').length]).toEqual(['player', 1]);
      if (end === 'killed') game.shoot(5);
      else world.skeletons.release(skeleton);
      game.until(() => !world.skeletons.has(skeleton));
      expect([machine.disposed, senses.events.listeners('noticed'), world.crowd.size]).toEqual([true, [], 1]);

      Object.assign(world.state.waves, { nextWave: 1000, buried: 0 });
      game.put(fromPost(12));
      expect(raise(world, POST)).toBe(skeleton);
      const fresh = stage(fromPost(12)).skeleton;
      const life = (it) => [
        { ...it, id: 0, world: 0, agent: 0, senses: it.senses.save(), machine: it.machine.save() },
      ];
      expect(life(skeleton)).toEqual(life(fresh));

      const [changes, noticed] = [game.changes().length, game.heard('noticed').length];
      game.run(100);
      game.put(fromPost(5));
      game.run(1);
      expect(game.heard('changed').slice(changes)).toMatchObject([{ id: 2, from: 'idle', to: 'chase' }]);
      expect(game.heard('noticed').slice(noticed)).toMatchObject([{ id: 2 }]);
      expect(game.heard('blow')).toEqual([]);
    },
  );

  test('a reused skeleton follows the cone switch, even if it was turned while that was in the pool', () => {
    const game = stage(fromPost(5), { heading: Math.PI });
    game.world.skeletons.releaseAll();
    game.run(1, { cone: false });
    raise(game.world, { ...POST, heading: Math.PI });
    game.run(1);
    expect(game.state()).toBe('chase');
  });
});

test.each([
  [true, 'idle'],
  [false, 'chase'],
])('loaded with the cone switch at %s, a skeleton with the player behind it is in "%s"', (cone, state) => {
  const { world } = stage(fromPost(5), { heading: Math.PI });
  setCone(world, cone);
  const sim = createSim({ seed: 1 });
  sim.restore(defineWorldSave(world).save(world));
  sim.step();
  expect([...sim.skeletons].map(({ machine }) => machine.current)).toEqual([state]);
});

describe('a whole night', () => {
  test.each([1, 2, 3])(
    'is won by a fair player, against 16 skeletons from a smaller pool (seed %i)',
    (seed) => {
      const sim = createSim({ seed });
      const [runners, ends] = [[], []];
      sim.events.on('rose', () => runners.push(Number([...sim.skeletons].at(-1).runs)));
      sim.events.on('ended', (result) => ends.push(result));
      playOut(sim, goodMove);
      for (let i = 0; i < 200; i++) sim.step();
      expect([ends, sim.state.waves.slain, runners.join('')]).toEqual([
        ['won'],
        16,
        '001' + '00111' + '0011111',
      ]);
      expect(sim.skeletons.made).toBeLessThanOrEqual(10);
    },
  );

  test.each([1, 2, 3])('is lost by an idle one, who then cannot move or shoot (seed %i)', (seed) => {
    const sim = createSim({ seed });
    const ends = [];
    sim.events.on('ended', (result) => ends.push(result));
    playOut(sim, () => ({}));
    const { x, z } = sim.state.player;
    for (let i = 0; i < 200; i++) sim.step({ fire: true, move: { x: 1, z: 0 } });
    expect([ends, sim.shots.made, sim.state.player]).toMatchObject([['lost'], 0, { x, z, health: 0 }]);
  });
});
