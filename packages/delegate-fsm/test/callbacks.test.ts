import { defineDelegateMachine, toMermaid } from '@tickwork/delegate-fsm';
import { defineMachine } from '@tickwork/interface-fsm';
import { expect, test } from 'vitest';

function setUp() {
  const brain = defineDelegateMachine({ initial: 'a', states: ['a', 'b'] });
  const log = [];
  const say = (word, then?) => (_, machine) => [log.push(word), then?.(machine)];
  return { brain, a: brain.state('a'), machine: brain.start({}), say, take: () => log.splice(0).join(' ') };
}

test('runs callbacks in order of attachment, also in machines that are already running', () => {
  const { brain, a, machine, say, take } = setUp();
  a.onUpdate(say('one'));
  a.onUpdate(say('two'));
  brain.global.onUpdate(say('global'));
  machine.update(1);
  expect(take()).toBe('global one two');
});

test('detaches one attachment of a function that was attached twice, however often it is asked', () => {
  const { a, machine, say, take } = setUp();
  const hello = say('hello');
  const [first, second] = [a.onUpdate(hello), a.onUpdate(hello)];
  first();
  first();
  machine.update(1);
  second();
  machine.update(1);
  expect(take()).toBe('hello');
});

test('skips a callback detached while its list runs, and keeps one attached for the next run', () => {
  const { a, machine, say, take } = setUp();
  const detach = [
    a.onUpdate(say('one', () => [detach[0](), detach[1](), a.onUpdate(say('late'))])),
    a.onUpdate(say('two')),
  ];
  a.onUpdate(say('three'));
  machine.update(1);
  machine.update(1);
  expect(take()).toBe('one three three late');
});

test.each([
  ['change', 'b'],
  ['push', 'b'],
  ['restart', undefined],
  ['dispose', undefined],
])("skips the old state's remaining update callbacks after %s", (move, to) => {
  const { a, machine, say, take } = setUp();
  a.onFixedUpdate(say('one', (m) => m[move](to)));
  a.onFixedUpdate(say('two'));
  machine.fixedUpdate(1);
  expect(take()).toBe('one');
});

test('runs all enter callbacks before a change that one asks for, and all global ones after a change', () => {
  const { brain, machine, say, take } = setUp();
  brain.state('b').onEnter(say('one', (m) => m.change('a')));
  brain.state('b').onEnter(say('two'));
  brain.state('b').onExit(say('exit'));
  brain.global.onUpdate((_, m) => m.change('b'));
  brain.global.onUpdate(say('global'));
  machine.update(1);
  expect(take()).toBe('one two exit global');
});

test('runs the rest of a list when callbacks throw', () => {
  const { a, machine, say, take } = setUp();
  a.onExit(() => JSON.parse('{'));
  a.onExit(say('rest'));
  expect(() => machine.change('b')).toThrow(SyntaxError);
  expect([take(), machine.current]).toEqual(['rest', 'b']);
});

test('leaves a state only when every guard agrees', () => {
  const { a, machine } = setUp();
  const detach = a.canExit(() => false);
  a.canExit(() => true);
  expect(machine.change('b').status).toBe('refused');
  detach();
  expect(machine.change('b').status).toBe('changed');
});

test('nests in an interface machine, shares its saves, and is drawn alike', () => {
  const { brain, machine } = setUp();
  const twin = defineMachine({ initial: 'a', states: { a: {}, b: {} } });
  machine.change('b');
  expect(twin.restore({}, machine.save()).current).toBe('b');
  expect(toMermaid(brain)).toBe(toMermaid(twin));
  expect(defineMachine({ initial: 'x', states: { x: { nested: brain } } }).start({}).nested.current).toBe(
    'a',
  );
});

test('treats constructor and __proto__ as only names', () => {
  const machine = defineDelegateMachine({
    initial: 'constructor',
    states: ['constructor', '__proto__'],
    nested: {},
  }).start({});
  expect([machine.change('__proto__').status, machine.nested]).toEqual(['changed', undefined]);
});

test('names what is wrong with its arguments', () => {
  const { brain, a } = setUp();
  expect(() => brain.state('c')).toThrow('no state "c". The states are: a, b.');
  expect(() => a.onEnter()).toThrow('must be a function, but is undefined');
  expect(() => defineDelegateMachine({ initial: 'a', states: ['a', 'a'] })).toThrow('different names');
  expect(() => defineDelegateMachine({ initial: 'a', states: { a: {} } })).toThrow('a list');
  expect(() => defineDelegateMachine({ initial: 'a', states: ['a'], final: ['z'] })).toThrow('no state "z"');
});

test('callbacks that keep updating their own machine end in one error, and leave it usable', () => {
  const { a, machine, say, take } = setUp();
  const detach = [1, 2].map(() => a.onUpdate((_, self) => self.update(0)));
  expect(() => machine.update(0)).toThrow('nested 256 deep: those of "a"');
  for (const each of detach) each();
  a.onUpdate(say('one'));
  a.onUpdate(say('two'));
  machine.update(0);
  expect(take()).toBe('one two');
});

test('enter callbacks that keep starting machines end in one error', () => {
  const { brain, a } = setUp();
  a.onEnter(() => brain.start({}));
  a.onEnter(() => brain.start({}));
  expect(() => brain.start({})).toThrow('nested 256 deep');
});
