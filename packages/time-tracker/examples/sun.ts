import { createCalendar, createClock, createSun } from '@tickwork/time-tracker';

const calendar = createCalendar({ hoursPerDay: 20 });
const clock = createClock({ calendar, start: '06:00' });
const sun = createSun({ calendar, sunrise: '00:00', daylight: { hours: 15 } });
const degrees = () => Math.round((sun.angleAt(clock.minutes) * 180) / Math.PI);

console.log(degrees()); // => 72
clock.skipTo('17:30');
console.log(degrees(), sun.isUpAt(clock.minutes)); // => 270 false
