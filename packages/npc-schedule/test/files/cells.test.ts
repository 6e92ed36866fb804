import { createCalendar } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCell } from './helpers';

const WORKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'];

describe('times', () => {
  test.each([
    ...['6:30', '06:30:00', '0630', '6.30', '6h30', '6 h 30', '6:30 AM', '630am', '６：３０', '="0630"'].map(
      (t) => [t, '06:30'],
    ),
    ...['6:30 pm', '6.30 p.m.', '6:30:00\u202fPM', '18:30 pm'].map((t) => [t, '18:30']),
    ['6pm', '18:00'],
    ['6h', '06:00'],
    ['Noon', '12:00'],
    ['12 pm', '12:00'],
    ['12:15 am', '00:15'],
    ['midnight', '00:00'],
    ['26:00', '26:00'],
  ])('%s is %s', (text, time) => expect(readCell('at', text)).toBe(time));

  test.each([
    ['600', /ambiguous/],
    ['6.5', /ambiguous/],
    ['6', /ambiguous/],
    ['0.3125', /ambiguous/],
    ['6.75', /60 minutes/],
    ['6:5', /not a time/],
    ['-1:00', /not a time/],
    ['6:30:15', /seconds/],
    ['13 am', /contradicts/],
    ['48:01', /too late/],
    ['1:00-3:00 pm', /not a time/],
    ['#VALUE!', /spreadsheet/],
  ])('%s is refused', (text, cause) => expect(() => readCell('at', text)).toThrow(cause));

  test.each([
    ['600', 'hhmm', '06:00'],
    ['6.3', 'h.mm', '06:30'],
    ['600', 'minutes', '10:00'],
    ['1230', 'minutes', '20:30'],
    ['6.5', 'hours', '06:30'],
    ['6,25', 'hours', '06:15'],
    ['6.33', 'hours', '06:20'],
    ['0.3125', 'day-fraction', '07:30'],
    ['6:30', 'minutes', '06:30'],
  ])('%s as %s is %s', (text, timeFormat, time) => expect(readCell('at', text, { timeFormat })).toBe(time));

  test('every minute of the day survives every spelling', () => {
    fc.assert(
      fc.property(fc.nat(23), fc.nat(59), (hour, minute) => {
        const [hh, mm] = [hour, minute].map((part) => String(part).padStart(2, '0'));
        const spellings = [
          [`${hour}.${mm}`],
          [`${hh}${mm}`],
          [`${hour % 12 || 12}:${mm} ${hour < 12 ? 'am' : 'pm'}`],
          [`${hour * 100 + minute}`, 'hhmm'],
          [`${Number(`${hour}.${mm}`)}`, 'h.mm'],
          [`${hour * 60 + minute}`, 'minutes'],
          [(hour + minute / 60).toFixed(2), 'hours'],
          [((hour * 60 + minute) / 1440).toFixed(6), 'day-fraction'],
        ];
        for (const [text, timeFormat] of spellings)
          expect(readCell('at', text, { timeFormat })).toBe(`${hh}:${mm}`);
      }),
    );
  });

  test('the calendar gives the length of the day', () => {
    const calendar = createCalendar({ hoursPerDay: 10, minutesPerHour: 100 });
    expect(readCell('at', '6:75', { calendar })).toBe('06:75');
    expect(readCell('at', 'noon', { calendar })).toBe('05:00');
    expect(() => readCell('at', '6pm', { calendar })).toThrow(/10 hours/);
  });

  test('an unknown format is misuse', () =>
    expect(() => readCell('at', '6', { timeFormat: 'decimal' })).toThrow(/one of hhmm/));
});

