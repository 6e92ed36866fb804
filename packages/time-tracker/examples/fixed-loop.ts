import { createFixedLoop } from '@tickwork/time-tracker';

const ball = { x: 0 };
const loop = createFixedLoop({
  step: 1 / 60,
  fixedUpdate: (dt) => (ball.x += 2 * dt), // the rules, always with the same dt
});

for (let frame = 0; frame < 60 * 144; frame++) loop.advance(1 / 144); // a minute at 144 fps
console.log(loop.steps, ball.x.toFixed(1)); // => 3600 120.0
