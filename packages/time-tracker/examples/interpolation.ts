import { createFixedLoop } from '@tickwork/time-tracker';

let previous = 0;
let current = 0;
const loop = createFixedLoop({
  step: 0.1,
  fixedUpdate(dt) {
    previous = current;
    current += 10 * dt;
  },
  update: (_dt, alpha) => console.log(`draw at ${(previous + (current - previous) * alpha).toFixed(2)}`),
});

loop.advance(0.125); // => draw at 0.25
loop.advance(0.025); // => draw at 0.50
