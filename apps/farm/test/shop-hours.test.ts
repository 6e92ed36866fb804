import { expect, test } from 'vitest';
import { Session } from '../src/sim/session';
import { readSheet } from '../src/sim/timetables';
import { newGame, sheet } from './play';

const ROW = 'Otto,,,mon-sat,,,,,08:00,,counter,keep shop,,,';
const villageWith = (rows, seed = 1) => new Session(readSheet(sheet.replace(ROW, rows)), { seed }).village;

test.each([
  [0, '07:55', '08:00'],
  [0, '17:00', '08:00 tomorrow'],
  [5, '18:00', '08:00 on Monday'],
  [6, '12:00', '08:00 tomorrow'],
])('%i days in, at %s, the shop is closed until %s', (days, time, opens) => {
  const { clock, player, standAt, step, payloads } = newGame();
  clock.skip({ days });
  clock.skipTo(time);
  standAt('town', { x: -4.5, z: -4.6 });
  const sign = `The shop is closed until ${opens}`;
  expect(player.choices.find(({ id }) => id === 'counter').label).toBe(sign);
  step({ pick: 'counter' });
  expect(payloads('notice')).toEqual([`${sign}. Its hours are Mon–Sat 08:00–17:00.`]);
});

test('a customer is told why the shop has shut on them', () => {
  const { clock, player, standAt, step, until, payloads } = newGame();
  clock.skipTo('16:59');
  standAt('town', { x: -5.5, z: -4.6 });
  step({ interact: true });
  until(() => !player.shopping);
  expect(payloads('notice')).toEqual([expect.stringContaining('until 08:00 tomorrow')]);
});

test.each([
  [
    'Otto,,,"mon, tue, fri",,,,,09:30,12:00,counter,,,,\nOtto,,,fri,,,,,14:00,,counter,,,,',
    'The shop is closed until 09:30. Its hours are Mon–Tue 09:30–12:00, Fri 09:30–12:00 and 14:00–17:00.',
  ],
  ['Otto,,,,,,,08:00,,,market,,,,', 'The shop is closed all week.'],
])('the hours follow an edited sheet', (rows, notice) => {
  expect(villageWith(rows).shop.closedNotice).toBe(notice);
});

test.each([1, 2, 3])('the sign allows for the walk and for rain, with seed %i', (seed) => {
  const { clock, shop } = villageWith('Otto,,,mon-sat,,,not rain,09:00,,,counter,,,,', seed);
  for (let opening = 0; opening < 6; opening++) {
    const [, time, day] = shop.closedSign.match(/until (\S+) ?(.*)/);
    const start = clock.now.day;
    while (!shop.isOpen) clock.skip({ minutes: 1 });
    const expected = ['', 'tomorrow'][clock.now.day - start] ?? `on ${clock.now.weekday}`;
    expect([time, day.toLowerCase()]).toEqual([clock.calendar.formatTime(clock.minutes), expected]);
    clock.skipTo('18:00');
  }
});
