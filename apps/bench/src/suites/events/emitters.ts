import type { Contender } from '../../harness/types';
import type { Hit, Listener } from './listeners';

/** The names of the twenty events. */
// biome-ignore format: a plain list
export const EVENTS: readonly string[] = [
  'hit', 'healed', 'died', 'spawned', 'jumped', 'landed', 'fired', 'reloaded', 'opened', 'closed',
  'pickedUp', 'dropped', 'scored', 'levelled', 'spotted', 'lost', 'entered', 'left', 'bought', 'sold',
];

/** Twenty events of one library, by index. Each library is called in its own way: by name, or through a signal. */
export interface Emitter<Token = unknown> {
  on(event: number, listener: Listener): Token;
  off(event: number, listener: Listener, token: Token): void;
  emit(event: number, hit: Hit): void;
}

/** A library, and how to make its {@link Emitter}. */
export interface EmitterKind extends Pick<Contender, 'name' | 'role'> {
  create(): Promise<Emitter>;
}

type Events = Record<string, Hit>;

function withOff(emitter: {
  on(name: string, listener: Listener): unknown;
  off(name: string, listener: Listener): unknown;
  emit(name: string, hit: Hit): unknown;
}): Emitter {
  return {
    on: (event, listener) => emitter.on(EVENTS[event], listener),
    off: (event, listener) => emitter.off(EVENTS[event], listener),
    emit: (event, hit) => emitter.emit(EVENTS[event], hit),
  };
}

function withUnsubscribe(emitter: {
  on(name: string, listener: Listener): () => void;
  emit(name: string, hit: Hit): void;
}): Emitter<() => void> {
  return {
    on: (event, listener) => emitter.on(EVENTS[event], listener),
    off: (_event, _listener, unsubscribe) => unsubscribe(),
    emit: (event, hit) => emitter.emit(EVENTS[event], hit),
  };
}

async function tickworkSignals(): Promise<Emitter<() => void>> {
  const { createSignal } = await import('@tickwork/event-bus');
  const signals = EVENTS.map(() => createSignal<Hit>());
  return {
    on: (event, listener) => signals[event].on(listener),
    off: (_event, _listener, unsubscribe) => unsubscribe(),
    emit: (event, hit) => signals[event].emit(hit),
  };
}

async function miniSignals(): Promise<Emitter> {
  const { MiniSignal } = await import('mini-signals');
  const signals = EVENTS.map(() => new MiniSignal<[Hit]>());
  return {
    on: (event, listener) => signals[event].add(listener),
    off: (event, _listener, binding) => signals[event].detach(binding as never),
    emit: (event, hit) => signals[event].dispatch(hit),
  };
}

async function plainArrays(): Promise<Emitter<{ index: number }>> {
  const lists = EVENTS.map((): Listener[] => []);
  const places = EVENTS.map((): { index: number }[] => []);
  return {
    on(event, listener) {
      const place = { index: lists[event].push(listener) - 1 };
      places[event].push(place);
      return place;
    },
    off(event, _listener, { index }) {
      const [last, place] = [lists[event].pop() as Listener, places[event].pop() as { index: number }];
      if (index === place.index) return;
      lists[event][index] = last;
      places[event][index] = place;
      place.index = index;
    },
    emit(event, hit) {
      const list = lists[event];
      for (let i = 0; i < list.length; i++) list[i](hit);
    },
  };
}

/** Every emitter that is measured. */
export const emitters: EmitterKind[] = [
  {
    name: 'Tickwork bus',
    role: 'ours',
    create: async () => withUnsubscribe((await import('@tickwork/event-bus')).createEventBus<Events>()),
  },
  { name: 'Tickwork signal', role: 'ours', create: tickworkSignals },
  { name: 'mitt', role: 'peer', create: async () => withOff((await import('mitt')).default<Events>()) },
  {
    name: 'eventemitter3',
    role: 'peer',
    create: async () => withOff(new (await import('eventemitter3')).EventEmitter()),
  },
  {
    name: 'nanoevents',
    role: 'peer',
    create: async () => withUnsubscribe((await import('nanoevents')).createNanoEvents()),
  },
  { name: 'mini-signals', role: 'peer', create: miniSignals },
  {
    name: 'tseep, safe build',
    role: 'peer',
    create: async () => withOff(new (await import('tseep/lib/ee-safe.js')).EventEmitter()),
  },
  {
    name: 'tseep, eval build',
    role: 'aside',
    create: async () => withOff(new (await import('tseep')).EventEmitter()),
  },
  { name: 'hand-written arrays', role: 'floor', create: plainArrays },
];
