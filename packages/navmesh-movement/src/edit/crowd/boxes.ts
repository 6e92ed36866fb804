// Tests routes against the boxes of a step's changes. Thousands of bodies meet dozens of boxes in each step, so those lie side by side.
import type { Body } from '../../crowd/body';
import { LINK, measure, POLYGON, STRIDE, THERE, X, Z } from '../../crowd/routing/waypoints';

import type { Box } from '../../mesh/polygon-math';
import { lengthOf } from '../../mesh/topology';

/** For each box, a hair wider than it is: its least x and z, and then its greatest. */
export type Boxes = Float64Array;

export function packBoxes(boxes: readonly Box[]): Boxes {
  return new Float64Array(
    boxes.flatMap(({ minX, minZ, maxX, maxZ }) => [minX - THERE, minZ - THERE, maxX + THERE, maxZ + THERE]),
  );
}

/** The metres along a body's route to where it first touches a box, if that is within a range; or else Infinity. */
export function distanceToFirst(boxes: Boxes, body: Body, range: number): number {
  const { route, leg, end } = body;
  let fromX = body.x;
  let fromZ = body.z;
  for (let at = leg, walked = 0; at < end && walked <= range; at += STRIDE) {
    const toX = route[at + X];
    const toZ = route[at + Z];
    const minX = Math.min(fromX, toX);
    const maxX = Math.max(fromX, toX);
    const minZ = Math.min(fromZ, toZ);
    const maxZ = Math.max(fromZ, toZ);
    const dx = toX - fromX;
    const dz = toZ - fromZ;
    const count = at > leg && route[at - STRIDE + LINK] >= 0 ? 0 : boxes.length;
    let first = 2;
    for (let i = 0; i < count; i += 4) {
      // As one sum, since the processor could not predict four branches.
      if (+(boxes[i] > maxX) | +(boxes[i + 1] > maxZ) | +(boxes[i + 2] < minX) | +(boxes[i + 3] < minZ))
        continue;
      // The shares of the leg at which it crosses the box's sides (Liang and Barsky, 1984).
      const left = (boxes[i] - fromX) / dx;
      const near = (boxes[i + 1] - fromZ) / dz;
      const right = (boxes[i + 2] - fromX) / dx;
      const far = (boxes[i + 3] - fromZ) / dz;
      const enters = Math.max(Math.min(left, right), Math.min(near, far), 0);
      if (enters <= Math.min(Math.max(left, right), Math.max(near, far), 1)) first = Math.min(first, enters);
    }
    const length = Math.sqrt(dx * dx + dz * dz);
    if (first <= 1) return walked + first * length;
    walked += length;
    fromX = toX;
    fromZ = toZ;
  }
  return Infinity;
}

/** What a body's route costs from where it is. Each leg counts as the dearer of its ends, since a route turns where costs change. */
function priceOf(body: Body): number {
  const { route, access } = body;
  const { areaOf, passages } = body.layer.surface;
  measure(body);
  let price = body.remaining;
  for (let at = body.leg; at <= body.lastLink; at += STRIDE)
    if (route[at + LINK] >= 0) price += passages[route[at + LINK]].cost;
  let { x, z } = body;
  let before = access.costOf(areaOf[body.polygon]);
  for (let at = body.leg; at < body.end && !access.isUniform; at += STRIDE) {
    const factor = access.costOf(areaOf[route[at + POLYGON] | 0]);
    const isLink = at > body.leg && route[at - STRIDE + LINK] >= 0;
    if (!isLink) price += (Math.max(before, factor) - 1) * lengthOf(route[at + X] - x, route[at + Z] - z);
    x = route[at + X];
    z = route[at + Z];
    before = factor;
  }
  return price;
}

/**
 * Whether a way through a box could be better than a body's route. Straight distances bound that, but for links that cut them short.
 *
 * @param savings - The most that cheap areas can save on one way, or Infinity if there are such links.
 */
export function mayShorten(boxes: Boxes, body: Body, savings: number): boolean {
  if (boxes.length === 0) return false;
  if (body.gate >= 0 || body.partial || savings === Infinity) return true;
  if (body.way === 'end' && body.access.isUniform) return false;
  const price = priceOf(body);
  // No better way is as long as this.
  const remaining = Math.min(price / body.access.leastCost, price + 2 * savings);
  const { x, z } = body;
  const { x: goalX, z: goalZ } = body.goal;
  for (let i = 0; i < boxes.length; i += 4) {
    const dx = Math.abs(2 * x - boxes[i] - boxes[i + 2]) - (boxes[i + 2] - boxes[i]);
    const dz = Math.abs(2 * z - boxes[i + 1] - boxes[i + 3]) - (boxes[i + 3] - boxes[i + 1]);
    if (+(dx > 2 * remaining) | +(dz > 2 * remaining)) continue;
    const ex = Math.max(boxes[i] - goalX, 0, goalX - boxes[i + 2]);
    const ez = Math.max(boxes[i + 1] - goalZ, 0, goalZ - boxes[i + 3]);
    const toBox = Math.sqrt(Math.max(dx, 0) * dx + Math.max(dz, 0) * dz) / 2;
    if (toBox + Math.sqrt(ex * ex + ez * ez) < remaining - 4 * THERE) return true;
  }
  return false;
}
