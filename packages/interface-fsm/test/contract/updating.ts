import { expect, test } from 'vitest';
import { boom, createRecorder } from './recorder';

export function updating(define) {
  const { log, brain, start, take } = createRecorder(define);

  test('runs the global state before the current one, and counts time only in update', () => {
    const machine = brain({ a: {} }, { global: {} }).start({});
    machine.update(0.25);
    machine.fixedUpdate(1);
    expect(take()).toBe('enter global, enter a, update global, update a, fixedUpdate global, fixedUpdate a');
    expect(machine.timeInState).toBe(0.25);
  });

  test('changes at once from update, and the new state waits for the next update', () => {
    const machine = start({ a: { update: (_, m) => [m.change('b'), log.push('back')] }, b: {} });
    machine.update(1);
    expect([take(), machine.timeInState]).toEqual(['update a, exit a, enter b, back', 0]);
  });

  test.each(['update', 'fixedUpdate'])("skips the state's %s when the global state changes it", (hook) => {
    const machine = start({ a: {}, b: {} }, { global: { [hook]: (_, m) => m.change('b') } });
    machine[hook](1);
    expect(take()).toBe(`${hook} global, exit a, enter b`);
  });

  test('takes the first declared transition that holds and is not refused', () => {
    const always = () => true;
    const machine = start(
      { a: { canExit: (_, _m, to) => to !== 'c' }, b: {}, c: {}, d: {} },
      {
        transitions: [
          { from: 'a', to: 'b', manual: true },
          { from: 'a', to: 'b', when: () => false },
          { from: 'a', to: 'c', when: always },
          { from: ['b', 'a'], to: 'd', when: always, reason: 'why not' },
          { to: 'b', when: always },
        ],
      },
    );
    machine.onChange(({ reason }) => log.push(reason));
    machine.fixedUpdate(1);
    machine.update(1);
    expect(take()).toBe('fixedUpdate a, exit a, enter d, why not');
    machine.update(1);
    expect(take()).toBe('exit d, enter b, transition');
  });

  test('does not re-enter the target of a transition from any state', () => {
    const machine = start({ a: {}, b: {} }, { transitions: [{ to: 'a', when: () => true }] });
    machine.update(1);
    expect(take()).toBe('update a');
  });

  test.each([10, 30, 60, 144])('takes a timed transition on the very step, at %i steps a second', (rate) => {
    const machine = start(
      { a: {}, b: {} },
      { transitions: [{ from: 'a', to: 'b', after: 1, when: () => true }] },
    );
    let steps = 0;
    for (; machine.current === 'a'; steps++) machine.update(1 / rate);
    expect(steps).toBe(rate);
  });

  test.each([Number.NaN, -1, Infinity, undefined, '1', null])(
    'refuses a dt of %s before anything changes',
    (dt) => {
      const machine = start({ a: {} });
      expect(() => machine.update(dt)).toThrow('dt must be');
      expect(() => machine.fixedUpdate(dt)).toThrow('dt must be');
      expect([take(), machine.timeInState]).toEqual(['', 0]);
    },
  );

  test('refuses an update during a change', () => {
    const machine = start({ a: {}, b: { enter: (_, m) => m.update(0) } });
    expect(() => machine.change('b')).toThrow('is changing state');
  });

  test('works on after an update throws', () => {
    const machine = start({ a: { update: boom }, b: {} });
    expect(() => machine.update(1)).toThrow('boom');
    expect(machine.change('b').status).toBe('changed');
  });

  test.each([
    [{ initial: 'x' }, 'no state "x"'],
    [{ transitions: [{ to: 'x', after: 1 }] }, 'no state "x"'],
    [{ transitions: [{ from: ['a', 'x'], to: 'end', after: 1 }] }, 'no state "x"'],
    [{ transitions: [{ from: 'a', to: 'end' }] }, 'needs a "when" function'],
    [{ transitions: [{ to: 'end', when: true }] }, 'needs a "when" function'],
    [{ transitions: [{ to: 'end', after: -1 }] }, 'after must be'],
    [{ transitions: [{ from: 'a', to: 'a', after: 1 }] }, 'use restart()'],
    [{ transitions: [{ from: 'end', to: 'a', after: 1 }] }, 'which is final'],
  ])('refuses the definition %j', (options, message) => {
    expect(() => brain({ a: {}, end: { final: true } }, options)).toThrow(message);
  });
}
