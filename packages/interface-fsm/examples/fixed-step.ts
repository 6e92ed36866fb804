import { defineMachine } from '@tickwork/interface-fsm';
import { createFixedLoop } from '@tickwork/time-tracker';

const brain = defineMachine<{ x: number }, 'walk' | 'rest'>({
  initial: 'walk',
  states: { walk: { update: (guard, _machine, dt) => (guard.x += 1.5 * dt) }, rest: {} },
  transitions: [
    { from: 'walk', to: 'rest', after: 2 },
    { from: 'rest', to: 'walk', after: 1 },
  ],
});

function playTenSeconds(fps: number): number {
  const machine = brain.start({ x: 0 });
  const loop = createFixedLoop({ fixedUpdate: (dt) => machine.update(dt) });
  for (let frame = 0; frame < 10 * fps; frame++) loop.advance(1 / fps);
  return machine.owner.x;
}

console.log(playTenSeconds(30) === playTenSeconds(144)); // => true
