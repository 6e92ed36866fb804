// The spots of a mesh that stand for the points which a game gives. Under an editor's obstacle that is the way out, and not the
// nearest ground, which may be behind a wall or on another floor.
import { checkPoint } from '@tickwork/internal';
import type { Vec3 } from '../api/geometry';
import { lengthOf, Spot } from '../mesh/topology';
import type { Body } from './body';
import { catchUp } from './edits';
import type { World } from './world';

/** In metres: a point that is no farther above or below some ground is not on another floor that an obstacle covers. */
const ON_GROUND = 0.1;

const found = new Spot();
const outside = new Spot();

/** Puts the point of the mesh that is nearest to `point` into `out`, and returns its distance. */
function locate({ within }: World, { layer: { surface } }: Body, point: Vec3, out: Spot): number {
  let distance = surface.locate(point, within, out);
  if (distance === Infinity) distance = surface.locate(point, Infinity, out);
  // Obstacles may cover all of it.
  if (distance === Infinity) surface.grid.locate(point, Infinity, out);
  return distance;
}

/** Whether an obstacle covers a point, whose nearest spot is known. If so, `outside` is the way out. */
function isCovered(
  { layer, access }: Body,
  point: Vec3,
  nearest: Spot,
  distance: number,
  walker?: Vec3,
): boolean {
  const isAside = nearest.x !== point.x || nearest.z !== point.z || distance > ON_GROUND;
  return (
    isAside &&
    layer.surface.edits?.wayOut(walker ? layer.surface.lean(point, walker) : point, access, outside) === true
  );
}

/** Puts into `out` where a body that is sent to a point should go, and returns how far that is from the point. */
export function locateGoal(world: World, body: Body, point: Vec3, out: Spot): number {
  const distance = locate(world, body, point, out);
  if (!isCovered(body, point, out, distance, body) || body.layer.planner.reach.isBuried(outside.polygon))
    return distance;
  out.copy(outside);
  return lengthOf(lengthOf(out.x - point.x, out.z - point.z), out.y - point.y);
}

/** Where a body that is put on a point stands, in a reused spot. Throws if the mesh is not within reach. */
export function snap(world: World, body: Body, what: string, point: Vec3): Spot {
  checkPoint(what, point);
  catchUp(world);
  const distance = locate(world, body, point, found);
  if (isCovered(body, point, found, distance)) return outside;
  if (distance <= world.within) return found;
  throw new RangeError(
    `${what} (${point.x}, ${point.y}, ${point.z}) is ${+distance.toFixed(2)} m from the mesh. Move it, or raise the crowd's option within from ${world.within}.`,
  );
}
