// The model walks through every half minute and asks each thing whether it is due. It has no queue and no ticks.
import { createCalendar, createClock } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const calendar = createCalendar({ minutesPerHour: 5, hoursPerDay: 4 });
const END = 60;
const halves = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((count) => count / 2);
const timer = fc.oneof(
  fc.constant({ kind: 'track', period: 1, offset: 0 }),
  halves(0.5, 9).map((period) => ({ kind: 'every', period, offset: 0 })),
  fc.nat(19).map((offset) => ({ kind: 'daily', period: 20, offset })),
);
const worlds = fc.record({
  timers: fc.array(timer, { maxLength: 8 }),
  // Each alarm sets the next of its chain, after the next delay.
  chains: fc.array(fc.array(halves(0, 12), { minLength: 1, maxLength: 5 }), { maxLength: 8 }),
  items: fc.array(halves(0, END), { maxLength: 12 }).map((minutes) => minutes.sort((a, b) => a - b)),
});

function model({ timers, chains, items }) {
  const log = [];
  const alarms = chains.map((delays, chain) => ({ due: delays[0], chain, link: 0 }));
  for (let now = 0; now <= END; now += 0.5) {
    for (const { due, chain, link } of alarms) {
      if (due !== now) continue;
      log.push(`alarm ${chain}.${link} at ${now}`);
      if (link + 1 < chains[chain].length)
        alarms.push({ due: now + chains[chain][link + 1], chain, link: link + 1 });
    }
    for (const [id, { period, offset }] of timers.entries()) {
      if (now > 0 && now % period === offset) log.push(`timer ${id} at ${now}`);
    }
    for (const [id, due] of items.entries()) if (due === now) log.push(`item ${id} at ${now}`);
  }
  return log;
}

/** Builds the world on a clock, new or from `saved`. `onEvent` runs at the end of every handler. */
function build({ timers, chains, items }, saved, onEvent = () => {}) {
  const clock = createClock({ calendar });
  const log = [...(saved?.log ?? [])];
  let item = saved?.item ?? 0;
  const record = (what) => onEvent(log.push(`${what} at ${clock.minutes}`));
  for (const [id, { kind, period, offset }] of timers.entries()) {
    const run = () => record(`timer ${id}`);
    if (kind === 'track') clock.track({ clockUpdate: run });
    else if (kind === 'every') clock.every({ minutes: period }, run);
    else clock.daily(calendar.formatTime(offset), run);
  }
  const set = (chain, link) => clock.setAlarm('link', { minutes: chains[chain][link] }, { chain, link });
  clock.onAlarm('link', ({ chain, link }) => {
    if (link + 1 < chains[chain].length) set(chain, link + 1);
    record(`alarm ${chain}.${link}`);
  });
  clock.attach({
    nextTick: () => (items[item] ?? Infinity) * clock.ticksPerMinute,
    runNext: () => record(`item ${item++}`),
  });
  if (saved) clock.restore(saved.clock);
  else for (const chain of chains.keys()) set(chain, 0);
  return { clock, log, save: () => JSON.parse(JSON.stringify({ clock: clock.save(), log, item })) };
}

function expectModelEnding(game, world) {
  const straight = build(world);
  for (const { clock } of [game, straight]) clock.skipTo({ totalMinutes: END });
  expect(game.log).toEqual(model(world));
  expect(game.save()).toEqual(straight.save());
}

test('fires what the model fires, however time is cut into frames, skips and reloads', () => {
  const amount = fc.double({ min: 0, max: 1, noNaN: true });
  const move = fc.tuple(fc.constantFrom('frame', 'skip', 'reload', 'speed'), fc.oneof(amount, halves(0, 1)));
  fc.assert(
    fc.property(worlds, fc.array(move, { maxLength: 80, size: 'max' }), (world, moves) => {
      let game = build(world);
      for (const [kind, size] of moves) {
        if (game.clock.minutes > END - 5) break;
        if (kind === 'frame') game.clock.update(size);
        else if (kind === 'skip') game.clock.skip({ minutes: 4 * size });
        else if (kind === 'speed') game.clock.speed = 4 * size;
        else game = build(world, game.save());
      }
      expectModelEnding(game, world);
    }),
    { numRuns: 300 },
  );
});

test('goes on as the model does from a save made by any handler', () => {
  fc.assert(
    fc.property(worlds, fc.nat(), (world, choice) => {
      const chosen = 1 + (choice % model(world).length);
      let saved = null;
      const first = build(world, undefined, (count) => {
        if (count === chosen) saved = first.save();
      });
      first.clock.update(END);
      expectModelEnding(build(world, saved), world);
    }),
    { numRuns: 300 },
  );
});

test('runs the timers that are left in order, whichever are cancelled', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(halves(0, 9), fc.boolean()), { maxLength: 60, size: 'max' }), (timers) => {
      const clock = createClock();
      const ran = [];
      const cancels = timers.map(([minutes], id) => clock.after({ minutes }, () => ran.push(id)));
      for (const [id, [, cancelled]] of timers.entries()) if (cancelled) cancels[id]();
      clock.update(9);
      const kept = [...timers.keys()].filter((id) => !timers[id][1]);
      expect(ran).toEqual(kept.sort((a, b) => timers[a][0] - timers[b][0]));
    }),
  );
});
