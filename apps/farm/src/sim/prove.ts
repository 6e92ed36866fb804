import { hashState } from '@tickwork/replay';
import { createRandom } from '@tickwork/replay/math';
import { exitsOf } from './content/doors';
import { SCENE_IDS } from './content/scenes';
import { defineFarmSave } from './save';
import { readSheet } from './timetables';
import type { Village } from './village';

/** Hashes of the logical state a day later, by three ways of getting there. */
export interface Proof {
  watched: string;
  skipped: string;
  reloaded: string;
  reloads: number;
}

/** The state that is the same whoever looks: all of a save but the player and the bodies. */
export function logicalState({ seed, state, clock, map, world, dialogue }: Village): object {
  const conversation = dialogue.current ?? null;
  return { seed, state, clock: clock.save(), map: map.save(), world: world.save(), conversation };
}

const hashOf = (village: Village): string => hashState(logicalState(village)).slice(0, 8);

/** Runs the day after a save three ways, yielding its progress from 0 to 1. `seed` picks the moments of the reloads. */
export function* proveDay(saved: unknown, sheet: string, seed: number): Generator<number, Proof> {
  const timetables = readSheet(sheet);
  const saves = defineFarmSave(() => timetables);

  const first = saves.load(saved);
  const skipped = first.village;
  const { minutesPerDay } = skipped.clock.calendar;
  const start = skipped.clock.ticks;
  const end = start + minutesPerDay * skipped.clock.ticksPerMinute;
  skipped.clock.skip({ minutes: minutesPerDay });

  const random = createRandom(seed);
  let reloaded = saves.load(saved);
  let reloads = 0;
  for (; reloaded.village.clock.ticks < end; reloads++) {
    const { clock } = reloaded.village;
    clock.skip({
      minutes:
        Math.min(Math.ceil(random() * 120 * clock.ticksPerMinute), end - clock.ticks) / clock.ticksPerMinute,
    });
    const file = saves.save(reloaded);
    reloaded.dispose();
    reloaded = saves.load(file);
    yield 0;
  }

  // Every one of the day's 86,400 steps, with bodies, in another scene each hour.
  const watched = saves.load(saved);
  for (let step = 0; watched.village.clock.ticks < end; step++) {
    if (step % 3600 === 0) {
      const scene = SCENE_IDS[(step / 3600) % SCENE_IDS.length];
      const { x, z } = exitsOf(scene)[0].fromAt;
      watched.player.enter({ scene, x, z, heading: 0 });
    }
    watched.step({});
    if (step % 200 === 0) yield (watched.village.clock.ticks - start) / (end - start);
  }
  const proof = {
    watched: hashOf(watched.village),
    skipped: hashOf(skipped),
    reloaded: hashOf(reloaded.village),
    reloads,
  };
  for (const session of [first, reloaded, watched]) session.dispose();
  return proof;
}
