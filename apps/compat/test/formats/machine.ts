// Two suspended states, and machines nested two deep, each part of the way to a timed transition.
import { defineMachine } from '@tickwork/interface-fsm';
import { fieldsOf, rounded } from '../scenery';

const cycle = (first, second, after, nested = undefined) =>
  defineMachine({
    initial: first,
    states: { [first]: {}, [second]: { nested } },
    transitions: [
      { from: first, to: second, after },
      { from: second, to: first, after: 2 * after },
    ],
  });
const brain = defineMachine({
  initial: 'sleep',
  states: {
    sleep: {},
    patrol: { nested: cycle('walk', 'look', 2, cycle('left', 'right', 0.75)) },
    'tête-à-tête': { nested: cycle('listen', 'speak', 0.5) },
    constructor: {},
  },
});

const stateOf = (machine) =>
  machine && { ...fieldsOf(machine, 'current previous stack timeInState'), nested: stateOf(machine.nested) };

function play(machine, seconds) {
  for (let step = 0; step < 4 * seconds; step++) machine.update(0.25);
  return stateOf(machine);
}

export function write() {
  const machine = brain.start({});
  machine.change('patrol');
  play(machine, 3.25);
  machine.push('tête-à-tête');
  play(machine, 0.75);
  machine.push('constructor');
  play(machine, 0.5);
  return machine.save();
}

export function read(saved) {
  const machine = brain.restore({}, saved);
  const seen = [stateOf(machine)];
  while (machine.stack.length > 0) {
    machine.pop();
    seen.push(stateOf(machine), play(machine, 1), play(machine, 2));
  }
  return rounded(seen);
}
