import { defineDelegateMachine } from '@tickwork/delegate-fsm';

type Enemy = { sees: boolean };
const brain = defineDelegateMachine<Enemy, 'idle' | 'chase'>({ initial: 'idle', states: ['idle', 'chase'] });
brain.state('idle').onUpdate((enemy, machine) => enemy.sees && machine.change('chase'));
brain.state('chase').onEnter(() => console.log('After them!'));

const machine = brain.start({ sees: true });
machine.update(1 / 60); // => After them!
