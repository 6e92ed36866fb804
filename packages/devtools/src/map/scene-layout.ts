// Lays scenes out side by side, each at the door that leads to it, since each has coordinates of its own.
import type { Door } from '@tickwork/scene-routing';
import { type Bounds, grow, NO_BOUNDS, type Point } from './map-view';

/** More scenes than this go on a grid. */
const MOST_BY_DOORS = 60;

/** A scene's own extent, and what to add to its points to draw them. */
export interface Plot {
  readonly extent: Bounds;
  readonly offset: Point;
}

export function placed({ extent: { left, top, right, bottom }, offset: { x, z } }: Plot): Bounds {
  return { left: left + x, top: top + z, right: right + x, bottom: bottom + z };
}

export function boundsOf(plots: Iterable<Plot>): Bounds {
  return [...plots]
    .map(placed)
    .reduce(
      (all, { left, top, right, bottom }) => grow(grow(all, { x: left, z: top }), { x: right, z: bottom }),
      NO_BOUNDS,
    );
}

const sizeOf = ({ left, top, right, bottom }: Bounds): number => Math.max(right - left, bottom - top);

function onGrid(extents: Map<string, Bounds>): Map<string, Plot> {
  const cell = 1.1 * [...extents.values()].reduce((most, extent) => Math.max(most, sizeOf(extent)), 0);
  const columns = Math.ceil(Math.sqrt(extents.size * 1.5));
  return new Map(
    [...extents].map(([scene, extent], i) => {
      const offset = {
        x: (i % columns) * cell - extent.left,
        z: Math.floor(i / columns) * cell - extent.top,
      };
      return [scene, { extent, offset }];
    }),
  );
}

/** The places for a scene on each side of its neighbour, `gap` away, with the door's ends in line. The door's own side comes first. */
function besides(near: Plot, nearAt: Point, extent: Bounds, at: Point, gap: number): Plot[] {
  const box = placed(near);
  const inLine = { x: nearAt.x + near.offset.x - at.x, z: nearAt.z + near.offset.z - at.z };
  const sides = [
    { ...inLine, x: box.right + gap - extent.left },
    { ...inLine, z: box.bottom + gap - extent.top },
    { ...inLine, x: box.left - gap - extent.right },
    { ...inLine, z: box.top - gap - extent.bottom },
  ];
  const stretch = ({ x, z }: Point): number => Math.hypot(x - inLine.x, z - inLine.z);
  return sides.sort((a, b) => stretch(a) - stretch(b)).map((offset) => ({ extent, offset }));
}

export function layOut(extents: Map<string, Bounds>, doors: readonly Door[]): Map<string, Plot> {
  if (extents.size > MOST_BY_DOORS) return onGrid(extents);
  const gap = [...extents.values()].reduce((sum, extent) => sum + sizeOf(extent), 0) / extents.size / 6;
  const ways = doors.flatMap(({ from, fromAt, to, toAt }) => [
    { from, fromAt, to, toAt },
    { from: to, fromAt: toAt, to: from, toAt: fromAt },
  ]);
  const plots = new Map<string, Plot>();
  const isFree = (plot: Plot): boolean => {
    const a = placed(plot);
    const room = 0.9 * gap;
    return [...plots.values()]
      .map(placed)
      .every(
        (b) =>
          a.left >= b.right + room ||
          b.left >= a.right + room ||
          a.top >= b.bottom + room ||
          b.top >= a.bottom + room,
      );
  };
  for (const [first, extent] of extents) {
    if (plots.has(first)) continue;
    const all = boundsOf(plots.values());
    plots.set(first, {
      extent,
      offset: plots.size > 0 ? { x: all.right + gap - extent.left, z: all.top - extent.top } : { x: 0, z: 0 },
    });
    for (const [scene, near] of plots)
      for (const { from, fromAt, to, toAt } of ways) {
        if (from !== scene) continue;
        for (let away = gap; !plots.has(to); away += 3 * gap) {
          const free = besides(near, fromAt, extents.get(to) as Bounds, toAt, away).find(isFree);
          if (free) plots.set(to, free);
        }
      }
  }
  return plots;
}
