import { describe, expect, test } from 'vitest';
import { camps, keep } from '../src/sim/field';
import { settings } from '../src/sim/settings';
import { createSim } from '../src/sim/sim';
import { archer, bombard, gate, run, tar, wall } from './play';
import { build, builtOver, dam, field, heard, order, stage } from './staging';

describe('gold', () => {
  test.each([
    [wall(0, 0, 3, 4), 5 * settings.wall.price],
    [gate(0.13, 0, 3.13, -4), 5 * settings.gate.price],
    [archer(0.37, 1.91), settings.archer.price],
    [bombard(5, 5), settings.bombard.price],
    [tar(0, 0), settings.tar.price],
  ])('%j costs %i, and sells for as much between waves', (plan, price) => {
    const sim = createSim({ seed: 1 });
    const bare = sim.save().parts.edits;
    expect(build(sim, plan)).toBeUndefined();
    expect(sim.state).toMatchObject({ gold: settings.gold - price, buildings: [plan] });
    order(sim, { type: 'sell', id: 1 });
    expect(sim.state).toMatchObject({ gold: settings.gold, buildings: [] });
    expect(sim.save().parts.edits).toEqual(bare);
  });

  test('in a wave a building sells for 70%', () => {
    const sim = field(stage([archer(0, 0)], { gold: 0 }), ['goblin', -25, 0]);
    order(sim, { type: 'sell', id: 1 });
    expect(sim.state.gold).toBe(70);
  });

  test('a sandbox charges nothing and refunds nothing', () => {
    const sim = createSim({ seed: 1, mode: 'sandbox' });
    for (const x of [0, 3, 6]) expect(build(sim, bombard(x, 0))).toBeUndefined();
    order(sim, { type: 'sell', id: 1 });
    expect(sim.state.gold).toBe(settings.gold);
  });
});

describe('a refusal gives its reason and changes nothing', () => {
  const standing = [...dam(-5, 4), archer(8, 0), tar(8, 6)];
  const scene = field(stage(standing, { gold: 200 }), ['goblin', -5, 0], ['ogre', -8, 0]);
  const before = scene.save();
  scene.step();
  const undisturbed = scene.save();

  test.each([
    ['too-short', wall(0, 0, 0, 0)],
    ['too-long', gate(0, -5, 0, 5)],
    ['off-field', wall(0, 15, 0, 21)],
    ['near-camp', wall(-31, 0, -31, 19)],
    ['near-keep', tar(22, 0)],
    ['occupied', bombard(9, 1)],
    ['occupied', tar(9, 6)],
    ['occupied', archer(2, 11)],
    ['too-dear', bombard(0, 0)],
    ['seals-keep', wall(-5, -3, -5, 3)],
    ['seals-ogres', archer(-5, 0)],
  ])('%s: %j', (reason, plan) => {
    scene.restore(before);
    expect(build(scene, plan)).toBe(reason);
    expect(scene.save()).toEqual(undisturbed);
  });

  test('sealing off one camp is enough', () => {
    expect(build(stage([wall(-32, 0, -20, 0)]), wall(-20, 0, -20, 20))).toBe('seals-keep');
  });

  test('commands for what is not there', () => {
    const sim = stage([archer(0, 0)]);
    expect(order(sim, { type: 'sell', id: 2 })).toBe('no-such-building');
    expect(order(sim, { type: 'setGate', id: 1, closed: true })).toBe('no-such-building');
  });

  test('malformed input throws before the step', () => {
    const sim = createSim({ seed: 1 });
    expect(() => build(sim, archer(Number.NaN, 0))).toThrow('commands.0.plan.at.x');
    expect(sim.state.tick).toBe(0);
  });
});

