import { defineMachine, toMermaid } from '@tickwork/interface-fsm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';

const RUNS = { numRuns: 200 };

const states = {
  a: {},
  b: { nested: defineMachine({ initial: 'x', states: { x: {}, y: {} } }) },
  end: { final: true },
};

function works(brain, machine) {
  machine.update(1);
  machine.fixedUpdate(1);
  const saved = JSON.parse(JSON.stringify(machine.save()));
  expect(brain.restore({}, saved).save()).toEqual(saved);
}

test.each([
  (x) => x,
  (x) => ({ initial: x, states }),
  (x) => ({ initial: 'a', states: x }),
  (x) => ({ initial: 'a', states: { a: x } }),
  (x) => ({ initial: 'a', states: { a: { enter: x } } }),
  (x) => ({ initial: 'a', states: { a: { nested: x } } }),
  (x) => ({ initial: 'a', states: { a: { final: x } } }),
  (x) => ({ initial: 'a', states, global: x }),
  (x) => ({ initial: 'a', states, transitions: x }),
  (x) => ({ initial: 'a', states, transitions: [x] }),
  (x) => ({ initial: 'a', states, transitions: [{ to: x, after: 1 }] }),
  (x) => ({ initial: 'a', states, transitions: [{ from: x, to: 'b', after: 1 }] }),
  (x) => ({ initial: 'a', states, transitions: [{ to: 'b', after: x }] }),
  (x) => ({ initial: 'a', states, transitions: [{ to: 'b', when: x }] }),
  (x) => ({ initial: 'a', states, transitions: [{ to: 'b', manual: x }] }),
  (x) => ({ initial: 'a', states, transitions: [{ to: 'b', after: 1, reason: x }] }),
])('a junk definition is refused, or works: %s', (options) => {
  const refusals = fc.sample(junk, RUNS).filter((value) => {
    if (isRefused(() => defineMachine(options(value)))) return true;
    const brain = defineMachine(options(value));
    expect(toMermaid(brain)).toContain('[*]');
    works(brain, brain.start(value));
    return false;
  });
  expect(refusals.length).toBeGreaterThan(0);
});

test.each([
  (_, x) => toMermaid(x),
  (machine, x) => machine.update(x),
  (machine, x) => machine.fixedUpdate(x),
  (machine, x) => machine.change(x),
  (machine, x) => machine.change('b', x),
  (machine, x) => machine.push(x),
  (machine, x) => machine.push('b', x),
  (machine, x) => machine.pop(x),
  (machine, x) => machine.revert(x),
  (machine, x) => machine.restart(x),
  (machine, x) => machine.untilExit(x),
  (machine, x) => machine.onChange(x),
  (machine, x) => machine.onChange(() => {}, x),
])('junk is refused or harmless: %s', (call) => {
  const brain = defineMachine({ initial: 'a', states });
  fc.assert(
    fc.property(junk, (value) => {
      const machine = brain.start({});
      machine.onChange(({ reason }) => expect(reason).toBeTypeOf('string'));
      const before = machine.save();
      if (isRefused(() => call(machine, value))) expect(machine.save()).toEqual(before);
      works(brain, machine);
      machine.dispose();
    }),
    RUNS,
  );
});

test('a time that has overflowed still saves', () => {
  const brain = defineMachine({ initial: 'a', states });
  const machine = brain.start({});
  machine.update(1e308);
  machine.update(1e308);
  works(brain, machine);
});

test('a damaged save is refused before any hook runs, or gives a working machine', () => {
  const brain = defineMachine({
    initial: 'b',
    states,
    global: {
      resume: (owner) => {
        owner.resumed = true;
      },
    },
  });
  const machine = brain.start({});
  machine.nested.push('y');
  machine.update(2);
  machine.push('a');
  fc.assert(
    fc.property(fc.oneof(junk, { arbitrary: damaged(machine.save()), weight: 5 }), (saved) => {
      const owner = {};
      if (isRefused(() => brain.restore(owner, saved))) expect(owner).toEqual({});
      else works(brain, brain.restore(owner, saved));
    }),
    { numRuns: 1500 },
  );
});

test('whatever hooks ask for or throw, every state that is entered is exited once', () => {
  const action = fc.constantFrom(
    () => {},
    () => {
      throw new Error('broken hook');
    },
    (machine) => machine.change('a'),
    (machine) => machine.change('b'),
    (machine) => machine.push('b'),
    (machine) => machine.pop(),
    (machine) => machine.restart(),
    (machine) => machine.revert(),
    (machine) => machine.save(),
    (machine) => machine.dispose(),
  );
  const plan = fc.dictionary(fc.constantFrom('enter', 'exit', 'update', 'suspend', 'wake'), action);
  fc.assert(
    fc.property(plan, plan, fc.array(action), (a, b, steps) => {
      let open = 0;
      const state = (hooks) => {
        const hook =
          (name, change = 0) =>
          (_, machine) => {
            open += change;
            hooks[name]?.(machine);
          };
        return {
          enter: hook('enter', 1),
          exit: hook('exit', -1),
          update: hook('update'),
          suspend: hook('suspend'),
          wake: hook('wake'),
        };
      };
      const machine = defineMachine({
        initial: 'start',
        states: { start: state({}), a: state(a), b: state(b) },
      }).start({});
      for (const step of steps) {
        isRefused(() => step(machine));
        isRefused(() => machine.update(1));
        expect(open).toBe(machine.disposed ? 0 : machine.stack.length + 1);
      }
      isRefused(() => machine.dispose());
      expect([open, machine.disposed]).toEqual([0, true]);
    }),
    RUNS,
  );
});
