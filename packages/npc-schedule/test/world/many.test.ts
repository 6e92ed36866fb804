import { createCalendar } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import { village } from './village';

const GOALS = ['bed', 'field', 'counter'];
const routine = (i) => ({
  home: 'bed',
  speed: 0.5 + (i % 7) / 4,
  schedule: [0, 1, 2].map((row) => ({
    at: `${String(7 + 4 * row).padStart(2, '0')}:${10 + ((i * 7) % 50)}`,
    go: GOALS[(i + row) % 3],
  })),
});

/** What NPCs 0 to 299 do, in worlds of `size` each. Large worlds queue their turns in another way than small ones. */
function play(size, calendar) {
  const events = [];
  for (let first = 0; first < 300; first += size) {
    const npcs = Object.fromEntries(
      Array.from({ length: size }, (_, i) => [`n${first + i}`, routine(first + i)]),
    );
    const { clock, world } = village([], { npcs, calendar });
    let phase = 0;
    world.events.onAny((name, { npc, minutes, scene }) => events.push({ phase, minutes, npc, name, scene }));
    for (const year of [1, 5, 2]) {
      clock.skip({ days: 1, hours: 2 });
      phase++;
      clock.setTime({ year, season: 'spring', day: 2, hour: 9 });
      phase++;
    }
    clock.skip({ days: 1 });
  }
  return events;
}

test.each([
  ['usual days', undefined],
  ['days of 99 hours', createCalendar({ hoursPerDay: 99 })],
])('a large world has the turns of small ones, by time and then name, over %s and jumps', (_, calendar) => {
  const inOrder = play(100, calendar).sort(
    (a, b) => a.phase - b.phase || a.minutes - b.minutes || +(a.npc > b.npc) - +(a.npc < b.npc),
  );
  expect(inOrder.length).toBeGreaterThan(5000);
  expect(play(300, calendar)).toEqual(inOrder);
});
