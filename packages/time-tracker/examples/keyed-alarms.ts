import { createClock } from '@tickwork/time-tracker';

const clock = createClock<{ ripe: { plot: number } }>({ start: '06:00' });
clock.onAlarm('ripe', ({ plot }) => console.log(`Plot ${plot} is ripe`));
for (const plot of [1, 2]) clock.setKeyedAlarm('ripe', plot, { hours: 8 }, { plot });

clock.restore(JSON.parse(JSON.stringify(clock.save())));

clock.setKeyedAlarm('ripe', 1, { hours: 2 }, { plot: 1 }); // fertilised: this replaces its alarm
console.log(clock.findAlarm('ripe', 1)?.due); // => 480
console.log(clock.cancelAlarm('ripe', 2)); // => true
clock.skip({ days: 1 }); // => Plot 1 is ripe
