import { createEventBus } from '@tickwork/event-bus';
import fc from 'fast-check';
import { expect, test } from 'vitest';

/** The documented rules, written as plainly as possible. */
function modelBus() {
  const all = [];
  const queue = [];
  const add = (entry) => {
    all.push(entry);
    return () => {
      entry.gone = true;
    };
  };
  const bus = {
    on: (name, call, { priority }) => add({ name, call, priority }),
    once: (name, call, { priority }) => add({ name, call, priority, once: true }),
    onAny: (call, { priority }) => add({ call, priority }),
    enqueue: (name) => queue.push(name),
    flush: () => queue.splice(0).map(bus.emit),
    emit(name) {
      for (const entry of all
        .filter((e) => (e.name ?? name) === name)
        .sort((a, b) => b.priority - a.priority)) {
        if (entry.gone) continue;
        entry.gone = entry.once;
        entry.call();
      }
    },
  };
  return bus;
}

const name = fc.constantFrom('a', 'b', 'c');
const { command } = fc.letrec((tie) => ({
  command: fc.oneof(
    { maxDepth: 3 },
    fc.record({ kind: fc.constantFrom('emit', 'emit', 'enqueue', 'off'), name, index: fc.nat(20) }),
    fc.record({
      kind: fc.constantFrom('on', 'once', 'onAny'),
      name,
      priority: fc.integer({ min: -1, max: 1 }),
      reaction: fc.array(tie('command'), { maxLength: 2 }),
    }),
  ),
}));

function play(bus, commands) {
  const log = [];
  const offs = [];
  const run = ({ kind, name, index, priority, reaction }) => {
    if (kind === 'off') return offs[index % offs.length]?.();
    if (!reaction) return bus[kind](name);
    const id = offs.length;
    const listener = () => log.push(id) < 100 && reaction.map(run);
    offs.push(kind === 'onAny' ? bus.onAny(listener, { priority }) : bus[kind](name, listener, { priority }));
  };
  for (const [i, each] of commands.entries()) {
    run(each);
    if (i % 5 === 4) bus.flush();
  }
  return log;
}

test('any re-entrant use calls the same listeners in the same order as a simple model', () => {
  fc.assert(
    fc.property(fc.array(command, { minLength: 10, maxLength: 40 }), (commands) => {
      expect(play(createEventBus(), commands)).toEqual(play(modelBus(), commands));
    }),
    { numRuns: 500 },
  );
});
