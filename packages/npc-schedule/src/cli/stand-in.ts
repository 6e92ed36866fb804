import { createCalendar } from '@tickwork/time-tracker';
import type { FactValue, Row } from '../api/content';
import { OFFSTAGE } from '../content/values';
import type { Content } from '../files/content';

/** Content for sheets that come alone: every place that they name exists, no walk away and with room for all. */
export function standInFor(sheets: Record<string, Row[]>[]): Content {
  const schedules = sheets.flatMap((sheet) => Object.entries(sheet));
  const rows = schedules.flatMap(([, schedule]) => schedule);
  const home = '(home)';
  const place = { scene: 'world', position: { x: 0, y: 0, z: 0 }, capacity: Infinity };
  const places = [home, ...rows.map(({ go }) => go)].filter((name) => name !== OFFSTAGE);
  const blank = (value: FactValue | undefined): FactValue =>
    typeof value === 'number' ? 0 : typeof value === 'string' ? '' : false;
  // Reversed, so that a fact's first use sets its type.
  const facts = rows.flatMap(({ when = {} }) => Object.entries(when)).reverse();
  return {
    calendar: createCalendar(),
    minutesPerSecond: 1,
    scenes: [place.scene],
    doors: [],
    places: Object.fromEntries(places.map((name) => [name, place])),
    facts: Object.fromEntries(facts.map(([name, value]) => [name, blank(value)])),
    npcs: Object.fromEntries(schedules.map(([name]) => [name, { home }])),
  };
}
