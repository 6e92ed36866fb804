// Queries that spread from a point through neighbouring polygons.
import type { Access } from '../mesh/access';
import { closestInPolygon } from '../mesh/polygon-math';
import type { Surface } from '../mesh/surface';
import { lengthOf, ON_LINE, Spot, type Topology } from '../mesh/topology';
import { Marks } from './marks';
import { NearestReachable } from './nearest-reachable';
import type { Reach } from './reach';

const SAMPLES = 200;
/** The fields of a polygon's box, cut to a circle's: its least x and z, its size, the area of all boxes up to it, and the polygon. */
const LEAST = 0;
const SIZE = 2;
const UP_TO = 4;
const POLYGON = 5;
const BOX = 6;

/** A circle to draw a point from, as seen from above. */
export interface Circle {
  x: number;
  z: number;
  radius: number;
  /** Room to work in. It is the caller's, since a game's `random` may run queries of its own. */
  boxes: number[];
}

function isInCircle({ x, z }: Spot, circle: Circle): boolean {
  return lengthOf(x - circle.x, z - circle.z) <= circle.radius;
}

/** A polygon may reach into a circle behind a wall, so it is the edge into it that must. */
function meetsCircle({ x, z, next }: Topology, edge: number, circle: Circle): boolean {
  const ex = x[next[edge]] - x[edge];
  const ez = z[next[edge]] - z[edge];
  const dx = circle.x - x[edge];
  const dz = circle.z - z[edge];
  const t = Math.min(Math.max((ex * dx + ez * dz) / (ex * ex + ez * ez), 0), 1);
  return lengthOf(dx - ex * t, dz - ez * t) <= circle.radius;
}

/** Raycasts, random points and reachability. */
export class Walker {
  readonly #surface: Surface;
  readonly #nearest: NearestReachable;
  readonly #seen: Marks;
  readonly #queue: Int32Array;
  readonly #spot = new Spot();
  #count = 0;

  constructor(surface: Surface, reach: Reach) {
    this.#surface = surface;
    this.#nearest = new NearestReachable(surface, reach);
    this.#seen = new Marks(surface.topology.count);
    this.#queue = new Int32Array(surface.topology.count);
  }

  /**
   * Walks straight toward a point and puts where that ends into `out`. It spreads through every edge that the line touches, so
   * running through a vertex or along an edge needs no special case.
   *
   * @returns The edge that was hit, or -1 if the way is clear.
   */
  cast(from: Spot, toX: number, toZ: number, access: Access, out: Spot): number {
    const surface = this.#surface;
    const { start, x, z } = surface.topology;
    const fromX = from.x;
    const fromZ = from.z;
    const length = lengthOf(toX - fromX, toZ - fromZ);
    const dx = (toX - fromX) / length;
    const dz = (toZ - fromZ) / length;
    let farthest = 0;
    let last = from.polygon;
    let hit = -1;
    let hitAt = -Infinity;
    this.#begin(last);
    for (let i = 0; i < this.#count && farthest < length - ON_LINE; i++) {
      const polygon = this.#queue[i];
      for (let a = start[polygon + 1] - 1, b = start[polygon]; b < start[polygon + 1]; a = b++) {
        const sideA = dx * (z[a] - fromZ) - dz * (x[a] - fromX);
        const sideB = dx * (z[b] - fromZ) - dz * (x[b] - fromX);
        if (Math.min(sideA, sideB) > ON_LINE || Math.max(sideA, sideB) < -ON_LINE) continue;
        const alongA = dx * (x[a] - fromX) + dz * (z[a] - fromZ);
        const alongB = dx * (x[b] - fromX) + dz * (z[b] - fromZ);
        const parallel = Math.max(Math.abs(sideA), Math.abs(sideB)) <= ON_LINE;
        const share = Math.min(Math.max(sideA / (sideA - sideB), 0), 1);
        const along = parallel ? Math.max(alongA, alongB) : alongA + (alongB - alongA) * share;
        if (along > farthest) {
          farthest = along;
          last = polygon;
        }
        const beyond = access.across(a);
        if (beyond >= 0 && along >= -ON_LINE) this.#visit(beyond);
        else if (beyond < 0 && !parallel && sideA < sideB && along > hitAt) {
          hit = a;
          hitAt = along;
        }
      }
    }
    const clear = farthest >= length - ON_LINE;
    out.x = clear ? toX : fromX + dx * farthest;
    out.z = clear ? toZ : fromZ + dz * farthest;
    out.polygon = last;
    out.y = surface.heightAt(last, out.x, out.z);
    return clear ? -1 : hit < 0 ? start[last] : hit;
  }

