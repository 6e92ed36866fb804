import { createRandom } from '@tickwork/replay/math';
import { describe, expect, it } from 'vitest';
import { afloat, dive, dropAt, EAST, FORWARD, level, run, runUntil, start } from './play';

describe('the player', () => {
  it('walks into the sea, floats, dives, surfaces and walks out', () => {
    const sim = start();
    const states: string[] = [];
    sim.events.on('moved', ({ to }) => states.push(to));
    run(sim, 10, { move: FORWARD });
    run(sim, 1, { rise: -1 });
    expect(sim.state.player.y).toBeLessThan(-1);
    run(sim, 2, { rise: 1 });
    expect(sim.state.player.y).toBe(0);
    run(sim, 10, { move: { x: 0, z: 1 } });
    expect(states).toEqual(['float', 'swim', 'float', 'walk']);
  });

  it('walks level wherever it looks, and no faster on a diagonal', () => {
    const sim = start();
    const { player } = sim.state;
    sim.step({ terrain: level(player, 40, 3) });
    run(sim, 1, { move: FORWARD, look: { ...EAST, pitch: 1.2 } });
    expect([player.x, player.y, player.z]).toEqual([13, 4.4, 0].map((value) => expect.closeTo(value, 1)));
    run(sim, 1, { move: { x: 1, z: 1 } });
    expect([player.x, player.z]).toEqual(
      [13 - 5 * Math.SQRT1_2, 5 * Math.SQRT1_2].map((value) => expect.closeTo(value)),
    );
  });

  it('jumps about a metre, and falls back', () => {
    const sim = start();
    const { y } = sim.state.player;
    sim.step({ rise: 1 });
    run(sim, 0.45);
    expect(sim.state.player.y - y).toBeCloseTo(1, 1);
    run(sim, 0.5);
    expect(sim.state.player.y).toBe(y);
  });

  it('cannot look past 85° up or down', () => {
    const sim = start();
    for (const sign of [1, -1]) {
      sim.step({ look: { heading: 100, pitch: 9 * sign } });
      expect(sim.state.player.pitch).toBeCloseTo((sign * 85 * Math.PI) / 180);
    }
    expect(sim.state.player.heading).toBeCloseTo(100 - 32 * Math.PI);
  });

  it('cannot rise while floating, and dives by swimming steeply down', () => {
    const sim = afloat();
    run(sim, 2, { rise: 1, move: FORWARD, look: { ...EAST, pitch: 1.4 } });
    expect([sim.machine.current, sim.state.player.y]).toEqual(['float', 0]);
    run(sim, 0.5, { move: FORWARD, look: { ...EAST, pitch: -1 } });
    expect(sim.machine.current).toBe('swim');
  });

  it('swims along the view, and hangs with no gravity', () => {
    const sim = dive(afloat());
    const from = { ...sim.state.player };
    run(sim, 1, { move: FORWARD, look: { ...EAST, pitch: -Math.PI / 6 } });
    run(sim, 5);
    expect(sim.state.player.x - from.x).toBeCloseTo(4 * Math.cos(Math.PI / 6));
    expect(sim.state.player.y - from.y).toBeCloseTo(-2);
  });

  it('never floats above the water or sinks into the ground, whatever is pressed or sculpted', () => {
    const sim = dropAt(start(), { x: 28, z: 0 });
    const { player } = sim.state;
    const random = createRandom(5);
    const any = (): number => 2 * random() - 1;
    const seen = new Set<string>();
    for (let turn = 0; turn < 300; turn++) {
      const input = {
        move: { x: any(), z: any() },
        rise: Math.round(any()),
        look: { heading: 3 * any(), pitch: 2 * any() },
      };
      const terrain =
        turn % 10 === 0 ? level({ x: player.x + 4 * any(), z: player.z }, 8, 6 * any() - 3) : [];
      for (let step = 0; step < 30; step++) {
        sim.step({ ...input, terrain: step === 0 ? terrain : [] });
        const state = sim.machine.current;
        seen.add(state);
        expect(player.y).toBeGreaterThan(sim.terrain.heightAt(player.x, player.z) + 0.499);
        if (state !== 'walk') expect(player.y).toBeLessThanOrEqual(0);
        expect(player.y + 0.3 < 0).toBe(state === 'swim');
      }
    }
    expect(seen.size).toBe(3);
  });
});

describe('edited ground', () => {
  it('lifts the player at once, and lets it fall when undone', () => {
    const sim = start();
    const { player } = sim.state;
    const { y } = player;
    sim.step({ terrain: level(player, 10, 20) });
    expect(player.y).toBeCloseTo(21.4, 1);
    sim.step({ terrain: [{ type: 'undo' }] });
    expect(player.y).toBeGreaterThan(21);
    run(sim, 3);
    expect(player.y).toBe(y);
  });

  it('lifts a diver out of the sea, who then breathes', () => {
    const sim = dive(afloat());
    sim.step({ terrain: level(sim.state.player, 10, 2) });
    run(sim, 10);
    expect([sim.machine.current, sim.state.bars.oxygen]).toEqual(['walk', 100]);
  });

  it.each([
    ['walk', start, 0],
    ['float', afloat, 0],
    ['swim', afloat, -1],
  ])('stops a player in %s with a cliff', (state, begin, rise) => {
    const sim = begin();
    run(sim, 1, { rise });
    const { player } = sim.state;
    const { x } = player;
    sim.step({ terrain: level({ x: x + 10, z: 0 }, 8, 60) });
    run(sim, 2, { move: FORWARD });
    expect(player.x - x).toBeGreaterThan(1);
    expect(player.x - x).toBeLessThan(6);
    expect(player.y).toBeLessThan(4);
    expect(sim.machine.current).toBe(state);
  });

  it('drops the player down a hole to the sea, until it is undone', () => {
    const sim = start();
    const { player } = sim.state;
    sim.step({ terrain: [{ type: 'dab', brush: 'holes', x: -6, z: 0, radius: 7, strength: 1 }] });
    run(sim, 10, { move: { x: 0, z: 1 } });
    expect([sim.machine.current, sim.terrain.isHole(player.x, player.z)]).toEqual(['float', true]);
    sim.step({ terrain: [{ type: 'undo' }] });
    expect([sim.machine.current, player.y]).toEqual(['walk', sim.terrain.heightAt(player.x, player.z) + 1.4]);
  });

  it('ends a metre before the last tile does, and brings back a player whose tile is undone', () => {
    const sim = dropAt(start(), { x: 245, z: 0 });
    const { player } = sim.state;
    run(sim, 3, { move: FORWARD });
    expect(player.x).toBeCloseTo(249, 0);
    sim.step({ terrain: [{ type: 'addTile', x: 1, z: 0, mode: 'mirror' }] });
    runUntil(sim, () => player.x > 260, { move: FORWARD });
    sim.step({ terrain: [{ type: 'undo' }] });
    expect(player.x).toBeCloseTo(248, 0);
  });
});
