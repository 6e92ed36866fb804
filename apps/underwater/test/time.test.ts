import { describe, expect, it } from 'vitest';
import { afloat, dive, run, skipTo, start } from './play';

const degrees = (radians: number): number => (radians * 180) / Math.PI;

describe('the clock', () => {
  it('starts on day 1 at 06:00, and runs a minute a second', () => {
    const sim = start();
    expect(sim.clock.now).toMatchObject({ day: 1, hour: 6, minute: 0 });
    run(sim, 61);
    expect(sim.clock.minutes).toBe(7 * 60 + 1);
  });

  it('follows 19:59 with 00:00 of the next day', () => {
    const sim = start();
    const dawns: number[] = [];
    sim.events.on('dawn', ({ day }) => dawns.push(day));
    sim.step({ skipTo: '19:59' });
    run(sim, 59 / 60);
    expect(sim.clock.now).toMatchObject({ day: 1, hour: 19, minute: 59 });
    sim.step();
    expect(sim.clock.now).toMatchObject({ day: 2, hour: 0, minute: 0 });
    expect(dawns).toEqual([2]);
  });

  it('is not changed by a skip to a day and time already past', () => {
    const [sim, twin] = [start(), start()];
    for (const each of [sim, twin]) skipTo(each, { day: 2, hour: 3 });
    const statuses: string[] = [];
    sim.events.on('skipped', ({ status }) => statuses.push(status));
    for (const past of [
      { day: 1, hour: 17 },
      { day: 2, hour: 2, minute: 59 },
    ]) {
      sim.step({ skipTo: past });
      twin.step();
    }
    expect(statuses).toEqual(['past', 'past']);
    expect(sim.save()).toEqual(twin.save());
  });

  it.each([5, 20, 60])('runs at speed %i, but at 1 under water', (speed) => {
    const sim = afloat();
    const minutesInASecond = (): number => {
      const before = sim.clock.minutes;
      run(sim, 1, { speed });
      return sim.clock.minutes - before;
    };
    expect(minutesInASecond()).toBeCloseTo(speed, 9);
    dive(sim);
    expect(minutesInASecond()).toBeCloseTo(1, 9);
  });

  it('can be held', () => {
    const sim = start();
    run(sim, 1, { holdClock: true });
    expect(sim.clock.minutes).toBe(360);
  });
});

describe('the sun', () => {
  it('is right at once after each skip', () => {
    const sim = start();
    expect(degrees(sim.sunAngle)).toBeCloseTo(72, 9);
    const stops = [
      ['15:00', 180, true],
      ['17:30', 270, true],
      ['00:00', 0, false],
    ] as const;
    for (const [time, angle, night] of stops) {
      sim.step({ skipTo: time });
      expect(degrees(sim.sunAngle)).toBeCloseTo(angle, 9);
      expect(sim.night).toBe(night);
    }
  });

  it('turns smoothly, by 0.2° a minute by day and 0.6° by night', () => {
    const sim = start();
    let worst = 0;
    for (let step = 0; step < 1200 * 12; step++) {
      const [before, rate] = [sim.sunAngle, sim.night ? 0.6 : 0.2];
      sim.step({ speed: 5 });
      worst = Math.max(worst, Math.abs(((degrees(sim.sunAngle - before) + 360) % 360) - rate / 12));
    }
    expect(sim.clock.now).toMatchObject({ day: 2, hour: 6, minute: 0 });
    expect(worst).toBeLessThan(1e-9);
  });
});
