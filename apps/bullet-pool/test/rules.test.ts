import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { settings } from '../src/sim/settings';
import { carefulInput, newGame, quietGame } from './play';

const shot = (fields) => ({ x: 0, y: 1.1, z: -6.75, vx: 0, vy: 0, vz: -30, age: 0, arm: 0, ...fields });

describe('the cannon', () => {
  test.each([0, 0.5, -0.7])('fires from the muzzle along aim %f at 30 m/s', (aim) => {
    const { run, live } = quietGame();
    for (const [steps, input, metres] of [
      [1, { aim, fire: true }, 1.8],
      [30, {}, 16.8],
    ]) {
      run(steps, input);
      expect(live('bullet')).toMatchObject([
        { x: expect.closeTo(Math.sin(aim) * metres), y: 1.1, z: expect.closeTo(-Math.cos(aim) * metres) },
      ]);
    }
  });

  test('turns at 1.1 rad/s at most, as far as 0.75 rad', () => {
    const { sim, run } = quietGame();
    run(30, { turn: 5 });
    expect(sim.state.cannon.aim).toBeCloseTo(0.55);
    run(30, { turn: 1 });
    expect(sim.state.cannon.aim).toBe(0.75);
    run(1, { aim: -3 });
    expect(sim.state.cannon.aim).toBe(-0.75);
  });

  test('fires every fifth step', () => {
    const { run, live } = quietGame();
    run(11, { fire: true });
    expect(live('bullet').map(({ age }) => age)).toEqual([10, 5, 0]);
  });
});

describe('a bullet', () => {
  test('returns to its pool after 0.8 s', () => {
    const { sim, run } = quietGame();
    run(1, { fire: true });
    run(47);
    expect(sim.pools.bullet).toMatchObject({ active: 1, free: 5 });
    run(1);
    expect(sim.pools.bullet).toMatchObject({ active: 0, free: 6, made: 6, peak: 1 });
  });

  test.each([
    ['a hit', { target: [{}], bullet: [shot({ vx: 1, vy: 1, arm: 3, age: 9 })] }],
    ['old age', { bullet: [shot({ vx: 1, vy: 1, arm: 3, age: 47 })] }],
  ])('comes back from %s as the same object, fully reset', (_, setup) => {
    const { sim, run } = quietGame(setup);
    const seen = [];
    sim.pools.bullet.forEach((bullet) => void seen.push(bullet));
    run(1);
    expect(seen).toEqual([{ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, age: 0, arm: 0 }]);
    run(1, { fire: true });
    expect(seen).toEqual([shot({ z: -1.8 })]);
  });

  test('hits only the first target that it reaches, and passes fallen ones', () => {
    const { run, heard } = quietGame({
      target: [
        { x: 1, kind: 'bomb' },
        { x: 0.9, kind: 'star' },
        { x: 0, fallen: 1 },
      ],
      bullet: [shot({ z: -7, vz: 0, vx: 30 })],
    });
    run(1);
    expect(heard('hit').map(({ kind }) => kind)).toEqual(['star']);
  });

  test('hits a thin moving target whenever a finely sampled flight does, and never when it clears it', () => {
    const within = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
    const outcomes = { hit: 0, miss: 0 };
    const flight = fc.record({
      lane: fc.nat(2),
      yaw: within(-0.75, 0.75),
      pitch: within(0, 0.4),
      side: within(-1.4, 1.4),
      up: within(-1, 1),
      back: within(1, 2),
    });
    fc.assert(
      fc.property(flight, ({ lane, yaw, pitch, side, up, back }) => {
        const { z, speed } = settings.lanes[lane];
        const [vx, vy, vz] = [
          Math.sin(yaw) * Math.cos(pitch) * 30,
          Math.sin(pitch) * 30,
          -Math.cos(yaw) * Math.cos(pitch) * 30,
        ];
        const start = shot({
          x: side - (vx * back) / 30,
          y: 1.1 + up - (vy * back) / 30,
          z: z - (vz * back) / 30,
          vx,
          vy,
          vz,
        });
        let gap = Infinity;
        for (let t = 0; t < 0.1; t += 1e-4) {
          const gaps = [
            Math.abs(start.x + (vx - speed) * t) - 0.65,
            Math.abs(start.y + vy * t - 1.1) - 0.7,
            Math.abs(start.z + vz * t - z) - 0.03,
          ];
          gap = Math.min(gap, Math.max(...gaps) - 0.16);
        }
        fc.pre(Math.abs(gap) > 0.004);
        const { run, heard } = quietGame({ target: [{ lane }], bullet: [start] });
        run(6);
        expect(heard('hit')).toHaveLength(gap < 0 ? 1 : 0);
        outcomes[gap < 0 ? 'hit' : 'miss']++;
      }),
      { numRuns: 600 },
    );
    expect(Math.min(outcomes.hit, outcomes.miss)).toBeGreaterThan(50);
  });
});

