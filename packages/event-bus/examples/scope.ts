import { createEventBus, createScope } from '@tickwork/event-bus';

const bus = createEventBus<{ hit: number }>();
const level = createScope();
level.add(bus.on('hit', () => console.log('shake the camera')));
level.add(bus.on('hit', () => console.log('lose health'), { priority: 1 }));

bus.emit('hit', 5);
// => lose health
// => shake the camera
level.dispose();
console.log(bus.size); // => 0
