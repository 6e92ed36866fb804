// Compiled against the installed package by the install check, and never run.
import { createEventBus, createSignal } from '@tickwork/event-bus';

const bus = createEventBus<{ scored: number; ended: void }>();
bus.emit('ended');
bus.onAny((name, payload) => name === 'scored' && payload.toFixed());
bus.onAny((name) => name.length);
createSignal().emit();

// @ts-expect-error a misspelt event
bus.on('scord', () => {});
// @ts-expect-error a misspelt event
bus.emit('endd');
// @ts-expect-error a missing payload
bus.emit('scored');
// @ts-expect-error a payload of the wrong type
bus.enqueue('scored', '3');
// @ts-expect-error a view cannot emit
bus.view.emit('ended');
