// One step of walking. An online client predicts its own player with these.
import { type GroundPoint, headingOf, STEP, turnToward } from '@tickwork/demo-kit/sim';
import { type Doors, pushOut } from '../obstacles';
import { PLAYER } from '../settings';

/** Where a step in a direction of at most length 1 ends. */
export function positionAfter(
  doors: Doors,
  from: GroundPoint,
  direction: GroundPoint,
  run: boolean,
): GroundPoint {
  const length = (run ? PLAYER.run : PLAYER.walk) * STEP;
  const position = { x: from.x + direction.x * length, z: from.z + direction.z * length };
  pushOut(doors, position);
  return position;
}

/** The heading after a step's turn: toward `facing`, or else the way that they go. */
export function headingAfter(heading: number, direction: GroundPoint, facing?: number | null): number {
  const goal = facing ?? (direction.x !== 0 || direction.z !== 0 ? headingOf(direction) : heading);
  return turnToward(heading, goal, PLAYER.turnRate * STEP);
}
