export type { EventArguments, EventBus, EventBusOptions, EventBusView, PayloadArgument } from './bus-types';
export { createEventBus } from './event-bus';
export { type Cleanup, createScope, type Scope } from './scope';
export { createSignal, type Signal, type SignalOptions, type SignalView } from './signal';
export type { AbortSignalLike, ListenOptions, Unsubscribe } from './subscription';
