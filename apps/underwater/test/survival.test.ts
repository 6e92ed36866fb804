import { describe, expect, it } from 'vitest';
import { settings } from '../src/sim/settings';
import type { Sim } from '../src/sim/state';
import {
  afloat,
  dive,
  dropAt,
  goTo,
  level,
  playToEnd,
  reloadWith,
  run,
  runUntil,
  skipTo,
  start,
  withBars,
} from './play';

const first = (sim: Sim, kind: string) => sim.state.things.filter((thing) => thing.kind === kind)[0];

describe('the bars', () => {
  it('lose 3 oxygen every 3 s from the dive, and refill it at the surface', () => {
    const sim = dive(afloat());
    const { bars } = sim.state;
    for (const oxygen of [100, 97, 94]) {
      run(sim, 179 / 60);
      expect(bars.oxygen).toBe(oxygen);
      sim.step();
      expect(bars.oxygen).toBe(oxygen - 3);
    }
    run(sim, 60);
    runUntil(sim, () => sim.machine.current === 'float', { rise: 1 });
    run(sim, 1);
    expect(bars.oxygen).toBe(31 + 20);
    run(sim, 10);
    expect(bars.oxygen).toBe(100);
  });

  it('lose 1 food and 1 water every 20 s', () => {
    const sim = start();
    for (const left of [100, 99]) {
      run(sim, 1199 / 60);
      expect(sim.state.bars).toEqual({ health: 100, oxygen: 100, food: left, water: left });
      sim.step();
      expect(sim.state.bars).toMatchObject({ food: left - 1, water: left - 1 });
    }
  });

  it.each([
    [{ food: 0 }, 48],
    [{ water: 0 }, 48],
    [{ food: 0, water: 0 }, 46],
    [{}, 52],
  ])('with %o take health from 50 to %i in 10 s', (bars, health) => {
    const sim = withBars(start(), { ...bars, health: 50 });
    run(sim, 10);
    expect(sim.state.bars.health).toBe(health);
  });

  it('lose 5 health a second with no oxygen, and stop at 0', () => {
    const sim = withBars(dive(afloat()), { oxygen: 0, health: 98 });
    run(sim, 4);
    expect(sim.state.bars).toMatchObject({ oxygen: 0, health: 78 });
    run(sim, 20);
    expect(sim.state).toMatchObject({ phase: 'lost', bars: { oxygen: 0, health: 0 } });
  });

  it.each([
    ['on land', () => withBars(start(), { food: 3, water: 27 }), { day: 1, hour: 10 }],
    ['until starved', () => withBars(start(), { food: 1, water: 2, health: 30 }), { day: 1, hour: 10 }],
    ['under water', () => dive(afloat()), { day: 1, hour: 7, minute: 50 }],
  ])('are the same waited, sped up or skipped: %s', (_name, begin, target) => {
    const [waited, sped, skipped] = [begin(), begin(), begin()];
    skipTo(skipped, target);
    const arrived = (sim: Sim) => () => sim.clock.minutes >= skipped.clock.minutes;
    for (let step = 0; step < 20_000 && !arrived(waited)(); step++) waited.step();
    runUntil(sped, arrived(sped), { speed: 20 });
    expect(skipped.state.bars.health).toBeLessThan(100);
    for (const sim of [waited, sped]) {
      expect(sim.state).toEqual(skipped.state);
      expect(sim.clock.scheduled()).toEqual(skipped.clock.scheduled());
    }
  });

  it('stop a skip and fast time when one runs low', () => {
    const sim = withBars(start(), { water: 27 });
    const warnings: unknown[] = [];
    sim.events.on('warned', (warning) => warnings.push(warning));
    sim.step({ speed: 60, skipTo: '15:00' });
    expect([sim.clock.minutes, sim.speed]).toEqual([400, 1]);
    expect(warnings).toEqual([{ bar: 'water', empty: false }]);
  });
});

describe('things', () => {
  it('lie on land or under the sea as they should, for any seed', () => {
    for (let seed = 0; seed < 8; seed++) {
      const misplaced = start(seed).state.things.filter(({ kind, y }) =>
        settings.things[kind].home === 'land' ? y < 0.3 : y > -2,
      );
      expect(misplaced).toEqual([]);
    }
  });

  it('can all be reached by going straight from one to the next', () => {
    const sim = start();
    sim.step({ skipTo: '15:00' });
    const { clock, bars } = sim.save().parts;
    for (const thing of sim.state.things) {
      goTo(sim, thing);
      expect(sim.inReach).toBe(thing);
      runUntil(sim, () => sim.machine.current !== 'swim', { rise: 1 });
      // One night is too short for the whole round.
      if (sim.clock.now.hour > 17) reloadWith(sim, { clock, bars });
    }
  });

  it('fill the bars no further than 100, and grow back', () => {
    const sim = start();
    const coconut = first(sim, 'coconut');
    dropAt(sim, coconut).step({ use: true });
    expect(coconut.available).toBe(true);
    withBars(sim, { food: 60, water: 95 }).step({ use: true });
    expect(sim.state.bars).toMatchObject({ food: 75, water: 100 });
    skipTo(sim, { day: 2, hour: 16, minute: 1 });
    expect(coconut.available).toBe(false);
    run(sim, 1);
    expect(coconut.available).toBe(true);
  });

  it('of the night are there from 15:00 to 00:00 only', () => {
    const sim = withBars(start(), { food: 90 });
    const glowcap = first(sim, 'glowcap');
    dropAt(sim, glowcap).step({ use: true });
    expect(sim.state.meals).toBe(0);
    const seen = ['14:59', '15:00', '19:59', '00:00'].map((time) => {
      sim.step({ skipTo: time });
      return sim.inReach === glowcap;
    });
    expect(seen).toEqual([false, true, true, false]);
  });

  it('follow the ground, and are gone over a hole', () => {
    const sim = start();
    const spring = first(sim, 'spring');
    sim.step({ terrain: level(spring, 10, 15) });
    expect(spring.y).toBeCloseTo(15, 1);
    sim.step({
      terrain: [{ type: 'dab', brush: 'holes', x: spring.x, z: spring.z, radius: 6, strength: 1 }],
    });
    expect(spring.available).toBe(false);
  });
});

describe('the game', () => {
  it.each([1, 2, 3])('is won on day 4 at 06:00 by following the compass, on island %i', (seed) => {
    const sim = start(seed);
    playToEnd(sim);
    expect(sim.state).toMatchObject({ phase: 'won', bars: { health: 100 } });
    expect(sim.clock.now).toMatchObject({ day: 4, hour: 6, minute: 0 });
  });

  it('is lost on day 3 by doing nothing, ends once, and restarts from a new save', () => {
    const sim = start();
    const ends: string[] = [];
    sim.events.on('ended', ({ phase }) => ends.push(phase));
    runUntil(sim, () => sim.state.phase !== 'playing', { speed: 60 });
    expect(sim.clock.now).toMatchObject({ day: 3, hour: 3, minute: 25 });
    const over = sim.save();
    run(sim, 1, { rise: 1, skipTo: '06:00' });
    expect([sim.save(), ends]).toEqual([over, ['lost']]);

    const fresh = start();
    sim.restore(fresh.save());
    for (const each of [sim, fresh]) run(each, 21);
    expect(sim.save()).toEqual(fresh.save());
  });
});