describe('days, seasons, dates, facts and priorities', () => {
  test.each([
    ['days', 'Mon', ['monday']],
    ['days', 'Tuesday, Monday', ['monday', 'tuesday']],
    ['days', 'Mon-Fri', WORKDAYS],
    ['days', 'Monday to Friday', WORKDAYS],
    ['days', 'weekdays', WORKDAYS],
    ['days', 'not weekends', WORKDAYS],
    ['days', 'Mon – Tues. Thurs', ['monday', 'tuesday', 'thursday']],
    ['days', 'Sat-Mon', ['monday', 'saturday', 'sunday']],
    ['days', 'weekend', ['saturday', 'sunday']],
    ['days', 'M/W & Fridays', ['monday', 'wednesday', 'friday']],
    ['days', 'Mon-Thu except Wed', ['monday', 'tuesday', 'thursday']],
    ...['all', 'Any', '', '-', 'every day', 'Mon-Sun'].map((text) => ['days', text, undefined]),
    ['seasons', 'Fall', ['autumn']],
    ['seasons', 'all but winter', ['spring', 'summer', 'autumn']],
    ['dates', '21st, 1 - 3', [1, 2, 3, 21]],
    ['dates', 'all', undefined],
    ['when', 'rain', { rain: true }],
    ['when', 'not rain and !fair; band', { rain: false, fair: false, band: true }],
    ['when', 'rain = TRUE, hearts: 4, sky is grey', { rain: true, hearts: 4, sky: 'grey' }],
    ['when', 'answer = "yes, or no"', { answer: 'yes, or no' }],
    ['priority', '-2', -2],
    ['priority', '1,5', 1.5],
    ['priority', '2.0E+00', 2],
    ['go', 'Offstage', 'offstage'],
    ['when', 'rain or snow', { anyOf: [{ rain: true }, { snow: true }] }],
    ['when', 'hearts >= 4, not rain', { hearts: { atLeast: 4 }, rain: false }],
    [
      'when',
      'hearts > 2 and hearts at most 5',
      { allOf: [{ hearts: { above: 2 } }, { hearts: { atMost: 5 } }] },
    ],
    ['when', 'sky is not grey', { sky: { not: 'grey' } }],
    ['when', 'sky not in (grey, "4")', { sky: { not: { oneOf: ['grey', '4'] } } }],
    ['when', 'not (rain and wind)', { not: { rain: true, wind: true } }],
    ['when', 'n/a', undefined],
    ['years', '2+', { atLeast: 2 }],
    ['years', 'year 1, 3-4', [1, 3, 4]],
    ['roam', '2,5 m', 2.5],
    ['data', '{ line: "hi" }', { line: 'hi' }],
  ])('%s: %j', (column, text, value) => expect(readCell(column, text)).toEqual(value));

  test.each([
    ['days', 'T', /tuesday or thursday/],
    ['days', 'Wendesday', /Did you mean "wednesday"/],
    ['days', 'Mon-Wed-Fri', /not a range/],
    ['days', '1', /not a weekday/],
    ['days', ',', /leaves no weekday/],
    ['dates', '29', /1 to 28/],
    ['dates', '07-Jan', /not a list/],
    ['dates', '1/7', /not a list/],
    ['dates', '5-2', /backward/],
    ['when', 'sky = grey or black', /ambiguous/],
    ['when', 'hearts >=', /needs a value at its end/],
    ['when', '(rain or snow', /needs "\)"/],
    ['years', '0', /not a list of years/],
    ['roam', 'far', /not a distance/],
    ['data', '{ line', /not JSON/],
    ['when', 'rain, not rain', /two values/],
    ['when', 'rain =', /not a condition/],
    ['priority', 'high', /not a number/],
    ['priority', '1,000', /ambiguous/],
  ])('%s: %j is refused', (column, text, cause) => expect(() => readCell(column, text)).toThrow(cause));

  test('a calendar brings its own names', () => {
    const calendar = createCalendar({ weekdays: ['Sun-day', 'Market day', 'Rest'] });
    expect(readCell('days', 'market day, sun-day', { calendar })).toEqual(['Sun-day', 'Market day']);
    expect(() => readCell('days', 'weekend', { calendar })).toThrow(/not a weekday/);
    expect(() => readCell('days', 'Mon', { calendar: createCalendar({ weekdays: [] }) })).toThrow(
      /no weekdays/,
    );
  });
});
