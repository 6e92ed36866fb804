import { createSignal } from '@tickwork/event-bus';
import { defineMachine, type Machine } from '@tickwork/interface-fsm';

type Cat = { name: string };
const noise = createSignal();

function listen(_cat: Cat, machine: Machine<Cat, 'asleep' | 'awake'>): void {
  machine.untilExit(noise.on(() => machine.change('awake')));
}
const brain = defineMachine({
  initial: 'asleep',
  states: { asleep: { enter: listen, resume: listen }, awake: {} },
});

const before = brain.start({ name: 'Miso' });
const text = JSON.stringify(before.save());
before.dispose();

const after = brain.restore({ name: 'Miso' }, JSON.parse(text));
noise.emit();
console.log(after.current, noise.size); // => awake 0
