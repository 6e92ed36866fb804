import { createEventBus } from '@tickwork/event-bus';

const bus = createEventBus<{ saved: void }>({
  onError: (error, name) => console.log(`${name}: ${error}`),
});
bus.on('saved', () => {
  throw new Error('no sound device');
});
bus.on('saved', () => console.log('show the icon'));

bus.emit('saved');
// => show the icon
// => saved: Error: no sound device
