import { createEventBus, createSignal } from '@tickwork/event-bus';
import { describe, expect, test, vi } from 'vitest';

/** One event of a bus, in the shape of a signal, so that both forms keep one contract. */
function busEvent(options) {
  const bus = createEventBus(options);
  return {
    on: (...args) => bus.on('hit', ...args),
    once: (...args) => bus.once('hit', ...args),
    next: (...args) => bus.next('hit', ...args),
    emit: (payload) => bus.emit('hit', payload),
    clear: () => bus.clear('hit'),
    get size() {
      return bus.size;
    },
  };
}

const fail = (error) => () => {
  throw error;
};

describe.each([
  ['a signal', (options?) => createSignal({ name: 'hit', ...options })],
  ['a bus', busEvent],
])('%s', (_, create) => {
  test('calls higher priorities first, then in order of subscription', () => {
    const hit = create();
    const calls = [];
    for (const [id, priority] of [
      ['a', 0],
      ['b', 2],
      ['c', -1],
      ['d', 2],
      ['e', Infinity],
      ['f', Infinity],
    ]) {
      hit.on(() => calls.push(id), { priority });
    }
    hit.emit();
    expect(calls.join('')).toBe('efbdac');
  });

  test('passes the payload and nothing else', () => {
    const hit = create();
    const listener = vi.fn();
    hit.on(listener);
    hit.emit(3);
    expect(listener.mock.calls).toEqual([[3]]);
    expect(listener.mock.contexts).toEqual([undefined]);
  });

  test('calls a once listener once, even if it emits again', () => {
    const hit = create();
    const listener = vi.fn(() => hit.emit());
    hit.once(listener);
    hit.emit();
    expect(listener).toHaveBeenCalledTimes(1);
    expect(hit.size).toBe(0);
  });

  test('calls neither again when a listener removes itself and the next one', () => {
    const hit = create();
    const calls = [];
    const offs = [
      hit.on(() => {
        calls.push('first');
        offs[0]();
        offs[1]();
      }),
      hit.on(() => calls.push('second')),
      hit.on(() => calls.push('third')),
    ];
    hit.emit();
    hit.emit();
    expect(calls).toEqual(['first', 'third', 'third']);
  });

  test('makes a listener added during an emit wait for the next', () => {
    const hit = create();
    const late = vi.fn();
    hit.once(() => hit.on(late));
    hit.emit(1);
    hit.emit(2);
    expect(late.mock.calls).toEqual([[2]]);
  });

  test('calls a function once that was subscribed twice and unsubscribed once', () => {
    const hit = create();
    const listener = vi.fn();
    const off = hit.on(listener);
    hit.on(listener);
    off();
    off();
    hit.emit();
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test('skips the remaining listeners after a clear, and old unsubscribes stay harmless', () => {
    const hit = create();
    const listener = vi.fn();
    const off = hit.on(() => hit.clear());
    hit.on(listener);
    hit.emit(1);
    hit.on(listener);
    off();
    hit.emit(2);
    expect(listener.mock.calls).toEqual([[2]]);
  });

  test('lets 100,000 listeners come and go', () => {
    const hit = create();
    let calls = 0;
    const offs = Array.from({ length: 100_000 }, (_, i) => hit.on(() => calls++, { priority: i % 7 }));
    for (const [i, off] of offs.entries()) if (i % 2) off();
    hit.emit();
    for (const off of offs) off();
    hit.emit();
    expect([calls, hit.size]).toEqual([50_000, 0]);
  });

  test('runs the rest when a listener throws, surfaces the error, and works afterwards', () => {
    const hit = create();
    const listener = vi.fn();
    hit.once(fail(new Error('boom')));
    hit.on(listener);
    expect(() => hit.emit()).toThrow('boom');
    hit.emit();
    expect(listener).toHaveBeenCalledTimes(2);
  });

  test('throws an AggregateError when several listeners throw', () => {
    const hit = create();
    hit.on(fail('one'));
    hit.on(fail(undefined));
    expect(() => hit.emit()).toThrow(
      expect.objectContaining({ name: 'AggregateError', errors: ['one', undefined] }),
    );
  });

  test('gives each error to onError instead of throwing', () => {
    const onError = vi.fn();
    const hit = create({ onError });
    hit.on(fail('one'));
    hit.on(fail('two'));
    hit.emit();
    expect(onError.mock.calls).toEqual([
      ['one', 'hit'],
      ['two', 'hit'],
    ]);
  });

  test('unsubscribes on abort, and never subscribes with an aborted signal', () => {
    const hit = create();
    const controller = new AbortController();
    hit.on(() => {}, { signal: controller.signal });
    expect(hit.size).toBe(1);
    controller.abort();
    hit.once(() => {}, { signal: controller.signal });
    expect(hit.size).toBe(0);
  });

  test('lets go of an abort signal however the subscription ends', () => {
    const hit = create();
    const held = new Set();
    const signal = {
      aborted: false,
      addEventListener: (_, fn) => held.add(fn),
      removeEventListener: (_, fn) => held.delete(fn),
    };
    hit.on(() => {}, { signal })();
    hit.once(() => {}, { signal });
    hit.on(() => {}, { signal });
    hit.emit();
    expect(held.size).toBe(1);
    hit.clear();
    expect(held.size).toBe(0);
  });

  test('resolves next() with the next payload', async () => {
    const hit = create();
    const next = hit.next();
    hit.emit(1);
    hit.emit(2);
    expect(await next).toBe(1);
    expect(hit.size).toBe(0);
  });

  test('rejects next() on abort and on clear', async () => {
    const hit = create();
    const controller = new AbortController();
    const aborted = hit.next({ signal: controller.signal });
    controller.abort('skipped');
    await expect(aborted).rejects.toBe('skipped');
    await expect(hit.next({ signal: controller.signal })).rejects.toBe('skipped');
    const cleared = hit.next();
    hit.clear();
    await expect(cleared).rejects.toThrow('"hit" was cleared');
  });

  test('refuses bad listeners and options without subscribing', () => {
    const hit = create();
    expect(() => hit.on(undefined)).toThrow('must be a function, but is undefined');
    expect(() => hit.once('jump')).toThrow('must be a function, but is "jump"');
    expect(() => hit.on(() => {}, { priority: Number.NaN })).toThrow('priority must be a number, but is NaN');
    expect(() => create({ onError: 1 })).toThrow('onError must be a function');
    expect(hit.size).toBe(0);
  });
});

test('a view listens and has no way to emit', () => {
  const signal = createSignal();
  const bus = createEventBus();
  const listener = vi.fn();
  signal.view.on(listener);
  bus.view.on('hit', listener);
  signal.emit(1);
  bus.emit('hit', 2);
  expect(listener.mock.calls).toEqual([[1], [2]]);
  expect(Object.keys(signal.view)).toEqual(['on', 'once', 'next']);
  expect(Object.keys(bus.view)).toEqual(['on', 'once', 'onAny', 'next', 'listeners']);
});
