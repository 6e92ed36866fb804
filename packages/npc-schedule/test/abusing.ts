// What the tests of bad input hold a world to.
import { ScheduleFileError } from '@tickwork/npc-schedule/files';
import { expect } from 'vitest';
import { isRefused } from '../../../tooling/damage';

/** Plays a day on, in which every report must be finite, and the world must take its own saves. */
export function expectToRun({ clock, world }) {
  for (const minutes of [0, 30, 1440]) {
    clock.skip({ minutes });
    for (const npc of world.npcs) {
      const reports = [world.where(npc), world.motion(npc), world.explain(npc), world.timeline(npc)];
      expect(
        JSON.stringify(reports, (_, value) => (typeof value === 'number' ? String(value) : value)),
      ).not.toMatch(/NaN|Infinity/);
    }
    world.restore(JSON.parse(JSON.stringify(world.save())));
  }
}

/** A change is refused and leaves no trace, or leaves a world that runs and saves. */
export function expectWhole(made, change) {
  const before = made.save();
  if (isRefused(() => change(made))) expect(made.save()).toEqual(before);
  else expectToRun(made);
}

/** Loading gives a world that runs, or an error with a line for each problem. */
export function expectWorldOrLines(load) {
  try {
    expectToRun(load());
  } catch (error) {
    if (!(error instanceof ScheduleFileError)) throw error;
    expect(error.message).toMatch(/^line [1-9]\d*, column [1-9]\d*: /);
  }
}
