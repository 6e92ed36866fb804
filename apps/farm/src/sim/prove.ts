import { createRandom } from '@tickwork/demo-kit/sim';
import { exitsOf } from './content/doors';
import { SCENE_IDS } from './content/scenes';
import { readSave } from './save';
import { Session } from './session';
import type { SavedGame } from './sim-types';
import { readSheet } from './timetables';
import { createVillage, type Village } from './village';

/** Hashes of the logical state a day later, by three ways of getting there. */
export interface Proof {
  watched: string;
  skipped: string;
  reloaded: string;
  reloads: number;
}

/** FNV-1a over the village's save, which holds no body's position. */
function hashOf(village: Village): string {
  const text = JSON.stringify(village.save());
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The save that skipping some minutes leads to. */
export function skipSave(saved: unknown, minutes: number, sheet: string): SavedGame {
  const session = new Session(readSheet(sheet), { saved });
  session.village.clock.skip({ minutes });
  return session.save();
}

/** Runs the day after a save three ways, yielding its progress from 0 to 1. `seed` picks the moments of the reloads. */
export function* proveDay(saved: unknown, sheet: string, seed: number): Generator<number, Proof> {
  const timetables = readSheet(sheet);
  const load = (data: unknown): Village => {
    const checked = readSave(data);
    return createVillage(timetables, checked.seed, checked);
  };

  const skipped = load(saved);
  const { minutesPerDay } = skipped.clock.calendar;
  const start = skipped.clock.ticks;
  const end = start + minutesPerDay * skipped.clock.ticksPerMinute;
  skipped.clock.skip({ minutes: minutesPerDay });

  const random = createRandom(seed);
  let reloaded = load(saved);
  let reloads = 0;
  for (; reloaded.clock.ticks < end; reloads++) {
    const { clock } = reloaded;
    clock.skip({
      minutes:
        Math.min(Math.ceil(random() * 120 * clock.ticksPerMinute), end - clock.ticks) / clock.ticksPerMinute,
    });
    reloaded = load({ ...(saved as SavedGame), ...reloaded.save() });
    yield 0;
  }

  // Every one of the day's 86,400 steps, with bodies, in another scene each hour.
  const watched = new Session(timetables, { saved });
  for (let step = 0; watched.village.clock.ticks < end; step++) {
    if (step % 3600 === 0) {
      const scene = SCENE_IDS[(step / 3600) % SCENE_IDS.length];
      const { x, z } = exitsOf(scene)[0].fromAt;
      watched.player.enter({ scene, x, z, heading: 0 });
    }
    watched.step({});
    if (step % 200 === 0) yield (watched.village.clock.ticks - start) / (end - start);
  }
  return { watched: hashOf(watched.village), skipped: hashOf(skipped), reloaded: hashOf(reloaded), reloads };
}
