import { expect, test } from 'vitest';
import version1 from '../fixtures/machine-v1.json';
import { boom, createRecorder } from './recorder';

export function saving(define) {
  const { log, brain, start, take } = createRecorder(define);
  const resuming = (name) => ({
    resume(_, m, suspended) {
      if (suspended) log.push('suspended');
      m.untilExit(() => log.push(`clean ${name}`));
    },
  });
  const guard = (talk = {}) =>
    brain(
      {
        patrol: { ...resuming('patrol'), nested: brain({ walk: {}, look: resuming('look') }) },
        talk,
        dead: { final: true },
      },
      { global: resuming('global') },
    );

  test('writes format version 1', () => {
    const machine = guard().start({});
    machine.update(1);
    machine.nested.change('look');
    machine.update(0.5);
    machine.push('talk');
    machine.update(0.25);
    expect(machine.save()).toStrictEqual(version1);
  });

  test('restores version 1 whole, firing only resume, whose subscriptions end with their states', () => {
    take();
    const machine = guard().restore({}, version1);
    expect(take()).toBe('resume global, resume patrol, suspended, resume look, suspended, resume talk');
    expect(machine.save()).toEqual(version1);
    machine.pop();
    machine.change('dead');
    expect(take()).toBe(
      'exit talk, wake patrol, wake look, exit look, clean look, exit patrol, clean patrol, enter dead',
    );
    machine.dispose();
    expect(take()).toBe('exit dead, exit global, clean global');
  });

  test('ends the subscriptions of a restore that throws, without exiting', () => {
    take();
    expect(() => guard({ resume: boom }).restore({}, version1)).toThrow('boom');
    expect(take()).toMatch(/resume talk, clean look, clean patrol, clean global$/);
  });

  const [patrol, talk] = version1.states;
  test.each([
    [null, 'not a saved machine'],
    [JSON.stringify(version1), 'not a saved machine'],
    [{ ...version1, format: 'tickwork/clock' }, 'format is "tickwork/clock"'],
    [{ ...version1, version: 2 }, 'version 2'],
    [{ ...version1, states: [] }, 'damaged'],
    [{ ...version1, states: [null] }, 'no state undefined'],
    [{ ...version1, previous: 'gone' }, 'no state "gone"'],
    [{ ...version1, states: [patrol, { ...talk, timeInState: null }] }, 'time in "talk"'],
    [{ ...version1, states: [{ ...patrol, nested: undefined }] }, 'nested machine in only one'],
    [{ ...version1, states: [{ ...patrol, nested: version1 }] }, 'no state "patrol"'],
    [{ ...version1, states: [{ ...talk, name: 'dead' }, talk] }, 'final state "dead" in a stack'],
  ])('refuses bad save %# before any hook runs', (saved, message) => {
    take();
    expect(() => guard().restore({}, saved)).toThrow(message);
    expect(take()).toBe('');
  });

  test('saves from a change listener, unless a queued change would be lost', () => {
    const machine = start({ a: {}, b: {}, c: { enter: (_, m) => m.change('a') } });
    machine.onChange(() => log.push(`saved ${machine.save().states[0].name}`));
    machine.change('b');
    expect(take()).toBe('exit a, enter b, saved b');
    expect(() => machine.change('c')).toThrow('Cannot save');
  });

  test('refuses to save half-way through a change', () => {
    const machine = start({ a: { exit: (_, m) => m.save() }, b: {} });
    expect(() => machine.change('b')).toThrow('Cannot save');
  });
}
