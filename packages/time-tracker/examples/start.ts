import { createClock } from '@tickwork/time-tracker';

const clock = createClock({ start: { day: 1, hour: 6 }, minutesPerSecond: 1 });
clock.daily('18:00', (now) => console.log(`The bin pays on ${now.weekday}`));
clock.after({ minutes: 30 }, () => console.log('The bread is done'));

for (let frame = 0; frame < 60 * 144; frame++) clock.update(1 / 144); // => The bread is done
console.log(clock.calendar.format(clock.now)); // => Year 1, spring 1, 07:00

clock.skipTo('06:00'); // => The bin pays on monday
console.log(clock.now.weekday); // => tuesday
