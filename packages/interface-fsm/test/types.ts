// Compiled against the installed package by the install check, and never run.
import { defineMachine, type Machine, type State } from '@tickwork/interface-fsm';

type Cube = { speed: number };
class Search implements State<Cube, 'idle' | 'search'> {
  update(cube: Cube, machine: Machine<Cube, 'idle' | 'search'>): void {
    if (cube.speed === 0) machine.change('idle');
  }
}

const brain = defineMachine({ initial: 'idle', states: { idle: {}, search: new Search() } });
const machine = brain.start({ speed: 1 });
machine.owner.speed.toFixed();
defineMachine({ initial: 'outer', states: { outer: { nested: brain } } }).start({ speed: 1 });

// @ts-expect-error a misspelt state
machine.change('serch');
// @ts-expect-error a misspelt state
machine.push('idel');
// @ts-expect-error an owner of the wrong type
brain.start({});
// @ts-expect-error a misspelt initial state
defineMachine({ initial: 'idel', states: { idle: {} } });
// @ts-expect-error a misspelt state in a transition
defineMachine({ initial: 'a', states: { a: {}, b: {} }, transitions: [{ from: 'a', to: 'c', after: 1 }] });
// @ts-expect-error a misspelt key
defineMachine({ initial: 'idle', states: { idle: {}, serch: new Search() } });

defineMachine({
  initial: 'idle',
  states: {
    idle: { update: (cube: Cube, self) => cube.speed > 0 && self.change('search') },
    // @ts-expect-error a misspelt state in an inline hook
    search: { update: (_cube: Cube, self) => self.change('idel') },
  },
});

const anyOwner = defineMachine({ initial: 'x', states: { x: {} } });
defineMachine<Cube, 'outer'>({ initial: 'outer', states: { outer: { nested: anyOwner } } });
// @ts-expect-error a nested machine that needs more of its owner
defineMachine<object, 'outer'>({ initial: 'outer', states: { outer: { nested: brain } } });
