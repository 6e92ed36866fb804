import { createCalendar } from '@tickwork/time-tracker';

const calendar = createCalendar({
  hoursPerDay: 20,
  weekdays: [],
  seasons: ['wet', 'dry'],
  daysPerSeason: [40, 25],
});

const eve = calendar.parse('Year 1, wet 40, 19:59');
const next = calendar.add(eve, { minutes: 1 });
console.log(calendar.format(next)); // => Year 1, dry 1, 00:00
console.log(calendar.format(next, '{time} on {season} {day}')); // => 00:00 on dry 1
console.log(calendar.compare(next, { season: 'wet', day: 40 })); // => 1200
