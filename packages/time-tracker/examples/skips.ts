import { createClock } from '@tickwork/time-tracker';

const clock = createClock({ start: '22:00' });
const time = () => clock.calendar.formatTime(clock.minutes);

clock.after({ hours: 3 }, () => clock.stopSkip()); // a noise in the night
console.log(clock.skipTo('06:00').status, time()); // => stopped 01:00

clock.daily('02:00', () => clock.skipTo('06:00')); // the player passes out
clock.events.on('skipped', () => console.log(`Awake at ${time()}`));
clock.update(70); // => Awake at 06:00
console.log(time()); // => 06:10
