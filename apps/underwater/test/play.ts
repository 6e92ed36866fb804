import { distance, type GroundPoint, headingOf } from '@tickwork/demo-kit/sim';
import { createSim } from '../src/sim/sim';
import type { Sim, SimInput, SkipTarget, State, Thing } from '../src/sim/state';
import type { TerrainCommand } from '../src/sim/terrain';
import { nearestSource } from '../src/sim/things';

export const FORWARD = { x: 0, z: -1 };
export const EAST = { heading: Math.PI / 2, pitch: 0 };

export const start = (seed = 1): Sim => createSim({ seed });

/** A save as it comes back from a file. */
// biome-ignore lint/suspicious/noExplicitAny: tests reach into saves to damage them.
export const fileOf = (sim: Sim): any => JSON.parse(JSON.stringify(sim.save()));

export function run(sim: Sim, seconds: number, input: SimInput = {}): void {
  for (let step = 0; step < Math.round(seconds * 60); step++) sim.step(input);
}

export function runUntil(sim: Sim, done: () => boolean, input: SimInput | (() => SimInput) = {}): void {
  for (let step = 0; !done(); step++) {
    if (step > 60 * 120) throw new Error(`Still not there at ${JSON.stringify(sim.state.player)}`);
    sim.step(typeof input === 'function' ? input() : input);
  }
}

/** Skips on through any warnings. */
export function skipTo(sim: Sim, target: Exclude<SkipTarget, string>): void {
  const { totalMinutes } = sim.clock.calendar.timestamp(target);
  runUntil(sim, () => sim.clock.minutes >= totalMinutes || sim.state.phase !== 'playing', { skipTo: target });
}

/** Loads the game again with some parts replaced. */
export function reloadWith(sim: Sim, parts: object): void {
  const saved = sim.save();
  sim.restore({ ...saved, parts: { ...saved.parts, ...parts } }, { ignoreChecksum: true });
}

export function withBars(sim: Sim, bars: Partial<State['bars']>): Sim {
  reloadWith(sim, { bars: { ...sim.state.bars, ...bars } });
  return sim;
}

/** Drops the player at a point, and waits for the landing. */
export function dropAt(sim: Sim, { x, z }: GroundPoint): Sim {
  const y = Math.max(sim.terrain.heightAt(x, z) + 1.4, 0);
  reloadWith(sim, { player: { ...sim.state.player, x, y, z } });
  run(sim, 1);
  return sim;
}

export const afloat = (): Sim => dropAt(start(), { x: 120, z: 0 });

export function dive(sim: Sim): Sim {
  runUntil(sim, () => sim.machine.current === 'swim', { rise: -1 });
  return sim;
}

/** One stroke that levels a disc of ground. */
export function level({ x, z }: GroundPoint, radius: number, height: number): TerrainCommand[] {
  const dab = { type: 'dab', brush: 'setHeight', x, z, radius, strength: 1, height } as const;
  return [...Array.from({ length: 40 }, () => dab), { type: 'endStroke' }];
}

/** Walks, swims and dives straight to a thing. */
export function goTo(sim: Sim, thing: Readonly<Thing>): void {
  const { player } = sim.state;
  runUntil(
    sim,
    () => sim.inReach === thing || !thing.available,
    () => ({
      move: distance(player, thing) > 0.5 ? FORWARD : undefined,
      look: { heading: headingOf({ x: thing.x - player.x, z: thing.z - player.z }), pitch: 0 },
      rise: distance(player, thing) < 2 ? -1 : 0,
    }),
  );
}

/** Follows the compass when hungry or thirsty, and otherwise skips to the next dusk or dawn. */
export function playToEnd(sim: Sim): void {
  runUntil(
    sim,
    () => sim.state.phase !== 'playing',
    () => {
      const need = (['water', 'food'] as const).find((bar) => sim.state.bars[bar] < 50);
      const thing = need && nearestSource(sim.state, need);
      if (!thing) return { skipTo: sim.night ? '00:00' : '15:00' };
      goTo(sim, thing);
      sim.step({ use: true });
      runUntil(sim, () => sim.machine.current !== 'swim', { rise: 1 });
      return {};
    },
  );
}
