import { createCalendar } from '@tickwork/time-tracker';
import type { FactValue } from '../api/content';
import { namesIn, OFFSTAGE } from '../content/values';
import type { Content } from '../files/content';
import type { ScheduleSheet } from '../files/read-schedule-csv';
import { formulaOf, testsIn } from '../timetable/conditions';

/** Content for sheets that come alone: every place that they name exists, no walk away and with room for all. */
export function standInFor(sheets: ScheduleSheet[]): Content {
  const schedules = sheets.flatMap((sheet) => Object.entries(sheet.schedules));
  const plans = sheets
    .flatMap((sheet) => [
      ...Object.values(sheet.plans ?? {}).flat(),
      ...Object.values(sheet.sharedPlans ?? {}),
    ])
    .filter((plan) => typeof plan !== 'string');
  const rows = [
    ...schedules.flatMap(([, schedule]) => schedule),
    ...plans.flatMap((plan) => plan.rows ?? []),
  ];
  const home = '(home)';
  const place = { scene: 'world', position: { x: 0, y: 0, z: 0 }, capacity: Infinity };
  const places = [home, ...rows.flatMap(({ go }) => (/\|/.test(String(go)) ? namesIn(go, {}) : go))].filter(
    (name) => name !== OFFSTAGE,
  );
  const blank = (value: FactValue | undefined): FactValue =>
    typeof value === 'number' ? 0 : typeof value === 'string' ? '' : false;
  // Reversed, so that a fact's first use sets its type.
  const facts = [...rows, ...plans]
    .flatMap(({ when }) => testsIn(formulaOf(when)))
    .map((test) => [test.fact, 'bound' in test ? test.bound : test.values[0]] as const)
    .reverse();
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