describe('in mid-wave', () => {
  test('a marcher goes round a new wall, and straight on again when it is sold', () => {
    const sim = field(stage(), ['goblin', -5, 0]);
    const [{ agent }] = sim.marchers;
    build(sim, wall(1, -8, 3, 7));
    run(sim, 0.6);
    expect(Math.abs(agent.velocity.z)).toBeGreaterThan(1.5);
    order(sim, { type: 'sell', id: 1 });
    run(sim, 0.6);
    expect(Math.abs(agent.velocity.z)).toBeLessThan(0.3);
  });

  test('nobody stays inside a building that is put on them', () => {
    const goblins = Array.from(
      { length: 30 },
      (_, i) => ['goblin', 6 + (i % 6) * 0.6, Math.floor(i / 6) * 0.6] as const,
    );
    const sim = field(stage(), ...goblins, ['ogre', 7, -2], ['wolf', 7, 4]);
    for (const plan of [wall(7, -4, 7.3, 6), archer(8.6, 1), wall(4, 1, 10, 2)]) {
      expect(build(sim, plan)).toBeUndefined();
      sim.step();
      expect(builtOver(sim)).toEqual([]);
    }
    expect(run(sim, 30, () => sim.marchers.active === 0)).toBe(true);
  });

  test('marchers who are walled into a pocket dig out, and reach the keep', () => {
    const pen = [wall(8, -4, 8, 4), wall(8, -4, 0, -4), wall(8, 4, 0, 4)];
    const sim = field(stage(pen), ['goblin', 6, 0], ['wolf', 6, 1], ['ogre', 6, -2]);
    const [dugOut, entered] = [heard(sim, 'dugOut'), heard(sim, 'entered')];
    expect(build(sim, wall(0, -4, 0, 4))).toBeUndefined();
    run(sim, settings.digSeconds - 0.2);
    expect(dugOut).toEqual([]);
    run(sim, 25, () => entered.length === 3);
    expect([dugOut.length, entered.length]).toEqual([3, 3]);
  });

  test('they stop digging when the pocket is opened, also after a reload', () => {
    const pen = [wall(8, -2, 8, 2), wall(8, -2, 4, -2), wall(8, 2, 4, 2), wall(4, -2, 4, 2)];
    const sim = field(stage(pen), ['goblin', 6, 0]);
    const dugOut = heard(sim, 'dugOut');
    expect(run(sim, 3, () => [...sim.marchers][0].doing === 'digging')).toBe(true);
    sim.restore(sim.save());
    order(sim, { type: 'sell', id: 4 });
    expect([run(sim, 15, () => sim.marchers.active === 0), dugOut]).toEqual([true, []]);
  });
});

describe('gates', () => {
  const damAndGate = (x: number) => [...dam(x, 4), gate(x, -2.4, x, 2.4)];
  const healthOf = (sim, id: number) => sim.state.buildings.find((each) => each.id === id)?.health;

  test('a closed gate may seal the keep off, and so may a wall beside one', () => {
    const sim = stage([gate(8, -2, 8, 2), ...dam(8, 4)]);
    expect(sim.meshes.small.isReachable(camps[0], keep)).toBe(false);
  });

  test('marchers batter the gate that bars their way until it falls, and go round one that does not', () => {
    const sim = field(stage([...damAndGate(16), gate(9, -3, 9, 3)]), ['ogre', 6, 0], ['goblin', 7, 1]);
    const broken = heard(sim, 'broken');
    run(sim, 14);
    expect([...sim.marchers].map(({ doing }) => doing)).toEqual(['battering', 'battering']);
    const before = healthOf(sim, 3);
    run(sim, 1);
    expect(before - healthOf(sim, 3)).toBeCloseTo(
      settings.marchers.ogre.batter + settings.marchers.goblin.batter,
    );
    expect(run(sim, 30, () => sim.marchers.active === 0)).toBe(true);
    expect([broken, healthOf(sim, 4)]).toMatchObject([[{ building: { id: 3 } }], settings.gate.health]);
  });

  test('the next in a queue steps up when the first is shot, and alone breaks the gate within 40 s', () => {
    const lane = [wall(12, -0.75, 16, -0.75), wall(12, 0.75, 16, 0.75), ...dam(16, 0.7).slice(0, 1)];
    const sim = field(
      stage([wall(16, 20, 16, 6), gate(16, -1, 16, 6), ...lane]),
      ['goblin', 14, 0],
      ['goblin', 13, 0],
      ['goblin', 12, 0],
      ['goblin', 11.4, 0],
    );
    run(sim, 4);
    const saved = sim.save();
    for (const marcher of saved.parts.marchers.slice(0, 3)) marcher.health = 0;
    sim.restore(saved, { ignoreChecksum: true });
    const broken = heard(sim, 'broken');
    expect(run(sim, 42, () => broken.length)).toBe(true);
  });

  test('an ogre batters a gate that goblins slip past', () => {
    const sim = field(stage([...dam(16, 5), gate(16, -2.9, 16, 1)]), ['ogre', 12, 0], ['goblin', 13, -1]);
    run(sim, 8);
    expect([...sim.marchers]).toMatchObject([{ kind: 'ogre', doing: 'battering' }]);
  });

  test('opening a gate lets them through, and a battered gate sells for less', () => {
    const sim = field(stage(damAndGate(16)), ['ogre', 14, 0]);
    const sold = heard(sim, 'sold');
    run(sim, 10, () => healthOf(sim, 3) <= settings.gate.health / 1.25);
    order(sim, { type: 'setGate', id: 3, closed: false });
    expect(run(sim, 8, () => sim.marchers.active === 0)).toBe(true);
    order(sim, { type: 'sell', id: 3 });
    expect(sold).toMatchObject([{ refund: Math.round(0.8 * 4.8 * settings.gate.price) }]);
  });
});
