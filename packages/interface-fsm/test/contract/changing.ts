import { expect, test } from 'vitest';
import { boom, createRecorder } from './recorder';

export function changing(define) {
  const { log, brain, start, take } = createRecorder(define);

  test('passes the owner, the machine and dt, and keeps machines of one definition apart', () => {
    const seen = [];
    const shared = brain({ a: { update: (...args) => seen.push(args) }, b: {} });
    const [one, two] = [shared.start('one'), shared.start('two')];
    one.update(0.5);
    one.change('b');
    expect(seen).toEqual([['one', one, 0.5]]);
    expect([one.current, one.previous, two.current, two.previous]).toEqual(['b', 'a', 'a', undefined]);
  });

  test('exits, cleans up, enters and then tells listeners', () => {
    const machine = start({
      a: { exit: (_, m) => log.push(`in ${m.current}`) },
      b: { enter: (_, m) => log.push(`in ${m.current}`) },
    });
    machine.untilExit(() => log.push('clean up'));
    machine.onChange(({ from, to, reason }) => log.push(`${from} to ${to}: ${reason}`));
    expect(machine.change('b', 'bored')).toEqual({ status: 'changed' });
    expect(take()).toBe('exit a, in a, clean up, enter b, in b, a to b: bored');
    machine.revert();
    expect(take()).toBe('exit b, enter a, b to a: revert');
  });

  test('ignores a change to the current state, and a revert or pop with nowhere to go', () => {
    const machine = start({ a: {} });
    expect([machine.change('a'), machine.revert(), machine.pop()]).toEqual(
      Array(3).fill({ status: 'ignored' }),
    );
    expect(take()).toBe('');
  });

  test('restarts only when asked, keeping the previous state', () => {
    const machine = start({ a: {}, b: {} });
    machine.change('b');
    machine.update(1);
    take();
    machine.restart();
    expect([take(), machine.timeInState, machine.previous]).toEqual(['exit b, enter b', 0, 'a']);
  });

  test('runs changes asked for in exit or enter after this one, in order', () => {
    const machine = start({
      a: { exit: (_, m) => log.push(m.change('c').status) },
      b: { enter: (_, m) => m.change('d') },
      c: {},
      d: {},
    });
    machine.change('b');
    expect(take()).toBe('exit a, queued, enter b, exit b, enter c, exit c, enter d');
  });

  test('refuses an unknown state before the current one exits', () => {
    const machine = start({ a: {}, b: {} });
    expect(() => machine.change('constructor')).toThrow('no state "constructor". The states are: a, b.');
    expect(() => machine.push(undefined)).toThrow('no state undefined');
    expect([take(), machine.current]).toEqual(['', 'a']);
  });

  test('names the cycle when two states send the machine to each other on entry', () => {
    const machine = start({
      idle: {},
      a: { enter: (_, m) => m.change('b') },
      b: { enter: (_, m) => m.change('a') },
    });
    expect(() => machine.change('a')).toThrow('a → b → a.');
    expect(machine.change('idle').status).toBe('changed');
  });

  test('ends a state that restarts itself twice on every entry', () => {
    const machine = start({ idle: {}, a: { enter: (_, m) => [m.restart(), m.restart()] } });
    expect(() => machine.change('a')).toThrow('a → a.');
  });

  test.each(['exit', 'clean-up', 'enter', 'listener'])(
    'completes the change and drops queued ones when the %s throws',
    (culprit) => {
      const fail = (who) => who === culprit && machine.previous !== 'b' && machine.current !== 'c' && boom();
      const machine = start({
        a: { exit: (_, m) => [m.change('leftover'), fail('exit')] },
        b: { enter: () => fail('enter') },
        c: {},
        leftover: {},
      });
      machine.untilExit(() => fail('clean-up'));
      machine.onChange(() => fail('listener'));
      expect(() => machine.change('b')).toThrow('boom');
      machine.update(1);
      machine.change('c');
      expect(take()).toBe('exit a, enter b, update b, exit b, enter c');
    },
  );

  test('throws an AggregateError when several hooks throw', () => {
    const machine = start({ a: { exit: boom }, b: { enter: boom } });
    expect(() => machine.change('b')).toThrow(AggregateError);
  });

  test('lets a state refuse to exit, by target, and forgets the request', () => {
    const machine = start({ a: { canExit: (_, _m, to) => to === 'c' }, b: {}, c: {} });
    expect([machine.change('b'), machine.push('b'), machine.restart()]).toEqual(
      Array(3).fill({ status: 'refused' }),
    );
    machine.update(1);
    expect(take()).toBe('update a');
    expect(machine.change('c').status).toBe('changed');
  });

  test('stays put when canExit throws', () => {
    const machine = start({ a: { canExit: boom }, b: {} });
    expect(() => machine.change('b')).toThrow('boom');
    machine.update(1);
    expect(take()).toBe('update a');
  });

  test('never leaves or restarts a final state', () => {
    const machine = start({ a: {}, dead: { final: true } });
    machine.change('dead');
    take();
    expect([machine.change('a'), machine.revert(), machine.restart(), machine.push('a')]).toEqual(
      Array(4).fill({ status: 'refused' }),
    );
    machine.update(1);
    expect([take(), machine.finished]).toEqual(['update dead', true]);
  });

  test('disposes once, from the top of the stack down to the global state', () => {
    const clean = (name) => ({ enter: (_, m) => m.untilExit(() => log.push(`clean ${name}`)) });
    const machine = start(
      { a: clean('a'), b: { ...clean('b'), canExit: () => false } },
      { global: clean('global') },
    );
    machine.push('b');
    take();
    machine.dispose();
    machine.dispose();
    machine.untilExit(() => log.push('late'));
    expect(take()).toBe('exit b, clean b, exit a, clean a, exit global, clean global, late');
    expect([machine.disposed, machine.change('b').status]).toEqual([true, 'refused']);
    expect(() => machine.update(1)).toThrow('is disposed');
  });

  test('keeps a disposal that is queued behind a hook that throws', () => {
    const machine = start({ a: {}, b: { enter: (_, m) => [m.dispose(), boom()] } });
    expect(() => machine.change('b')).toThrow('boom');
    expect([take(), machine.disposed]).toEqual(['exit a, enter b, exit b', true]);
  });

  test('leaves no subscription behind when it fails to start', () => {
    take();
    const failing = brain({ a: { enter: (_, m) => [m.untilExit(() => log.push('clean up')), boom()] } });
    expect(() => failing.start({})).toThrow('boom');
    expect(take()).toBe('enter a, exit a, clean up');
  });
}
