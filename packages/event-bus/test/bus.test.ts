import { createEventBus } from '@tickwork/event-bus';
import { expect, test, vi } from 'vitest';

function loggedBus() {
  const bus = createEventBus();
  const log = [];
  bus.onAny((name, payload) => log.push(payload === undefined ? name : `${name} ${payload}`), {
    label: 'log',
  });
  return { bus, log };
}

test('emits depth first', () => {
  const { bus, log } = loggedBus();
  bus.on('outer', () => bus.emit('inner'));
  bus.on('outer', () => log.push('after'));
  bus.emit('outer');
  expect(log).toEqual(['outer', 'inner', 'after']);
});

test('lists listeners in call order, by label or function name', () => {
  const { bus } = loggedBus();
  bus.once('hit', function flash() {});
  bus.on('hit', () => {}, { label: 'health', priority: 1 });
  expect(bus.listeners('hit')).toEqual(['health', 'log', 'flash']);
  expect(bus.listeners('other')).toEqual(['log']);
});

test.each(['constructor', '__proto__', '*', ''])('treats "%s" as only a name', (name) => {
  const bus = createEventBus();
  const listener = vi.fn();
  bus.emit(name, 0);
  bus.on(name, listener);
  bus.emit('other', 1);
  bus.emit(name, 2);
  expect(listener.mock.calls).toEqual([[2]]);
});

test('refuses a name that is not a string', () => {
  const bus = createEventBus();
  for (const method of ['on', 'emit', 'enqueue']) {
    expect(() => bus[method](undefined, () => {})).toThrow('name must be a string, but is undefined');
  }
});

test('keeps what a flush enqueues for the next flush, even if a listener flushes', () => {
  const { bus, log } = loggedBus();
  bus.on('tick', (n) => {
    bus.enqueue('tick', n + 10);
    bus.flush();
  });
  bus.enqueue('tick', 1);
  bus.enqueue('tick', 2);
  expect([log, bus.queued]).toEqual([[], 2]);
  bus.flush();
  expect(log).toEqual(['tick 1', 'tick 2']);
  bus.flush();
  expect(log.slice(2)).toEqual(['tick 11', 'tick 12']);
});

test('delivers every queued event once although a listener throws', () => {
  const { bus, log } = loggedBus();
  bus.on('bad', () => {
    throw new Error('boom');
  });
  bus.enqueue('bad');
  bus.enqueue('good');
  expect(() => bus.flush()).toThrow('boom');
  bus.flush();
  expect(log).toEqual(['bad', 'good']);
});

test('drops the rest of a flush when a listener clears the bus', () => {
  const { bus, log } = loggedBus();
  bus.on('reset', () => {
    bus.clear();
    bus.onAny((name) => log.push(`new ${name}`));
    bus.enqueue('fresh');
  });
  bus.enqueue('reset');
  bus.enqueue('stale');
  bus.flush();
  expect(log).toEqual(['reset']);
  bus.flush();
  expect(log).toEqual(['reset', 'new fresh']);
});

test('reaches nobody and refuses listeners once disposed', () => {
  const { bus, log } = loggedBus();
  bus.enqueue('early');
  bus.dispose();
  bus.emit('late');
  bus.enqueue('late');
  bus.flush();
  expect([log, bus.size, bus.queued]).toEqual([[], 0, 0]);
  expect(() => bus.on('late', () => {})).toThrow('disposed');
  expect(() => bus.onAny(() => {})).toThrow('disposed');
});

test('loses no error when onError throws', () => {
  const bus = createEventBus({ onError: (error) => JSON.parse(error.name) });
  bus.on('hit', () => null.a);
  bus.on('hit', () => null.b);
  expect(() => bus.emit('hit')).toThrow('2 calls of onError threw');
});

test('tells a wildcard of any number of names made at run time, beside a lasting listener', () => {
  const { bus, log } = loggedBus();
  bus.on('lasting', () => log.push('heard'));
  for (let i = 0; i < 25_000; i++) bus.emit(i % 1000 ? `hit ${i}` : 'lasting');
  expect([log.length, bus.size]).toEqual([25_025, 2]);
});

test('a bus and its view name the events that have listeners, and tell of their end', () => {
  const bus = createEventBus();
  const off = bus.on('gone', () => {});
  bus.on('hit', () => {});
  bus.onAny(() => {});
  bus.emit('unheard');
  off();
  expect([bus.names, bus.view.names, bus.view.disposed]).toEqual([['hit'], ['hit'], false]);
  bus.dispose();
  expect([bus.view.names, bus.disposed, bus.view.disposed]).toEqual([[], true, true]);
});
