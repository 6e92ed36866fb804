import { createEventBus } from '@tickwork/event-bus';

const bus = createEventBus<{ answered: string }>();
const cutscene = new AbortController(); // aborting it unsubscribes, and rejects the promise

setTimeout(() => bus.emit('answered', 'yes'));
console.log(await bus.next('answered', { signal: cutscene.signal })); // => yes
