import { describe, expect, it } from 'vitest';
import type { SimInput } from '../src/sim/state';
import version1 from './fixtures/save-v1.json';
import version2 from './fixtures/save-v2.json';
import version3 from './fixtures/save-v3.json';
import { afloat, dive, fileOf, level, run, start } from './play';

type File = ReturnType<typeof fileOf>;

/** The parts that a save of version 1 or 2 comes to. */
function partsOf({ format: _format, version: _version, phase, meals, speed, ...parts }: File): object {
  return {
    ...parts,
    progress: { phase, meals },
    pace: { speed },
    history: { undo: [], redo: [], inStroke: false },
  };
}

describe('a save', () => {
  it('of version 3 loads whole, and its edits can be undone', () => {
    const sim = start(7);
    sim.restore(version3);
    expect(fileOf(sim)).toEqual(version3);
    sim.step({ terrain: [{ type: 'undo' }, { type: 'undo' }] });
    expect(sim.terrain.save()).toEqual(start().terrain.save());
  });

  it.each([{ gone: [] }, { heights: [[0, 5]] }, { holes: [[0, 1]] }, { tints: [[295680, 99]] }])(
    'with an undo that would break the ground is refused: %j',
    (change) => {
      const file = structuredClone(version3);
      Object.assign(file.parts.history.undo[0], change);
      expect(() => start().restore(file, { ignoreChecksum: true })).toThrow('"history"');
    },
  );

  it('of version 1 loads, with its edit, its meal and its held breath', () => {
    const sim = start(7);
    sim.restore(version1);
    expect(fileOf(sim).parts).toEqual({
      ...partsOf(version1),
      terrain: { ...version1.terrain, version: 2, tints: [], colouring: 'natural' },
    });
    expect([sim.machine.current, sim.night, sim.state.bars.oxygen]).toEqual(['swim', true, 97]);
    expect(sim.terrain.heightAt(0, -8)).toBeCloseTo(4, 1);
    expect(sim.state.things.filter(({ available }) => !available)).toMatchObject([{ kind: 'coconut' }]);
    run(sim, 3);
    expect(sim.state.bars.oxygen).toBe(94);
  });

  it('of version 2 loads with its colours, and one of version 1 loaded over it has none', () => {
    const sim = start(7);
    const { terrain } = sim;
    sim.restore(version2);
    expect(fileOf(sim).parts).toEqual(partsOf(version2));
    expect([terrain.colouring, terrain.tint(0, 0), terrain.tint(128, 0)]).toEqual(['slope', 16, -16]);
    sim.restore(version1);
    expect([terrain.colouring, terrain.tint(0, 0)]).toEqual(['natural', 0]);
  });

  it('tells of nothing but itself when it is restored', () => {
    const sim = start();
    const heard: string[] = [];
    for (const name of ['moved', 'dusk', 'skipped', 'edited', 'restored'] as const)
      sim.events.on(name, () => heard.push(name));
    sim.restore(version1);
    expect(heard).toEqual(['restored']);
  });

  const sim = dive(afloat());
  const before = fileOf(sim);
  const damages: [string, (file: File) => unknown, RegExp][] = [
    ['another game', (file) => Object.assign(file, { format: 'tickwork/farm' }), /not a save|tickwork\/farm/],
    ['a newer version', (file) => Object.assign(file, { version: 4 }), /newer/],
    ['a bar over its maximum', (file) => Object.assign(file.bars, { food: 101 }), /bars\.food/],
    ['no health in a running game', (file) => Object.assign(file.bars, { health: 0 }), /phase/],
    ['an early win', (file) => Object.assign(file, { phase: 'won' }), /phase/],
    ['a place that is no number', (file) => Object.assign(file.player, { x: null }), /player\.x/],
    ['a place off the tiles', (file) => Object.assign(file.player, { x: 400 }), /off the tiles/],
    ['a swimmer in the air', (file) => Object.assign(file.player, { y: 5 }), /player\.y/],
    ['a day of 24 hours', (file) => Object.assign(file.clock, { minutesPerDay: 1440 }), /1440/],
    ['a time before the start', (file) => Object.assign(file.clock, { ticks: 0 }), /three days/],
    ['a swimmer who needs no air', (file) => file.clock.alarms.pop(), /breath/],
    ['an unknown thing', (file) => Object.assign(file.clock.alarms[0].data, { id: 999 }), /alarms/],
    ['a thing taken twice', (file) => file.clock.alarms.push(file.clock.alarms[0]), /twice/],
    ['broken ground', (file) => file.terrain.heights.push([0, 1]), /terrain/],
  ];

  it.each(damages)('with %s is refused, and changes nothing', (_name, damage, message) => {
    const file = structuredClone(version1);
    damage(file);
    expect(() => sim.restore(file)).toThrow(message);
    expect(fileOf(sim)).toEqual(before);
  });

  it.each(Object.keys(version1))('with no %s is refused, and changes nothing', (key) => {
    for (const value of [undefined, null, {}])
      expect(() => sim.restore({ ...version1, [key]: value })).toThrow();
    expect(fileOf(sim)).toEqual(before);
  });
});

describe('bad input', () => {
  const sim = start();
  const before = sim.save();

  it.each([
    { skipTo: '20:00' },
    { skipTo: { day: 0, hour: 3 } },
    { speed: 1000 },
    { rise: 2 },
    { look: { heading: Number.NaN, pitch: 0 } },
    { terrain: [...level({ x: 0, z: 0 }, 10, 9), { type: 'melt' }] },
    { terrain: Array(65).fill({ type: 'undo' }) },
    { jump: true },
  ])('is refused whole: case %#', (input) => {
    expect(() => sim.step({ speed: 5, ...input } as SimInput)).toThrow(/The input cannot be read/);
    expect(sim.save()).toEqual(before);
  });
});
