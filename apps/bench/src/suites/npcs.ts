import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { NpcDefinition, Place, Row } from '@tickwork/npc-schedule';
import { reachableBytes } from '../harness/memory';
import { compare } from '../harness/report';
import { round } from '../harness/statistics';
import { find, growthTarget, limitTarget, speedTarget, timeRatio } from '../harness/targets';
import type { Case, Contender, Suite, Verdict, Work } from '../harness/types';

const [COLUMNS, SCENES, PLACES_IN_SCENE, ROWS] = [20, 200, 5, 6];
const FIRST_DAY = 'µs on the first day';
const [PLANS, BASELINE] = ['Tickwork, with plans', 'Tickwork, baseline'];
const baseline = process.env.TICKWORK_BASELINE;
const BYTES = 'B an NPC';
/** Where everyone is heading is summed at noon and at midnight. */
const HALF_DAY = 720;

/** Each NPC's rows, as minutes and places. Its places lie anywhere within three scenes of its home, each way. */
function timetables(count: number): { times: Int32Array; goals: Int32Array } {
  let state = 1;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const near = (middle: number, size: number): number =>
    Math.min(Math.max(middle + below(7) - 3, 0), size - 1);
  const [times, goals] = [new Int32Array(count * ROWS), new Int32Array(count * ROWS)];
  for (let npc = 0; npc < count; npc++) {
    const [column, row] = [below(COLUMNS), below(SCENES / COLUMNS)];
    for (let i = 0; i < ROWS; i++) {
      times[npc * ROWS + i] = 360 + i * 160 + below(12) * 10;
      goals[npc * ROWS + i] =
        (near(row, SCENES / COLUMNS) * COLUMNS + near(column, COLUMNS)) * PLACES_IN_SCENE +
        below(PLACES_IN_SCENE);
    }
  }
  return { times, goals };
}

/** The day's rows as the last of three plans, behind one that the facts rule out and one of chance. */
function plansOf(rows: Row[]): NpcDefinition['plans'] {
  return [
    { name: 'rainy', when: { rain: true }, rows: rows.slice(-1) },
    { name: 'visit', days: ['saturday'], when: { hearts: { atLeast: 6 } }, chance: 0.5, use: 'usual' },
    { name: 'usual', rows },
  ];
}

/** @param checkout - A built checkout whose packages to use in place of ours. */
async function tickwork(count: number, withPlans = false, checkout?: string): Promise<Work> {
  const from = (name: string): string =>
    checkout ? pathToFileURL(join(checkout, 'packages', name, 'dist/index.js')).href : `@tickwork/${name}`;
  const { createNpcWorld }: typeof import('@tickwork/npc-schedule') = await import(from('npc-schedule'));
  const { createSceneGraph }: typeof import('@tickwork/scene-routing') = await import(from('scene-routing'));
  const { createClock }: typeof import('@tickwork/time-tracker') = await import(from('time-tracker'));
  const { times, goals } = timetables(count);
  const before = reachableBytes();
  const clock = createClock({ start: { day: 1, hour: 0 } });
  const at = (x: number, z: number): Place['position'] => ({ x, y: 0, z });
  const scenes = Array.from({ length: SCENES }, (_, i) => `s${i}`);
  const doors = scenes.flatMap((from, i) => [
    ...((i + 1) % COLUMNS ? [{ from, to: scenes[i + 1], fromAt: at(20, 10), toAt: at(0, 10) }] : []),
    ...(i + COLUMNS < SCENES ? [{ from, to: scenes[i + COLUMNS], fromAt: at(10, 20), toAt: at(10, 0) }] : []),
  ]);
  const places: Record<string, Place> = {};
  for (let i = 0; i < SCENES * PLACES_IN_SCENE; i++)
    places[`p${i}`] = {
      scene: scenes[Math.floor(i / PLACES_IN_SCENE)],
      position: at((i * 7) % 20, (i * 11) % 19),
    };
  const npcs: Record<string, NpcDefinition> = {};
  for (let npc = 0; npc < count; npc++) {
    const schedule = Array.from({ length: ROWS }, (_, i) => ({
      at: clock.calendar.formatTime(times[npc * ROWS + i]),
      go: `p${goals[npc * ROWS + i]}`,
    }));
    npcs[`n${npc}`] = {
      home: schedule[ROWS - 1].go,
      ...(withPlans ? { plans: plansOf(schedule) } : { schedule }),
    };
  }
  const facts = { rain: false, hearts: 6 };
  const world = createNpcWorld({ clock, map: createSceneGraph({ scenes, doors }), places, facts, npcs });
  const heard = { crossings: 0, days: 0, firstDay: 0 };
  world.events.on('changedScene', () => heard.crossings++);
  return {
    run() {
      let sum = 0;
      const start = process.cpuUsage();
      for (let half = 0; half < 2; half++) {
        clock.skip({ minutes: HALF_DAY });
        // Only the days whose checksums are compared pay for asking.
        if (heard.days < 3) for (const npc of world.npcs) sum += Number(world.where(npc).place?.slice(1));
      }
      if (heard.days++ === 0) heard.firstDay = process.cpuUsage(start).user / count;
      return sum;
    },
    figures: () => ({
      [FIRST_DAY]: heard.firstDay,
      doors: heard.crossings / heard.days / count,
      [BYTES]: (reachableBytes() - before) / world.npcs.length,
    }),
  };
}

