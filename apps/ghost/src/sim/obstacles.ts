// What stands in the way of feet, eyes and ears.
import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { pow } from '@tickwork/replay/math';
import { entryInto, nearestIn } from './boxes';
import { type Box, DOORS, type Door, FURNITURE, HIDING_PLACES, MACHINES, WALLS } from './house';
import { GHOST, PLAYER } from './settings';
import type { World } from './world';

const THINGS = [...FURNITURE, ...HIDING_PLACES, ...MACHINES];
const TALL_THINGS = THINGS.filter(({ height }) => height > GHOST.seesOver);

/** All that nobody walks through, doors apart. */
export const SOLIDS: readonly Box[] = [...WALLS, ...THINGS];

/** What a line meets first, and at what share of its length. */
export interface Obstruction {
  by: 'wall' | 'door' | 'furniture';
  at: number;
}

/** What says which doors are open. */
export type Doors = Pick<World, 'isOpen'>;

function closedDoors(world: Doors): Door[] {
  return DOORS.filter(({ id }) => !world.isOpen(id));
}

/** The first wall, closed door or tall piece of furniture between two points. It stops both sight and blows. */
export function obstruction(world: World, from: GroundPoint, to: GroundPoint): Obstruction | undefined {
  let first: Obstruction | undefined;
  const groups = [
    ['wall', WALLS],
    ['door', closedDoors(world)],
    ['furniture', TALL_THINGS],
  ] as const;
  for (const [by, boxes] of groups) {
    for (const box of boxes) {
      const at = entryInto(box, from, to);
      if (at < (first?.at ?? Infinity)) first = { by, at };
    }
  }
  return first;
}

/** The share of a noise that gets through the walls and closed doors between two points. */
export function muffling(world: World, from: GroundPoint, to: GroundPoint): number {
  const count = (boxes: readonly Box[]): number =>
    boxes.filter((box) => entryInto(box, from, to) <= 1).length;
  return pow(GHOST.muffle.wall, count(WALLS)) * pow(GHOST.muffle.door, count(closedDoors(world)));
}

/** Moves a player's position out of all that it overlaps, so that they slide along walls and round corners. */
export function pushOut(doors: Doors, position: GroundPoint): void {
  for (const box of SOLIDS) if (mayTouch(box, position)) pushOutOf(box, position);
  for (const door of DOORS) if (mayTouch(door, position) && !doors.isOpen(door.id)) pushOutOf(door, position);
}

function mayTouch(box: Box, { x, z }: GroundPoint): boolean {
  return (
    Math.abs(x - box.x) < box.width / 2 + PLAYER.radius && Math.abs(z - box.z) < box.depth / 2 + PLAYER.radius
  );
}

function pushOutOf(box: Box, position: GroundPoint): void {
  const edge = nearestIn(box, position);
  const gap = distance(edge, position);
  if (gap === 0 || gap >= PLAYER.radius) return;
  position.x = edge.x + ((position.x - edge.x) / gap) * PLAYER.radius;
  position.z = edge.z + ((position.z - edge.z) / gap) * PLAYER.radius;
}
