import { show } from '@tickwork/internal';
import type { Calendar } from '../calendar/types';
import { checkKey, checkName, checkWhole } from '../checks';
import { readData } from './json';
import type { SavedAlarm, SavedClock } from './types';

/** The `format` of a clock's save. */
export const FORMAT = 'tickwork/clock';
/** The `version` that is written. */
export const VERSION = 1;

interface CheckedSave {
  ticks: number;
  alarms: SavedAlarm[];
  stillDue: string[];
}

/** Checks all of a save, and copies what a clock needs from it. */
export function readSave(saved: SavedClock, calendar: Calendar): CheckedSave {
  if (saved?.format !== FORMAT) {
    const found =
      typeof saved === 'object' && saved ? `its format is ${show(saved.format)}` : `it is a ${typeof saved}`;
    throw new TypeError(
      `This is not a clock's save: ${saved ? found : `it is ${show(saved)}`}. Pass what clock.save() returned.`,
    );
  }
  const { version, minutesPerDay, ticks, alarms, stillDue } = saved;
  checkWhole("The save's version", version, 1);
  if (version > VERSION) {
    throw new RangeError(
      `The save has version ${version}, newer than ${VERSION}. Update @tickwork/time-tracker.`,
    );
  }
  if (minutesPerDay !== calendar.minutesPerDay) {
    throw new RangeError(
      `The save's day has ${show(minutesPerDay)} minutes, but this calendar's has ${calendar.minutesPerDay}. Restore it into a clock with its own calendar.`,
    );
  }
  checkWhole("The save's ticks", ticks, 0);
  const keys = new Set<string>();
  return {
    ticks,
    alarms: readList('alarms', alarms).map((alarm, index) => {
      const what = `The save's alarms[${index}]`;
      checkName(`${what}.name`, alarm?.name);
      checkWhole(`${what}.ticks`, alarm.ticks, ticks);
      const copy = { name: alarm.name, ticks: alarm.ticks, data: readData(`${what}.data`, alarm.data) };
      if (alarm.key === undefined) return copy;
      const key = checkKey(`${what}.key`, alarm.key);
      const pair = JSON.stringify([alarm.name, key]);
      if (keys.has(pair)) throw new RangeError(`${what} has the name and key of an earlier alarm: ${pair}.`);
      keys.add(pair);
      return { ...copy, key };
    }),
    stillDue: readList('stillDue', stillDue).map((name, index) => {
      checkName(`The save's stillDue[${index}]`, name);
      return name;
    }),
  };
}

function readList<T>(field: string, list: T[]): T[] {
  if (!Array.isArray(list)) throw new TypeError(`The save's ${field} must be a list, but is ${show(list)}.`);
  return [...list];
}
