import { createEventBus } from '@tickwork/event-bus';

const bus = createEventBus<{ scored: number; ended: void }>();
const off = bus.on('scored', (points) => console.log(`+${points}`));
bus.once('ended', () => console.log('Game over'));

bus.emit('scored', 3); // => +3
off();
bus.enqueue('ended'); // waits for the next flush
bus.flush(); // => Game over
