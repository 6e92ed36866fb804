// A made-up town in one sheet, written as life sims write theirs: the most special plan first, and the usual day last.
import type { LintInput } from '@tickwork/npc-schedule';
import { addSchedules, readContentJson, readScheduleCsv } from '@tickwork/npc-schedule/files';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const VILLAGERS = 30;
const SEASONS = ['spring', 'summer', 'autumn', 'winter'];
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
/** Days, seasons, dates, years, when and chance, for 50 plans. */
const OCCASIONS = [
  ...SEASONS.flatMap((season) => [3, 13, 24].map((date) => `,${season},${date},,,`)),
  ',,,,"sky in (storm, snow)",',
  ',,,,sky = rain,50%',
  ',,,2+,married or sky = rain,',
  ',,,,sky = rain,',
  ...[9, 23].map((date) => `,,${date},,hearts >= 6 and not bridge,`),
  ...WEEKDAYS.map((day, i) => `${day},,,,hearts >= ${i + 2},`),
  ...SEASONS.flatMap((season) => WEEKDAYS.slice(0, 5).map((day) => `${day},${season},,,,`)),
  ...SEASONS.map((season) => `,${season},,,bridge,`),
  ',,,,,',
];

/** Neighbours share a stool: one has it in this plan, for rain, and the other only in a plan that rain rules out. */
const [RAINY, DRY] = [15, 30];
/** Two plans for the same date. */
const DATED = 4;

/** @param planted - Even-numbered villagers who are to meet their neighbour on its stool. */
export function writeTown(planted: number[] = []): { content: string; sheet: string } {
  const names = Array.from({ length: VILLAGERS }, (_, i) => `v${i}`);
  const place = (x: number, z: number, capacity = 1): object => ({
    scene: 'town',
    position: { x, y: 0, z },
    capacity,
  });
  const places = Object.fromEntries([
    ...names.flatMap((name, i) =>
      ['bed', 'desk', 'stool'].map((kind, z) => [`${name}-${kind}`, place(i, 9 * z)]),
    ),
    ['bench', place(5, 30, 4)],
    ['square', place(15, 30, VILLAGERS)],
  ]);
  const lines = names.flatMap((name, i) =>
    OCCASIONS.flatMap((occasion, plan) => {
      const sits = plan === (i % 2 ? DRY : RAINY) || (plan === DATED && planted.includes(i - (i % 2)));
      const rows = [
        `08:00,${name}-desk,`,
        '12:00,bench | square,3',
        `16:00,${sits ? `v${i - (i % 2)}-stool` : 'square'},`,
        '00:30,home,',
      ];
      return [`${name},plan ${plan},${occasion},,,`, ...rows.map((row) => `,,,,,,,,${row}`)];
    }),
  );
  const npcs = Object.fromEntries(
    names.map((name) => [name, { home: `${name}-bed`, ownFacts: { hearts: 0, married: false } }]),
  );
  const facts = { sky: 'sun', bridge: false, hearts: 0, married: false };
  return {
    content: JSON.stringify({ dayStarts: '06:00', scenes: ['town'], places, facts, npcs }),
    sheet: ['npc,plan,days,seasons,dates,years,when,chance,at,go,roam', ...lines].join('\n'),
  };
}

/** All the code that the town needs. */
export function loadTown(files: { content: string; sheet: string }): LintInput {
  const { content } = readContentJson(files.content);
  const { schedules } = readScheduleCsv(files.sheet, content);
  return {
    ...content,
    clock: createClock({ calendar: content.calendar }),
    map: createSceneGraph({ scenes: content.scenes, doors: content.doors }),
    npcs: addSchedules(content.npcs, schedules),
  };
}
