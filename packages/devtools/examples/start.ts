import { createDevtools } from '@tickwork/devtools';
import { defineMachine } from '@tickwork/interface-fsm';
import { createFixedLoop } from '@tickwork/time-tracker';

const brain = defineMachine({
  initial: 'patrol',
  states: { patrol: {}, rest: {} },
  transitions: [
    { from: 'patrol', to: 'rest', after: 3, reason: 'tired' },
    { from: 'rest', to: 'patrol', after: 1, reason: 'rested' },
  ],
});
const guard = brain.start({});
const loop = createFixedLoop({ fixedUpdate: (dt) => guard.update(dt) });
setInterval(() => loop.advance(0.05), 50);

const devtools = createDevtools({ open: true });
devtools.watch('guard', guard);
devtools.watch('loop', loop);
console.log(devtools.open); // => true
