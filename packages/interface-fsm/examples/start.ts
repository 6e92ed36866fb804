import { defineMachine } from '@tickwork/interface-fsm';

const brain = defineMachine<{ hears: boolean }, 'idle' | 'alert'>({
  initial: 'idle',
  states: {
    idle: { update: (guard, machine) => guard.hears && machine.change('alert') },
    alert: { enter: () => console.log('Who goes there?') },
  },
});
brain.start({ hears: true }).update(1 / 60); // => Who goes there?
