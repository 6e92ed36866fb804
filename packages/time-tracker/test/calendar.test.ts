import { createCalendar, createSun } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const earth = createCalendar();

test('starts on a Monday in spring, with frozen timestamps', () => {
  expect(earth.at(390.9)).toEqual({
    totalMinutes: 390,
    year: 1,
    season: 'spring',
    day: 1,
    weekday: 'monday',
    hour: 6,
    minute: 30,
  });
  expect([earth.minutesPerDay, earth.daysPerYear, earth.daysIn('winter')]).toEqual([1440, 112, 28]);
  expect([earth, earth.at(0), earth.seasons].every(Object.isFrozen)).toBe(true);
  expect(earth.at(-1)).toMatchObject({ year: 0, season: 'winter', day: 28, weekday: 'sunday', hour: 23 });
});

test('counts days for ever without weeks or seasons', () => {
  const bare = createCalendar({ hoursPerDay: 20, weekdays: [], seasons: [] });
  const late = bare.add({ day: 400, hour: 19, minute: 59 }, { minutes: 1 });
  expect(late).toMatchObject({ year: 1, season: undefined, weekday: undefined, day: 401, hour: 0 });
  expect([bare.format(late), bare.daysPerYear]).toEqual(['Day 401, 00:00', undefined]);
  expect(() => bare.toMinutes({ weeks: 1 })).toThrow('no weeks');
  expect(() => bare.format(late, '{weekday}')).toThrow('has no {weekday}');
});

test('agrees with an odometer in any calendar, and reads back what it writes', () => {
  const size = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(
      size,
      size,
      fc.nat(3),
      fc.array(size, { maxLength: 3 }),
      (minutesPerHour, hoursPerDay, week, lengths) => {
        const weekdays = ['a', 'b', 'c'].slice(0, week);
        const seasons = ['Early Thaw', 'month 2', '__proto__'].slice(0, lengths.length);
        const calendar = createCalendar({
          minutesPerHour,
          hoursPerDay,
          weekdays,
          seasons,
          daysPerSeason: lengths,
        });
        let [year, season, day, days, hour, minute] = [1, 0, 1, 0, 0, 0];
        for (let totalMinutes = 0; totalMinutes < 100; totalMinutes++) {
          const parts = { year, season: seasons[season], day, hour, minute };
          const time = calendar.timestamp(parts);
          expect(time).toEqual({ ...parts, totalMinutes, weekday: weekdays[days % week] });
          expect(calendar.parse(calendar.format(time))).toEqual(time);
          if (++minute === minutesPerHour) [minute, hour] = [0, hour + 1];
          if (hour === hoursPerDay) [hour, day, days] = [0, day + 1, days + 1];
          if (day > lengths[season]) [day, season] = [1, season + 1];
          if (season > 0 && season === seasons.length) [season, year] = [0, year + 1];
        }
      },
    ),
  );
});

test('adds, compares and formats', () => {
  expect(earth.add({ day: 1 }, { hours: 4.1 }).totalMinutes).toBe(246);
  expect(earth.add({ season: 'summer' }, { weeks: -1, days: 0.5 })).toMatchObject({
    season: 'spring',
    day: 22,
    hour: 12,
  });
  expect(earth.compare({ day: 1 }, earth.parse('SPRING 2'))).toBe(-1440);
  expect(earth.format(earth.at(1505), '{weekday} {hour}h{minute}')).toBe('tuesday 01h05');
  expect([earth.formatTime(1530.7), earth.formatTime(-1), earth.parseTime('6:30')]).toEqual([
    '01:30',
    '23:59',
    390,
  ]);
  expect(createCalendar({ minutesPerHour: 1000 }).formatTime(1005)).toBe('01:005');
});

test.each([
  [() => createCalendar({ hoursPerDay: 2.5 }), 'hoursPerDay must be a whole number'],
  [() => createCalendar({ hours: 20 }), 'no field "hours"'],
  [() => createCalendar({ seasons: ['a', 'a'] }), '"a" twice'],
  [() => createCalendar({ daysPerSeason: [30] }), '1 lengths for 4 seasons'],
  [() => createCalendar({ hoursPerDay: 20 }).parseTime('20:00'), 'from "00:00" to "19:59"'],
  [() => earth.parseTime('6:60'), 'not a time of day'],
  [() => earth.parse('soon'), 'not a date'],
  [() => earth.parse('sumer 3'), '"sumer" is not a season'],
  [() => earth.timestamp({ day: 29 }), 'from 1 to 28'],
  [() => earth.timestamp({}), 'at least one'],
  [() => earth.toMinutes({ hour: 1 }), 'no field "hour"'],
  [() => earth.toMinutes({ hours: '1' }), 'hours must be a finite number'],
  [() => earth.at(Number.NaN), 'finite number'],
  [() => createSun({ daylight: { hours: 24 } }), 'below a day'],
  [() => createSun({ calendar: { hoursPerDay: 20 } }), 'createCalendar()'],
])('names the cause of bad input %#', (call, message) => {
  expect(call).toThrow(message);
});

test.each([
  ['00:00', 0, true],
  ['06:00', 72, true],
  ['15:00', 180, false],
  ['17:30', 270, false],
  ['19:59', 359.4, false],
])('on a 20-hour day with 15 of light, the sun at %s is at %f°', (time, degrees, up) => {
  const calendar = createCalendar({ hoursPerDay: 20 });
  const sun = createSun({ calendar, sunrise: '00:00', daylight: { hours: 15 } });
  const minutes = 3 * 1200 + calendar.parseTime(time);
  expect((sun.angleAt(minutes) * 180) / Math.PI).toBeCloseTo(degrees, 9);
  expect(sun.isUpAt(minutes)).toBe(up);
});

test('centres daylight on noon by default, and lets it run over midnight', () => {
  expect(createSun({ daylight: { hours: 16 } }).angleAt(720)).toBeCloseTo(Math.PI / 2);
  expect(createSun({ sunrise: '20:00', daylight: { hours: 8 } }).angleAt(0)).toBeCloseTo(Math.PI / 2);
});