/** Each minute, compares every row's time and sets the NPC's place. Nobody walks. */
async function scan(count: number): Promise<Work> {
  const { times, goals } = timetables(count);
  const places = Int32Array.from({ length: count }, (_, npc) => goals[npc * ROWS + ROWS - 1]);
  return {
    run() {
      let sum = 0;
      for (let minute = 1; minute <= 2 * HALF_DAY; minute++) {
        for (let npc = 0; npc < count; npc++) {
          for (let row = npc * ROWS; row < (npc + 1) * ROWS; row++)
            if (times[row] === minute) places[npc] = goals[row];
        }
        if (minute % HALF_DAY === 0) for (const place of places) sum += place;
      }
      return sum;
    },
  };
}

function asides(count: number): Contender[] {
  const plans: Contender = { name: PLANS, role: 'aside', setUp: () => tickwork(count, true) };
  return baseline
    ? [plans, { name: BASELINE, role: 'aside', setUp: () => tickwork(count, false, baseline) }]
    : [plans];
}

const [small, large] = [10_000, 100_000].map(
  (count): Case => ({
    title: `${count.toLocaleString('en')} NPCs`,
    operations: count,
    contenders: [
      { name: 'Tickwork', role: 'ours', setUp: () => tickwork(count) },
      { name: 'per-minute scan', role: 'peer', setUp: () => scan(count) },
      ...(count === 10_000 ? asides(count) : []),
    ],
  }),
);

/** A game day of NPCs with six rows each, on a grid of 200 scenes. */
export const npcs: Suite = {
  name: 'npcs',
  operation: "one NPC's day",
  cases: [small, large],
  judge(results) {
    const [few, many] = [small, large].map(({ title }) => find(results, title, 'Tickwork').figures[BYTES]);
    const rowOf = (name: string) => find(results, small.title, name);
    const ratio = (name: string, other: string): number => timeRatio(results, small.title, name, other);
    const gains = (): Verdict[] => [
      limitTarget(`${small.title}: a day over the baseline's`, ratio('Tickwork', BASELINE), 0.67, '×'),
      limitTarget(
        `${small.title}: the first day over the baseline's`,
        rowOf('Tickwork').figures[FIRST_DAY] / rowOf(BASELINE).figures[FIRST_DAY],
        0.67,
        '×',
      ),
    ];
    return [
      limitTarget(
        `${small.title}: a day with plans over one with plain rows`,
        ratio(PLANS, 'Tickwork'),
        1.2,
        '×',
      ),
      ...(baseline ? gains() : []),
      speedTarget(results, small.title, 'Tickwork', 0.67),
      growthTarget(results, small.title, large.title, 'Tickwork'),
      limitTarget(`Tickwork: memory of one NPC, ${large.title} against ${small.title}`, many / few, 2, '×'),
    ];
  },
  report(results) {
    const { figures } = find(results, small.title, 'Tickwork');
    return {
      comparisons: [
        compare(results, small.title, 'Tickwork', `An NPC's day, among ${small.title}`),
        compare(results, small.title, PLANS, 'The same with day plans'),
        compare(results, large.title, 'Tickwork', `An NPC's day, among ${large.title}`),
      ],
      notes: [
        `Among ${small.title}, each passes ${Math.round(figures.doors)} doors a day and takes ${round(figures[BYTES] / 1000)} kB. Its first day, which searches for the routes, takes ${round(figures[FIRST_DAY])} µs.`,
      ],
    };
  },
};
