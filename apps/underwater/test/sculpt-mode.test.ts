import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Sim, SimInput } from '../src/sim/state';
import { afloat, dive, dropAt, fileOf, level, run, runUntil, start, withBars } from './play';

const HELD = { holdClock: true };

function deepInTheTrench(): Sim {
  const sim = dropAt(start(), { x: 158, z: 0 });
  runUntil(sim, () => sim.state.player.y < -50, { rise: -1 });
  return sim;
}

function hungryAtACoconut(): Sim {
  const sim = withBars(start(), { food: 50 });
  return dropAt(sim, sim.state.things.filter(({ kind }) => kind === 'coconut')[0]);
}

describe('while the clock is held', () => {
  const unit = fc.double({ min: -1, max: 1, noNaN: true });
  const inputs: fc.Arbitrary<SimInput> = fc.record({
    move: fc.record({ x: unit, z: unit }),
    look: fc.record({ heading: unit, pitch: unit }),
    rise: unit,
    use: fc.boolean(),
    skipTo: fc.constantFrom(undefined, '15:00', { day: 4, hour: 6 }),
  });

  it.each([
    ['a walker', hungryAtACoconut],
    ['a floater', afloat],
    ['a diver', () => dive(afloat())],
  ])('nothing that %s does changes the game', (_name, setUp) => {
    const sim = setUp();
    const before = fileOf(sim);
    for (const input of fc.sample(inputs, 100)) sim.step({ ...input, ...HELD });
    expect(fileOf(sim)).toEqual(before);
  });

  it('a skip is refused, and says why', () => {
    const sim = start();
    const heard: string[] = [];
    sim.events.on('skipped', ({ status }) => heard.push(status));
    sim.step({ skipTo: '15:00', ...HELD });
    expect(heard).toEqual(['held']);
  });

  it('ground that is raised and undone leaves a diver at the same depth', () => {
    const sim = deepInTheTrench();
    const before = fileOf(sim);
    sim.step({ terrain: level(sim.state.player, 20, 3), ...HELD });
    sim.step({ terrain: [{ type: 'undo' }], ...HELD });
    expect(fileOf(sim).parts).toEqual({ ...before.parts, history: expect.anything() });
  });
});

describe('ground that lifts a diver', () => {
  it.each([false, true])('costs the air of swimming up (reloaded first: %s)', (reloaded) => {
    const [swum, lifted] = [deepInTheTrench(), deepInTheTrench()];
    runUntil(swum, () => swum.machine.current !== 'swim', { rise: 1 });
    lifted.step({ terrain: level(lifted.state.player, 20, 3), ...HELD });
    if (reloaded) lifted.restore(fileOf(lifted));
    lifted.step();
    expect(lifted.machine.current).toBe('walk');
    expect(lifted.state.bars).toEqual(swum.state.bars);
    expect(lifted.clock.minutes).toBeCloseTo(swum.clock.minutes, 1);
  });

  it('saves none who would have drowned on the way', () => {
    const sim = withBars(deepInTheTrench(), { oxygen: 0, health: 10 });
    sim.step({ terrain: level(sim.state.player, 20, 3), ...HELD });
    run(sim, 1);
    expect(sim.state.phase).toBe('lost');
    expect(() => start().restore(fileOf(sim))).not.toThrow();
  });
});

it('a clam that is raised to spare a dive cannot be had until its bed is put back', () => {
  const sim = start();
  const [clam] = sim.state.things.filter(({ kind }) => kind === 'clam');
  const heard: string[] = [];
  sim.events.on('stranded', ({ kind }) => heard.push(kind));
  sim.step({ terrain: level(clam, 5, -0.5), ...HELD });
  sim.step({ terrain: level(clam, 5, 2), ...HELD });
  expect([clam.available, heard]).toEqual([false, ['clam']]);
  sim.step({ terrain: [{ type: 'undo' }, { type: 'undo' }], ...HELD });
  expect(clam.available).toBe(true);
});

it('nothing is stranded on ground that was never sculpted', () => {
  const { terrain, state } = start(11);
  for (const { x, y, z } of state.things) expect(terrain.naturalHeightAt(x, z)).toBe(y);
});
