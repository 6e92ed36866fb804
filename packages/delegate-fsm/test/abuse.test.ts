import { defineDelegateMachine, toMermaid } from '@tickwork/delegate-fsm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';

const RUNS = { numRuns: 200 };

const plain = { initial: 'a', states: ['a', 'b'] };
const LISTS = [
  'onEnter',
  'onUpdate',
  'onFixedUpdate',
  'onExit',
  'onResume',
  'onSuspend',
  'onWake',
  'canExit',
];

function works(brain, machine) {
  machine.update(1);
  machine.fixedUpdate(1);
  const saved = JSON.parse(JSON.stringify(machine.save()));
  expect(brain.restore({}, saved).save()).toEqual(saved);
}

test.each([
  (x) => x,
  (x) => ({ ...plain, initial: x }),
  (x) => ({ ...plain, states: x }),
  (x) => ({ ...plain, states: ['a', x] }),
  (x) => ({ ...plain, final: x }),
  (x) => ({ ...plain, final: [x] }),
  (x) => ({ ...plain, nested: x }),
  (x) => ({ ...plain, nested: { a: x } }),
  (x) => ({ ...plain, transitions: x }),
  (x) => ({ ...plain, transitions: [x] }),
])('a junk definition is refused, or works: %s', (options) => {
  const refusals = fc.sample(junk, RUNS).filter((value) => {
    if (isRefused(() => defineDelegateMachine(options(value)))) return true;
    const brain = defineDelegateMachine(options(value));
    expect(toMermaid(brain)).toContain('[*]');
    works(brain, brain.start(value));
    return false;
  });
  expect(refusals).toContain(true);
});

test.each(LISTS)('%s takes only a function, of a state that exists', (list) => {
  fc.assert(
    fc.property(junk, (value) => {
      const brain = defineDelegateMachine(plain);
      expect(isRefused(() => brain.state(value))).toBe(true);
      expect(isRefused(() => brain.state('a')[list](value))).toBe(typeof value !== 'function');
      works(brain, brain.start({}));
    }),
  );
});

test('a damaged save is refused before any callback runs, or gives a working machine', () => {
  const brain = defineDelegateMachine({ ...plain, nested: { a: defineDelegateMachine(plain) } });
  brain.global.onResume((owner) => {
    owner.resumed = true;
  });
  const machine = brain.start({});
  machine.push('b');
  fc.assert(
    fc.property(fc.oneof(junk, { arbitrary: damaged(machine.save()), weight: 5 }), (saved) => {
      const owner = {};
      if (isRefused(() => brain.restore(owner, saved))) expect(owner).toEqual({});
      else works(brain, brain.restore(owner, saved));
    }),
    { numRuns: 1000 },
  );
});

test('callbacks that throw, attach or change state leave a machine that works once they are detached', () => {
  const action = fc.constantFrom(
    () => {
      throw new Error('broken callback');
    },
    (machine) => machine.change('a'),
    (machine) => machine.change('b'),
    (machine) => machine.restart(),
    (machine) => machine.save(),
    (_, attach) => attach(),
  );
  const plan = fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom(...LISTS), action);
  fc.assert(
    fc.property(fc.array(plan, { maxLength: 5 }), (plans) => {
      const brain = defineDelegateMachine(plain);
      const machine = brain.start({});
      const detachers = [];
      const attach = () => detachers.length < 20 && detachers.push(brain.state('a').onUpdate(() => {}));
      for (const [name, list, act] of plans)
        detachers.push(brain.state(name)[list]((_, self) => act(self, attach)));
      for (const name of ['b', 'a']) {
        isRefused(() => machine.update(1));
        isRefused(() => machine.change(name));
      }
      for (const detach of detachers) detach();
      works(brain, machine);
    }),
    RUNS,
  );
});