describe.each(['pool', 'plain'])('with all six bullets out (%s)', (allocation) => {
  function overfill(policy) {
    const game = quietGame({ options: { policy, allocation } });
    game.run(31, { fire: true });
    return { ...game, ages: game.live('bullet').map(({ age }) => age) };
  }

  test('refuse fires nothing until one is back', () => {
    const { ages, heard, run } = overfill('refuse');
    expect([ages, heard('refused').length]).toEqual([[30, 25, 20, 15, 10, 5], 1]);
    run(20, { fire: true });
    expect(heard('fired')).toHaveLength(7);
  });

  test('recycle-oldest fires the oldest again', () => {
    const { ages, heard, live } = overfill('recycle-oldest');
    expect([ages, heard('recycled').length]).toEqual([[25, 20, 15, 10, 5, 0], 1]);
    expect(live('bullet')[5]).toEqual(shot({ z: -1.8 }));
  });

  test('throw jams the cannon for 1.5 s, with the message', () => {
    const { ages, heard, run } = overfill('throw');
    expect([ages, heard('jammed')]).toEqual([
      [30, 25, 20, 15, 10, 5],
      [expect.stringContaining('is full: all 6')],
    ]);
    run(89, { fire: true });
    expect(heard('fired')).toHaveLength(6);
    run(1, { fire: true });
    expect(heard('fired')).toHaveLength(7);
  });
});

test('a change of policy keeps the bullets in the air, in order', () => {
  const { run, live } = quietGame();
  run(30, { fire: true });
  run(1, { fire: true, options: { policy: 'recycle-oldest' } });
  expect(live('bullet').map(({ age }) => age)).toEqual([25, 20, 15, 10, 5, 0]);
});

describe('targets', () => {
  test.each([
    ['duck', 10],
    ['bullseye', 20],
    ['star', 50],
    ['bomb', -100],
  ])('a %s gives %i, once', (kind, points) => {
    const { sim, run, live } = quietGame({
      target: [{ kind }],
      bullet: [shot(), shot()],
      round: { score: 200 },
    });
    run(1);
    expect([sim.state.round.score, live('bullet').length]).toEqual([200 + points, 1]);
  });

  test('a hit one is gone in 0.4 s, and its 18 sparks in 0.7 s', () => {
    const { sim, run, live } = quietGame({ target: [{}], bullet: [shot()] });
    const after = (steps) => {
      run(steps);
      return [sim.pools.target.active, sim.pools.spark.active];
    };
    expect(after(1)).toEqual([1, 18]);
    const [{ vy }] = live('spark');
    expect([22, 1, 18].map(after)).toEqual([
      [1, 18],
      [0, 18],
      [0, 18],
    ]);
    expect(live('spark')[0].vy).toBeCloseTo(vy - (14 * 41) / 60);
    expect(after(1)).toEqual([0, 0]);
  });

  test('sparks stop at 120', () => {
    const { sim, run } = quietGame({
      options: { storm: true },
      target: Array(8).fill({}),
      bullet: Array(8).fill(shot()),
    });
    run(1);
    expect(sim.pools.spark).toMatchObject({ active: 120, made: 120 });
  });

  test('a lane sends none while all 20 are out', () => {
    const { sim, run } = quietGame({ target: Array(20).fill({}) });
    const saved = sim.save();
    saved.parts.state.waits.fill(1);
    sim.restore(saved, { ignoreChecksum: true });
    run(1);
    expect(sim.pools.target).toMatchObject({ active: 20, made: 20 });
  });

  test.each([
    [0, 2, 5.5],
    [1, -3, 7.5],
    [2, 4.5, 9.5],
  ])('lane %i runs at %f m/s to %f m', (lane, speed, reach) => {
    const { run, live } = quietGame({ target: [{ lane }] });
    run(60);
    expect(live('target')[0].x).toBeCloseTo(speed);
    run(Math.round((reach / Math.abs(speed)) * 60) - 62);
    expect(live('target')).toHaveLength(1);
    run(4);
    expect(live('target')).toEqual([]);
  });

  test('each lane sends its own kind within its gaps, and a quarter are bombs', () => {
    const { sim, run } = newGame();
    const sent = [[], [], []];
    for (let step = 0; step < 30_000; step++) {
      run(1);
      sim.pools.target.forEach(({ lane, kind, x }) => {
        if (x === [-5.5, 7.5, -9.5][lane]) sent[lane].push({ kind, step });
      });
    }
    for (const [lane, [own, least, most]] of [
      ['duck', 72, 102],
      ['bullseye', 66, 102],
      ['star', 84, 132],
    ].entries()) {
      const gaps = sent[lane].slice(1).map(({ step }, i) => step - sent[lane][i].step);
      expect([Math.min(...gaps), Math.max(...gaps)]).toEqual([least, most]);
      expect(new Set(sent[lane].map(({ kind }) => kind))).toEqual(new Set([own, 'bomb']));
    }
    expect(sent.flat().filter(({ kind }) => kind === 'bomb').length / sent.flat().length).toBeCloseTo(
      0.25,
      1,
    );
    expect(sim.pools.target.made).toBeLessThan(20);
  });
});

