import { defineMachine } from '@tickwork/interface-fsm';

const patrol = defineMachine({
  initial: 'walk',
  states: { walk: {}, look: {} },
  transitions: [{ from: 'walk', to: 'look', after: 2 }],
});
const brain = defineMachine({ initial: 'patrol', states: { patrol: { nested: patrol }, talk: {} } });

const machine = brain.start({ name: 'guard' });
machine.update(2);
machine.push('talk');
console.log(machine.current, machine.stack); // => talk [ 'patrol' ]
machine.pop();
console.log(machine.current, machine.nested?.current); // => patrol look
