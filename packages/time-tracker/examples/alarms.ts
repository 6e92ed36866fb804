import { createClock } from '@tickwork/time-tracker';

function setUp() {
  const clock = createClock<{ keg: { id: number } }>({ start: '06:00' });
  clock.onAlarm('keg', ({ id }, now) => console.log(`Keg ${id} is ready at ${now.hour}`));
  return clock;
}

const clock = setUp();
clock.setAlarm('keg', { hours: 2 }, { id: 7 });
const file = JSON.stringify(clock.save());

const reloaded = setUp();
reloaded.restore(JSON.parse(file));
reloaded.skip({ hours: 8 }); // => Keg 7 is ready at 8
