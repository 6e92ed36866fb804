import { defineDelegateMachine } from '@tickwork/delegate-fsm';

const brain = defineDelegateMachine<{ health: number }, 'idle' | 'attack' | 'dead'>({
  initial: 'idle',
  states: ['idle', 'attack', 'dead'],
  final: ['dead'],
  transitions: [
    { to: 'dead', when: (enemy) => enemy.health <= 0 },
    { from: 'attack', to: 'idle', after: 1 },
  ],
});

// Each system adds its own part, and none has to know of the others.
brain.global.onUpdate((enemy, _machine, dt) => (enemy.health -= dt)); // poison
brain.state('attack').onEnter(() => console.log('swing'));
const mute = brain.state('attack').onEnter(() => console.log('roar'));

const machine = brain.start({ health: 3 });
machine.change('attack');
// => swing
// => roar
mute();
machine.restart(); // => swing
machine.update(3);
console.log(machine.current); // => dead
