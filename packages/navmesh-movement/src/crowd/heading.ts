// Turning. Games aim sight and blows by the heading, so it avoids Math.atan2, whose last digits differ between engines.
import type { Body } from './body';
import type { World } from './world';

const FULL_TURN = 2 * Math.PI;

/** The same angle, from -π to π. */
export function wrap(angle: number): number {
  return Math.abs(angle) <= Math.PI ? angle : angle - FULL_TURN * Math.round(angle / FULL_TURN);
}

/** Turns a body toward where it is going or, when it stands still, to its facing. */
export function turn(world: World, body: Body): void {
  const { facing } = body;
  let x = 0;
  let z = 0;
  if (body.link >= 0) {
    x = body.x - body.last.x;
    z = body.z - body.last.z;
  } else if (body.walks) {
    // Its route steadies the heading while it is jostled.
    x = body.vx + 0.5 * body.pace * body.dirX;
    z = body.vz + 0.5 * body.pace * body.dirZ;
  } else if (facing === 'point' && body.waiting === 0) {
    x = body.faceX - body.x;
    z = body.faceZ - body.z;
  }

  let heading = body.heading;
  const length = Math.sqrt(x * x + z * z);
  if (length > 1e-6) {
    // Halving the angle three times makes the arctangent's series converge to 1e-10 in six terms.
    let t = Math.abs(x) / (length + Math.abs(z));
    t /= 1 + Math.sqrt(1 + t * t);
    t /= 1 + Math.sqrt(1 + t * t);
    const s = t * t;
    heading =
      8 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * (1 / 13)))))));
    if (z < 0) heading = Math.PI - heading;
    if (x < 0) heading = -heading;
  } else if (facing === 'heading' && body.link < 0 && !body.walks && body.waiting === 0) heading = body.faceX;

  const most = body.turnRate * world.step;
  let wanted = heading - body.heading;
  if (Math.abs(wanted) > Math.PI) wanted -= Math.sign(wanted) * FULL_TURN;
  body.turned = Math.max(-most, Math.min(most, wanted));
  if (body.turned !== wanted) heading = body.heading + body.turned;
  body.heading = Math.abs(heading) > Math.PI ? heading - Math.sign(heading) * FULL_TURN : heading;
}
