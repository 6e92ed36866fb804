import { defineMachine, toMermaid } from '@tickwork/interface-fsm';
import { expect, test } from 'vitest';
import { machineContract } from './contract';

machineContract(defineMachine);

test('calls the hooks of a class instance as its methods', () => {
  class Greet {
    #word = 'hello';
    enter(heard) {
      heard.push(this.#word);
    }
    update(heard) {
      heard.push(this.#word);
    }
  }
  const machine = defineMachine({ initial: 'greet', states: { greet: new Greet() } }).start([]);
  machine.update(1);
  expect(machine.owner).toEqual(['hello', 'hello']);
});

test.each([
  [undefined, 'states must be an object'],
  [['a'], 'states must be an object'],
  [{ a: class Idle {} }, 'For a class, pass an instance'],
  [{ a: { enter: 'jump' } }, 'State "a": "enter" must be a function, but is "jump"'],
  [{ a: { nested: {} } }, 'must come from defineMachine()'],
])('refuses malformed states %#', (states, message) => {
  expect(() => defineMachine({ initial: 'a', states })).toThrow(message);
});

test('draws nesting, final states and transitions from any state, with names as text', () => {
  const inner = defineMachine({ initial: 'end', states: { end: {} } });
  const brain = defineMachine({
    initial: '<b>"',
    states: { '<b>"': { nested: inner }, end: { final: true } },
    transitions: [{ to: 'end', when: () => true, reason: 'hp <= 0;\n' }],
  });
  expect(toMermaid(brain).split('\n')).toEqual([
    'stateDiagram-v2',
    '  state "#60;b#62;#34;" as s0 {',
    '    state "end" as s0_0',
    '    [*] --> s0_0',
    '  }',
    '  state "end" as s1',
    '  state "any state" as sany',
    '  [*] --> s0',
    '  sany --> s1: hp #60;#61; 0#59;#10;',
    '  s1 --> [*]',
  ]);
});
