import { createEventBus, createSignal } from '@tickwork/event-bus';
import { expect, test, vi } from 'vitest';

test('a listener that emits its own event without end gives one error that names the loop', () => {
  const bus = createEventBus();
  bus.on('start', () => bus.emit('ping'));
  bus.on('ping', () => bus.emit('pong'));
  const off = bus.on('pong', () => bus.emit('ping'));
  expect(() => bus.emit('start')).toThrow(/256 deep: pong → ping → pong\./);
  off();
  expect(() => bus.emit('start')).not.toThrow();
});

test('several looping listeners give onError one error, and innocent listeners still emit', () => {
  const onError = vi.fn();
  const bus = createEventBus({ onError });
  const heard = vi.fn();
  for (let i = 0; i < 3; i++) bus.on('echo', () => bus.emit('echo'));
  bus.on('echo', () => bus.emit('innocent'));
  bus.on('innocent', heard);
  bus.emit('echo');
  expect(onError.mock.calls).toEqual([[expect.any(RangeError), 'echo']]);
  expect(heard).toHaveBeenCalledTimes(1);
});

test('listeners that swallow errors turn the loop neither into a hang nor into silence', () => {
  const signal = createSignal({ name: 'echo' });
  const swallow = () => {
    try {
      signal.emit();
    } catch {}
  };
  signal.on(swallow);
  signal.on(swallow);
  expect(() => signal.emit()).toThrow('echo → echo');
});

test('a loop through a thousand signals ends before the stack does', () => {
  const ring = Array.from({ length: 1000 }, (_, i) => createSignal({ name: `s${i}` }));
  for (const [i, signal] of ring.entries()) {
    signal.on(() => ring[(i + 1) % 1000].emit());
    signal.on(() => ring[(i + 1) % 1000].emit());
  }
  expect(() => ring[0].emit()).toThrow('256 deep');
});

test('a loop through onError ends too', () => {
  const bus = createEventBus({ onError: () => bus.emit('failed') });
  bus.on('failed', () => {
    throw new Error('again');
  });
  expect(() => bus.emit('failed')).toThrow('failed → failed');
});

test('recursion that ends within the limit is left alone', () => {
  const signal = createSignal();
  let calls = 0;
  signal.on(() => ++calls < 256 && signal.emit());
  signal.emit();
  expect(calls).toBe(256);
});
