// Who makes room for whom. With equal shares everywhere, crowds arch over a door and stand there; so wherever two agents can be
// told apart, one goes on and the other does all the avoiding.
import { holdsGoalOf } from './arrival';
import type { Body } from './body';
import { HORIZON } from './neighbours';
import { AT_X, AT_Z, DIR_X, DIR_Z, PUSH_AFTER, PUSHES, ROW } from './roster';
import type { World } from './world';

/** The seconds of getting nowhere after which an agent starts to {@link relent}. */
export const JAMMED = 1.5;

/** How many halves, from 0 to 2, of the work of keeping two bodies apart fall to the first. They are given by index. */
export function halvesOf({ roster, bodies }: World, index: number, other: number): number {
  const { rows, ranks, traits } = roster;
  if (ranks[index] !== ranks[other]) {
    const halves = halvesByKind(bodies[index], bodies[other]);
    if (halves >= 0) return halves;
  }
  const own = index * ROW;
  const row = other * ROW;
  if (rows[own + DIR_X] * rows[row + DIR_X] + rows[own + DIR_Z] * rows[row + DIR_Z] > 0) {
    // Going the same way, the one behind takes care.
    const lead =
      (rows[row + AT_X] - rows[own + AT_X]) * (rows[own + DIR_X] + rows[row + DIR_X]) +
      (rows[row + AT_Z] - rows[own + AT_Z]) * (rows[own + DIR_Z] + rows[row + DIR_Z]);
    return 1 + +(lead > 0) - +(lead < 0);
  }
  return (traits[index] | traits[other]) & PUSHES ? halvesWhenStuck(bodies[index], bodies[other]) : 1;
}

/** Gives -1 for two walkers of one kind. */
function halvesByKind(body: Body, other: Body): number {
  if (body.firm !== other.firm) return body.firm ? 0 : 2;
  if (body.priority !== other.priority) return body.priority > other.priority ? 0 : 2;
  if (body.walks !== other.walks)
    return body.walks ? walkerHalves(body, other) : 2 - walkerHalves(other, body);
  if (!body.walks) return 1;
  if ((body.order === 'velocity') !== (other.order === 'velocity')) return body.order === 'velocity' ? 0 : 2;
  return -1;
}

function halvesWhenStuck(body: Body, other: Body): number {
  if (body.claim > 0 !== other.claim > 0) return body.claim > 0 ? 0 : 2;
  return (body.remaining - other.remaining || body.id - other.id) < 0 ? 0 : 2;
}

function walkerHalves(walker: Body, stander: Body): number {
  if (stander.waiting > 0 || walker.order === 'velocity') return 0;
  // Those who share its goal are left in peace, unless it finds that it may not stop behind them.
  if (walker.stuck < 2 * PUSH_AFTER && !walker.timed && holdsGoalOf(stander, walker)) return 2;
  if (walker.stuck > PUSH_AFTER) return 0;
  // Nobody steps aside for one that is about to stop.
  const seenFrom = walker.speed * HORIZON + 2 * (walker.radius + stander.radius);
  return walker.remaining - walker.stoppingDistance < seenFrom ? 2 : 1;
}

/** Where a jam has set all the same, a changing half of its agents stop pushing, so that the others can shift them. */
export function relent(world: World, body: Body): void {
  const isHalf = Math.imul(Math.imul(body.id, 0x9e3779b1) ^ (world.tick >> 5), 0x85ebca6b) < 0;
  if (!isHalf || body.end === 0 || body.waiting > 0 || Math.abs(body.swerve) > 1) return;
  body.wantX = body.wantZ = 0;
  body.walks = false;
  world.roster.note(body);
}