describe('the round', () => {
  test('waits for the first shot, is lost after 40 s and ends 1.2 s later', () => {
    const { sim, run, heard } = newGame();
    run(100);
    run(1, { fire: true });
    run(2398);
    expect(sim.state.round.phase).toBe('playing');
    run(1);
    run(71, { fire: true });
    expect([heard('decided'), heard('ended'), heard('fired').length]).toEqual([['lost'], [], 1]);
    run(1);
    expect(heard('ended')).toEqual(['lost']);
    run(200);
    expect(heard('ended')).toHaveLength(1);
  });

  test.each([
    [589, 599, 'lost'],
    [590, 600, 'won'],
  ])('a last-step duck takes %i to %i: %s', (score, end, phase) => {
    const { sim, run } = quietGame({ target: [{}], bullet: [shot()], round: { score, stepsLeft: 1 } });
    run(1);
    expect(sim.state.round).toMatchObject({ score: end, phase });
  });

  test.each([
    [{ score: 20 }, 0],
    [{ score: 600, phase: 'won' }, 600],
  ])('a bomb leaves %o at %i, and tells what it took', (round, end) => {
    const { sim, run, heard } = quietGame({ target: [{ kind: 'bomb' }], bullet: [shot()], round });
    run(1);
    expect(sim.state.round.score).toBe(end);
    expect(heard('hit')).toMatchObject([{ points: end - round.score }]);
  });

  test('careful shots always win, and holding fire without aiming mostly loses', () => {
    const wins = (inputOf) =>
      Array.from({ length: 20 }, (_, seed) => {
        const { sim } = newGame(seed);
        for (let step = 0; step < 2500; step++) sim.step(inputOf(sim, step));
        return sim.state.round.phase;
      }).filter((phase) => phase === 'won').length;
    expect(wins(carefulInput)).toBe(20);
    expect(wins(() => ({ fire: true }))).toBeLessThan(7);
  });
});

describe('a storm', () => {
  test.each(['refuse', 'recycle-oldest', 'throw'])(
    'keeps 10,000 bullets alive and makes no more (%s)',
    (policy) => {
      const { sim, run, heard, live } = newGame();
      run(48, { options: { storm: true, policy } });
      for (let step = 0; step < 120; step++) {
        expect(sim.pools.bullet).toMatchObject({ active: 10_000, made: 10_000 });
        run(1, { fire: true });
      }
      expect(heard('jammed')).toEqual([]);
      expect(live('bullet').filter(({ vx, vy, vz }) => Math.abs(Math.hypot(vx, vy, vz) - 30) > 1e-9)).toEqual(
        [],
      );
    },
  );

  test('holds the clock and the score, and clears the air when it stops', () => {
    const { sim, run, heard } = newGame();
    run(1, { fire: true });
    const round = { ...sim.state.round };
    run(120, { options: { storm: true } });
    expect(heard('hit').length).toBeGreaterThan(0);
    expect(sim.state.round).toEqual(round);
    run(1, { options: { storm: false } });
    expect(sim.pools.bullet).toMatchObject({ active: 0, free: 6 });
  });
});
