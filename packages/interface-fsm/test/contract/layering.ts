import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRecorder } from './recorder';

export function layering(define) {
  const { log, brain, start, take } = createRecorder(define);

  test('suspends a state with its time and its clean-ups, and wakes it', () => {
    const machine = start({ a: {}, b: {}, c: {} });
    machine.update(2);
    machine.untilExit(() => log.push('clean a'));
    machine.push('b');
    machine.update(5);
    machine.change('c');
    expect(machine.stack).toEqual(['a']);
    machine.pop();
    expect(take()).toBe('update a, suspend a, enter b, update b, exit b, enter c, exit c, wake a');
    expect([machine.timeInState, machine.previous, machine.stack]).toEqual([2, 'c', []]);
    machine.change('b');
    expect(take()).toBe('exit a, clean a, enter b');
  });

  test('exits the suspended states on the way to a final one', () => {
    const machine = start({ a: {}, b: {}, dead: { final: true } });
    machine.push('b');
    machine.push('dead');
    expect([take(), machine.stack, machine.previous]).toEqual([
      'suspend a, enter b, exit b, exit a, enter dead',
      [],
      'b',
    ]);
  });

  test('refuses a stack that only grows', () => {
    const machine = start({ a: {}, b: {} });
    for (let i = 0; i < 1000; i++) machine.push(i % 2 ? 'a' : 'b');
    expect(() => machine.push('b')).toThrow('onto 1000 suspended states');
    expect([machine.current, machine.pop().status]).toEqual(['a', 'changed']);
  });

  test('runs a nested machine inside its state, afresh on each entry', () => {
    const machine = start({ idle: {}, outer: { nested: brain({ x: {}, y: {} }) } });
    machine.change('outer');
    machine.update(1);
    machine.fixedUpdate(1);
    expect(take()).toBe(
      'exit idle, enter outer, enter x, update outer, update x, fixedUpdate outer, fixedUpdate x',
    );
    const { nested } = machine;
    expect(nested.parent).toBe(machine);
    expect(() => nested.dispose()).toThrow('ends with its state');
    nested.change('y');
    machine.push('idle');
    machine.pop();
    expect(take()).toBe(
      'exit x, enter y, suspend y, suspend outer, enter idle, exit idle, wake outer, wake y',
    );
    machine.restart();
    expect([take(), nested.disposed]).toEqual(['exit y, exit outer, enter outer, enter x', true]);
  });

  test("queues a parent's change behind its nested machine's, and drops the nested one's that come after", () => {
    const inner = brain({
      x: {},
      y: { enter: (_, m) => [m.parent.change('idle'), m.change('x'), log.push('entered')] },
    });
    const machine = start({ outer: { nested: inner }, idle: {} });
    machine.nested.change('y');
    expect([take(), machine.nested]).toEqual([
      'exit x, enter y, entered, exit y, exit outer, enter idle',
      undefined,
    ]);
  });

  test('refuses changes inside a suspended state, and updates during a nested change', () => {
    const machine = start({
      outer: { nested: brain({ x: {}, y: { enter: (_, m) => m.update(0) } }) },
      menu: {},
    });
    const { nested } = machine;
    machine.push('menu');
    expect(nested.change('y').status).toBe('refused');
    machine.pop();
    expect(() => nested.change('y')).toThrow('is changing state');
  });

  test('leaves a state when its nested machine has finished', () => {
    const inner = brain({ x: { update: (_, m) => m.change('done') }, done: { final: true } });
    const transitions = [{ from: 'outer', to: 'idle', when: (_, m) => m.nested.finished }];
    const machine = start({ outer: { nested: inner }, idle: {} }, { transitions });
    machine.update(1);
    machine.update(1);
    expect(machine.current).toBe('idle');
  });

  test('follows a simple model through any moves, also when hooks ask for them and saves come between', () => {
    const move = fc.tuple(
      fc.constantFrom('change', 'push', 'pop', 'revert', 'restart'),
      fc.constantFrom('a', 'b', 'c'),
    );
    const turns = fc.array(
      fc.record({ first: move, queued: fc.array(move, { maxLength: 3 }), reload: fc.boolean() }),
      { maxLength: 30 },
    );
    fc.assert(
      fc.property(turns, (script) => {
        let asks = [];
        const ask = (_, m) => asks.splice(0).map(([kind, to]) => m[kind](to));
        const own = { exit: ask, suspend: ask };
        const shared = brain({ a: own, b: own, c: own });
        let machine = shared.start({});
        const model = { stack: ['a'], previous: undefined, log: [] };
        for (const { first, queued, reload } of script) {
          if (reload) machine = shared.restore({}, JSON.parse(JSON.stringify(machine.save())));
          take();
          asks = [...queued];
          machine[first[0]](first[1]);
          if (moveModel(model, first)) for (const next of queued) moveModel(model, next);
          expect(take()).toBe(model.log.splice(0).join(', '));
          expect([[...machine.stack, machine.current], machine.previous]).toEqual([
            model.stack,
            model.previous,
          ]);
        }
      }),
    );
  });
}

function moveModel(model, [kind, name]) {
  const { stack, log } = model;
  const from = stack.at(-1);
  const to = { change: name, push: name, pop: stack.at(-2), revert: model.previous, restart: from }[kind];
  if (!to || (to === from && kind !== 'restart' && kind !== 'pop')) return false;
  log.push(kind === 'push' ? `suspend ${from}` : `exit ${stack.pop()}`);
  if (kind !== 'pop') stack.push(to);
  log.push(`${kind === 'pop' ? 'wake' : 'enter'} ${to}`);
  if (kind !== 'restart') model.previous = from;
  return true;
}
