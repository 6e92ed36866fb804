import { defineMachine } from '@tickwork/interface-fsm';

const brain = defineMachine<{ health: number }, 'chase' | 'attack' | 'dead'>({
  initial: 'attack',
  states: {
    chase: {},
    attack: { canExit: (_enemy, machine, to) => to === 'dead' || machine.timeInState > 0.5 },
    dead: { final: true },
  },
  transitions: [
    { to: 'dead', when: (enemy) => enemy.health <= 0 }, // no `from`: from any state
    { from: 'attack', to: 'chase', after: 1 },
  ],
});

const machine = brain.start({ health: 5 });
console.log(machine.change('chase').status); // => refused
machine.update(1);
console.log(machine.current); // => chase
