// Whether a link or a cheap area lies near enough to matter. Straight distances bound that, so one that is far away costs a search
// only a glance.
import type { Access } from '../../mesh/access';
import { lengthOf, type Spot } from '../../mesh/topology';
import type { Route } from '../route';

/** Whether any way from `from` to `to` could cost less than `shortest`, the shortest walk, is long. */
export function mayUndercut(shortest: Route, from: Spot, to: Spot, access: Access): boolean {
  const { passages, regions } = access.surface;
  const { length } = shortest;
  // No way gets a metre nearer to its goal for less than this.
  let rate = access.leastCost;
  for (let i = 0; i < passages.length; i++)
    if (passages[i].cost < rate * passages[i].span) rate = passages[i].cost / passages[i].span;

  // Up to its first bargain and after its last, a way pays at least 1 for each metre.
  let toFirst = Infinity;
  let fromLast = Infinity;
  for (let i = 0; i < passages.length; i++) {
    const { from: entry, to: exit, cost } = passages[i];
    const before = Math.sqrt(
      (entry.x - from.x) * (entry.x - from.x) + (entry.z - from.z) * (entry.z - from.z),
    );
    const after = Math.sqrt((exit.x - to.x) * (exit.x - to.x) + (exit.z - to.z) * (exit.z - to.z));
    if (rate * (before + after) + cost >= length || !access.canTake(i)) continue;
    toFirst = Math.min(toFirst, before + cost / 2);
    fromLast = Math.min(fromLast, after + cost / 2);
    if (toFirst + fromLast < length) return true;
  }
  for (let area = 0; area < regions.inArea.length; area++) {
    if (access.costOf(area) >= 1) continue;
    for (let i = 0; i < regions.inArea[area].length; i++) {
      const box = regions.boxOf(regions.inArea[area][i]);
      const before = box.distanceTo(from);
      const after = box.distanceTo(to);
      if (rate * (before + after) >= length) continue;
      toFirst = Math.min(toFirst, before);
      fromLast = Math.min(fromLast, after);
      if (toFirst + fromLast < length) return true;
    }
  }
  return false;
}

/** The most by which cheap areas can make a way cost less than the distance between its ends. None gets a walker farther than across itself. */
export function savingsFor(access: Access): number {
  const { regions } = access.surface;
  let savings = 0;
  for (let area = 0; area < regions.inArea.length; area++) {
    for (let i = 0; i < regions.inArea[area].length && access.costOf(area) < 1; i++) {
      const { left, right, top, bottom } = regions.boxOf(regions.inArea[area][i]);
      // In whole metres, since the order of the regions depends on the history of edits, and the sum must not.
      savings += Math.ceil((1 - access.costOf(area)) * lengthOf(right - left, bottom - top));
    }
  }
  return savings;
}