  /** Draws a point of `circle` that can be walked to from `from` without leaving it, evenly by area. Returns false if there is none. */
  randomPoint(from: Spot, circle: Circle, random: () => number, access: Access, out: Spot): boolean {
    const surface = this.#surface;
    const spot = this.#spot;
    const { boxes } = circle;
    this.#spread(from.polygon, access, circle);
    this.#cutBoxes(circle);
    const last = (this.#count - 1) * BOX;
    // Points are drawn from the boxes until one lies in both its polygon and the circle.
    for (let i = 0; i < SAMPLES; i++) {
      const pick = random() * boxes[last + UP_TO];
      let at = 0;
      while (at < last && pick >= boxes[at + UP_TO]) at += BOX;
      const x = boxes[at + LEAST] + random() * boxes[at + SIZE];
      const z = boxes[at + LEAST + 1] + random() * boxes[at + SIZE + 1];
      closestInPolygon(surface.topology, boxes[at + POLYGON] | 0, x, z, spot);
      // A mesh too thin to hit still gives its nearest point in the end.
      if (!isInCircle(spot, circle) || (i < SAMPLES / 2 && (spot.x !== x || spot.z !== z))) continue;
      out.copy(spot).y = surface.heightAt(spot.polygon, spot.x, spot.z);
      return true;
    }
    return isInCircle(out.copy(from), circle);
  }

  /** The polygons that can be walked to from `from` without leaving `circle`. The next query overwrites the list. */
  polygonsIn(from: Spot, circle: Circle, access: Access): Int32Array {
    this.#spread(from.polygon, access, circle);
    return this.#queue.subarray(0, this.#count);
  }

  /** The number of polygons that the last random point was drawn from. */
  get flooded(): number {
    return this.#count;
  }

  /** Fills the circle's boxes for the queued polygons. */
  #cutBoxes(circle: Circle): void {
    const { start, x, z } = this.#surface.topology;
    const { boxes } = circle;
    while (boxes.length < this.#count * BOX) boxes.push(0.5);
    for (let i = 0, total = 0; i < this.#count; i++) {
      const polygon = this.#queue[i];
      for (let axis = 0; axis < 2; axis++) {
        const values = axis === 0 ? x : z;
        const centre = axis === 0 ? circle.x : circle.z;
        let low = values[start[polygon]];
        let high = low;
        for (let corner = start[polygon] + 1; corner < start[polygon + 1]; corner++) {
          low = Math.min(low, values[corner]);
          high = Math.max(high, values[corner]);
        }
        low = Math.max(low, centre - circle.radius);
        boxes[i * BOX + LEAST + axis] = low;
        boxes[i * BOX + SIZE + axis] = Math.max(Math.min(high, centre + circle.radius) - low, 0);
      }
      total += boxes[i * BOX + SIZE] * boxes[i * BOX + SIZE + 1];
      boxes[i * BOX + UP_TO] = total;
      boxes[i * BOX + POLYGON] = polygon;
    }
  }

  /** Puts into `out` the point nearest to `goal` that can be reached from `from`, links included, and returns its distance. */
  nearestReachable(from: Spot, goal: Spot, access: Access, out: Spot): number {
    return this.#nearest.find(from, goal, access, out);
  }

  /** Queues all polygons that can be reached through edges that meet `circle`. */
  #spread(first: number, access: Access, circle: Circle): void {
    const { topology } = this.#surface;
    this.#begin(first);
    for (let i = 0; i < this.#count; i++) {
      const polygon = this.#queue[i];
      for (let edge = topology.start[polygon]; edge < topology.start[polygon + 1]; edge++) {
        const beyond = access.across(edge);
        if (beyond >= 0 && !this.#seen.has(beyond) && meetsCircle(topology, edge, circle))
          this.#visit(beyond);
      }
    }
  }

  #begin(polygon: number): void {
    this.#seen.clear();
    this.#count = 0;
    this.#visit(polygon);
  }

  #visit(polygon: number): void {
    if (this.#seen.add(polygon)) this.#queue[this.#count++] = polygon;
  }
}
