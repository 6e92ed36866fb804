import { createEventBus, createScope, createSignal } from '@tickwork/event-bus';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefused, junk } from '../../../tooling/damage';

const RUNS = { numRuns: 200 };

const noop = () => {};
const calls = [
  (_, x) => createEventBus(x),
  (_, x) => createEventBus({ onError: x }),
  (_, x) => createSignal(x),
  (_, x) => createSignal({ name: x, onError: noop }).emit(),
  (_, x) => createSignal({ onError: x }),
  ({ bus }, x) => bus.on(x, noop),
  ({ bus }, x) => bus.once(x, noop),
  ({ bus }, x) => bus.next(x).catch(noop),
  ({ bus }, x) => bus.on('hit', x),
  ({ bus }, x) => bus.once('hit', x),
  ({ bus }, x) => bus.onAny(x),
  ({ bus }, x) => bus.emit(x, x),
  ({ bus }, x) => bus.enqueue(x, x),
  ({ bus }, x) => bus.listeners(x),
  ({ bus }, x) => bus.clear(x),
  ({ signal }, x) => signal.on(x),
  ({ signal }, x) => signal.once(x),
  ({ signal }, x) => signal.emit(x),
  ({ scope }, x) => scope.add(x),
];
const subscribers = [
  ({ bus }, options) => bus.on('hit', noop, options),
  ({ bus }, options) => bus.once('hit', noop, options),
  ({ bus }, options) => bus.onAny(noop, options),
  ({ bus }, options) => bus.next('hit', options),
  ({ signal }, options) => signal.on(noop, options),
  ({ signal }, options) => signal.once(noop, options),
  ({ signal }, options) => signal.next(options),
];

function survives(call, value) {
  const parts = { bus: createEventBus(), signal: createSignal(), scope: createScope() };
  const { bus, signal, scope } = parts;
  bus.on('hit', noop);
  const state = () => [bus.size, bus.queued, bus.listeners('hit'), signal.size];
  const before = state();
  if (isRefused(() => call(parts, value))) expect(state()).toEqual(before);
  for (const label of bus.listeners('hit')) expect(label).toBeTypeOf('string');
  const heard = [];
  scope.add(bus.on('hit', (payload) => heard.push(payload)));
  scope.add(signal.on((payload) => heard.push(payload)));
  bus.enqueue('hit', 1);
  bus.flush();
  signal.emit(2);
  scope.dispose();
  bus.emit('hit', 3);
  expect(heard).toEqual([1, 2]);
}

test.each(calls)('junk is refused or harmless: %s', (call) => {
  fc.assert(
    fc.property(junk, (value) => survives(call, value)),
    RUNS,
  );
});

test.each(subscribers)('junk options are refused or harmless: %s', (call) => {
  const options = fc.oneof(
    junk,
    ...['priority', 'label', 'signal'].map((name) => fc.record({ [name]: junk })),
  );
  fc.assert(
    fc.property(options, (value) => survives(call, value)),
    { numRuns: 400 },
  );
});

test('a bare priority is not taken for options', () => {
  for (const call of subscribers)
    expect(() => call({ bus: createEventBus(), signal: createSignal() }, 5)).toThrow(
      'must be an object, but is 5',
    );
});

test('whatever a listener throws reaches the caller, after the others have run', () => {
  fc.assert(
    fc.property(junk, (value) => {
      const seen = [];
      const signal = createSignal({ onError: (error) => seen.push(error) });
      signal.on(() => {
        throw value;
      });
      signal.on(() => seen.push('next'));
      signal.emit();
      expect(seen).toEqual(['next', value]);
    }),
  );
});

test('a signal disposed by its listener skips the rest, rejects waiters and refuses new ones', async () => {
  const signal = createSignal();
  signal.on(() => signal.dispose());
  const waiting = signal.next();
  signal.emit();
  await expect(waiting).rejects.toThrow('was cleared');
  for (const method of ['on', 'once', 'next'])
    expect(() => signal.view[method](noop)).toThrow('disposed signal');
  signal.dispose();
  signal.emit();
  expect(signal.size).toBe(0);
});

test('a clean-up that keeps adding itself ends in a clear error', () => {
  const scope = createScope();
  const again = () => scope.add(again);
  again();
  expect(() => scope.dispose()).toThrow('Clean-ups nested 256 deep');
  expect(scope.add(noop)).toBe(noop);
});
