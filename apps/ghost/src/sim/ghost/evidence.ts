// The prints that show where a ghost has been.
import { type GroundPoint, headingOf, STEP } from '@tickwork/demo-kit/sim';
import { type Door, WALL } from '../house';
import type { Print } from '../protocol';
import { GHOST } from '../settings';
import { countDown, hasPassed } from '../timers';
import type { World } from '../world';
import type { Ghost } from './ghost';

function leavePrint(world: World, print: Omit<Print, 'id' | 'age'>): void {
  world.state.prints.push({ id: ++world.state.printsLeft, ...print, age: 0 });
  world.emit({ type: 'printLeft', kind: print.kind, position: { ...print.position } });
}

/** Marks the ghost's side of a door, if its kind leaves hand prints. */
export function leaveHandPrint({ world, settings, position }: Ghost, door: Door): void {
  if (!settings.handPrints) return;
  const across = door.along === 'x' ? 'z' : 'x';
  const toward: GroundPoint = { x: 0, z: 0, [across]: Math.sign(door[across] - position[across]) };
  const face = { x: door.x - (toward.x * WALL.thickness) / 2, z: door.z - (toward.z * WALL.thickness) / 2 };
  leavePrint(world, { kind: 'hand', position: face, heading: headingOf(toward), door: door.id });
}

/** Begins a trail, if its kind leaves footprints. */
export function startTrail({ world, settings, state }: Ghost): void {
  if (!settings.footprints) return;
  const [fewest, most] = settings.trail;
  state.trail = { left: Math.floor(world.draw([fewest, most + 1])), next: 0 };
}

/** Ages the prints, and leaves the trail's next one when it is due. */
export function stepEvidence({ world, settings, state: { trail }, position, heading }: Ghost): void {
  for (const print of world.state.prints) print.age += STEP;
  world.state.prints = world.state.prints.filter(({ age }) => !hasPassed(age, GHOST.printLife));
  if (trail.left === 0) return;
  trail.next = countDown(trail.next);
  if (trail.next > 0) return;
  leavePrint(world, { kind: trail.left % 2 ? 'left' : 'right', position, heading, door: null });
  trail.left--;
  trail.next = settings.printInterval;
}
