// Queries that spread from a point through neighbouring polygons.
import { extent } from '../mesh/polygon-grid';
import { closestInPolygon } from '../mesh/polygon-math';
import type { Surface } from '../mesh/surface';
import { lengthOf, ON_LINE, Spot } from '../mesh/topology';
import { Marks } from './marks';

const SAMPLES = 200;

/** Raycasts, random points and reachability. For `pass`, see {@link Surface.bars}. */
export class Walker {
  readonly #surface: Surface;
  readonly #seen: Marks;
  readonly #queue: Int32Array;
  readonly #spot = new Spot();
  #count = 0;

  constructor(surface: Surface) {
    this.#surface = surface;
    this.#seen = new Marks(surface.topology.count);
    this.#queue = new Int32Array(surface.topology.count);
  }

  /**
   * Walks straight toward a point and puts where that ends into `out`. It spreads through every edge that the line touches, so
   * running through a vertex or along an edge needs no special case.
   *
   * @returns The edge that was hit, or -1 if the way is clear.
   */
  cast(from: Spot, toX: number, toZ: number, pass: number, out: Spot): number {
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
        const beyond = surface.across(a, pass);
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

  /** Draws a point of a circle that can be walked to from `from` without leaving it, evenly by area. Returns false if there is none. */
  randomPoint(
    from: Spot,
    aroundX: number,
    aroundZ: number,
    radius: number,
    random: () => number,
    pass: number,
    out: Spot,
  ): boolean {
    const surface = this.#surface;
    const { topology } = surface;
    const spot = this.#spot;
    const isInCircle = ({ x, z }: Spot): boolean => lengthOf(x - aroundX, z - aroundZ) <= radius;
    this.#spread(from.polygon, pass, (edge) => {
      // A polygon may reach into the circle behind a wall, so it is the edge that must.
      const { x, z, next } = topology;
      const ex = x[next[edge]] - x[edge];
      const ez = z[next[edge]] - z[edge];
      const dx = aroundX - x[edge];
      const dz = aroundZ - z[edge];
      const t = Math.min(Math.max((ex * dx + ez * dz) / (ex * ex + ez * ez), 0), 1);
      return lengthOf(dx - ex * t, dz - ez * t) <= radius;
    });

    // Points are drawn from each polygon's box, cut to the circle's, until one lies in both shapes.
    let total = 0;
    const boxes = Array.from(this.#queue.subarray(0, this.#count), (polygon) => {
      const [[left, width], [top, depth]] = [topology.x, topology.z].map((axis, i) => {
        const [low, high] = extent(axis.subarray(topology.start[polygon], topology.start[polygon + 1]));
        const centre = i === 0 ? aroundX : aroundZ;
        const least = Math.max(low, centre - radius);
        return [least, Math.max(Math.min(high, centre + radius) - least, 0)];
      });
      total += width * depth;
      return { polygon, left, top, width, depth, upTo: total };
    });
    for (let i = 0; i < SAMPLES; i++) {
      const pick = random() * total;
      const { polygon, left, top, width, depth } = boxes.find(({ upTo }) => pick < upTo) ?? boxes[0];
      const [x, z] = [left + random() * width, top + random() * depth];
      closestInPolygon(topology, polygon, x, z, spot);
      // A mesh too thin to hit still gives its nearest point in the end.
      if (!isInCircle(spot) || (i < SAMPLES / 2 && (spot.x !== x || spot.z !== z))) continue;
      out.copy(spot).y = surface.heightAt(polygon, spot.x, spot.z);
      return true;
    }
    return isInCircle(out.copy(from));
  }

  /** Puts into `out` the point nearest to `goal` that can be reached from `from`, links included, and returns its distance. */
  nearestReachable(from: Spot, goal: Spot, pass: number, out: Spot): number {
    const surface = this.#surface;
    const spot = this.#spot;
    let best = Infinity;
    this.#spread(from.polygon, pass);
    for (let i = 0; i < this.#count; i++) {
      closestInPolygon(surface.topology, this.#queue[i], goal.x, goal.z, spot);
      const level = lengthOf(spot.x - goal.x, spot.z - goal.z);
      if (level >= best) continue;
      spot.y = surface.heightAt(spot.polygon, spot.x, spot.z);
      const distance = lengthOf(level, spot.y - goal.y);
      if (distance >= best) continue;
      best = distance;
      out.copy(spot);
    }
    return best;
  }

  /** Queues all polygons that can be reached: through edges that `admits`, or without it all, links included. */
  #spread(first: number, pass: number, admits?: (edge: number) => boolean): void {
    const surface = this.#surface;
    const { start } = surface.topology;
    this.#begin(first);
    for (let i = 0; i < this.#count; i++) {
      const polygon = this.#queue[i];
      for (let edge = start[polygon]; edge < start[polygon + 1]; edge++) {
        const beyond = surface.across(edge, pass);
        if (beyond >= 0 && !this.#seen.has(beyond) && (!admits || admits(edge))) this.#visit(beyond);
      }
      if (admits) continue;
      for (let link = surface.firstPassage[polygon]; link >= 0; link = surface.nextPassage[link]) {
        if (surface.canTake(link, pass)) this.#visit(surface.passages[link].to.polygon);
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
