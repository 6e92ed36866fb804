import { lengthOf, type Topology } from '../mesh/topology';
import { ALL_ROUND, type Cones, EDGE, LEFT_FROM, LEFT_TO, RIGHT_FROM, RIGHT_TO, ROOT, STRIDE } from './cones';
import type { Heap } from './heap';
import type { Landmarks } from './landmarks';
import { Marks } from './marks';

/** In metres. Cones that tie must all be kept, whatever the rounding. */
const MARGIN = 1e-7;

/** Ranks cones, and weeds out those that cannot lie on a shortest path. */
export class Estimator {
  landmarks: Landmarks | undefined;
  readonly #topology: Topology;
  readonly #cones: Cones;
  /** By vertex, where `#walked` has it: the shortest walk to it that is known. */
  readonly #walks: Float64Array;
  readonly #walked: Marks;

  constructor(topology: Topology, cones: Cones) {
    this.#topology = topology;
    this.#cones = cones;
    this.#walks = new Float64Array(cones.x.length);
    this.#walked = new Marks(cones.x.length);
  }

  begin(): void {
    this.#walked.clear();
  }

  /**
   * Sets `heap.key` to the least that a path through a cone can measure: from its root through its stretch of the edge to the
   * goal, mirrored if that is on the near side, and no less than the landmarks' bounds.
   *
   * @returns False if all of that stretch is reached sooner by way of an end of the edge (the filter of Xin and Wang, 2009).
   */
  estimate(cone: number, corners: Uint8Array, heap: Heap): boolean {
    const cones = this.#cones;
    const { landmarks } = this;
    const { next, vertex } = this.#topology;
    const { fields, x, z } = cones;
    const length = cones.lengths[cone / STRIDE];
    const root = fields[cone + ROOT];
    const rootX = x[root];
    const rootZ = z[root];
    let goalX = x[cones.goal] - rootX;
    let goalZ = z[cones.goal] - rootZ;
    let least = 0;
    if (landmarks !== undefined && root !== cones.start) {
      landmarks.prepare(root);
      least = landmarks.toGoal[root];
    }
    if (fields[cone + RIGHT_FROM] === ALL_ROUND) {
      // V8 would not inline lengthOf in so rare a branch, and would allocate its arguments.
      heap.key = length + Math.max(least, Math.sqrt(goalX * goalX + goalZ * goalZ));
      return true;
    }

    // All is relative to the root. The edge runs from its left end `a` to its right end `b`.
    const a = vertex[fields[cone + EDGE]];
    const b = vertex[next[fields[cone + EDGE]]];
    const ax = x[a] - rootX;
    const az = z[a] - rootZ;
    const ex = x[b] - x[a];
    const ez = z[b] - z[a];
    const leftShare = shareOfEdge(cones, fields[cone + LEFT_FROM], fields[cone + LEFT_TO], ax, az, ex, ez);
    const rightShare = shareOfEdge(cones, fields[cone + RIGHT_FROM], fields[cone + RIGHT_TO], ax, az, ex, ez);
    const leftX = ax + ex * leftShare;
    const leftZ = az + ez * leftShare;
    const rightX = ax + ex * rightShare;
    const rightZ = az + ez * rightShare;
    const toLeft = lengthOf(leftX, leftZ);
    const toRight = lengthOf(rightX, rightZ);

    const squared = ex * ex + ez * ez;
    const width = Math.sqrt(squared);
    const walks = this.#walks;
    if (this.#walked.add(a)) walks[a] = Infinity;
    if (this.#walked.add(b)) walks[b] = Infinity;
    // A closed gate can part the two sides of a vertex, so a walk to one of those says nothing about this edge.
    if (length + toRight > walks[a] + width * rightShare + MARGIN && corners[a] < 2) return false;
    if (length + toLeft > walks[b] + width * (1 - leftShare) + MARGIN && corners[b] < 2) return false;
    const toA = length + toLeft + width * leftShare;
    const toB = length + toRight + width * (1 - rightShare);
    if (toA < walks[a]) walks[a] = toA;
    if (toB < walks[b]) walks[b] = toB;

    const beyond = (ex * (goalZ - az) - ez * (goalX - ax)) / squared;
    if (beyond < 0) {
      goalX += 2 * beyond * ez;
      goalZ -= 2 * beyond * ex;
    }
    let direct = 0;
    if (rightX * goalZ - rightZ * goalX < 0) {
      direct = toRight;
      goalX -= rightX;
      goalZ -= rightZ;
    } else if (leftX * goalZ - leftZ * goalX > 0) {
      direct = toLeft;
      goalX -= leftX;
      goalZ -= leftZ;
    }
    direct += lengthOf(goalX, goalZ);
    if (direct > least) least = direct;

    if (landmarks !== undefined) {
      landmarks.prepare(a);
      landmarks.prepare(b);
      const viaA = toRight + landmarks.toGoal[a] - width * rightShare;
      const viaB = toLeft + landmarks.toGoal[b] - width * (1 - leftShare);
      if (viaA > least) least = viaA;
      if (viaB > least) least = viaB;
    }
    heap.key = length + least;
    return true;
  }
}

/** How far along an edge a side of a cone crosses it, from 0 to 1. */
function shareOfEdge(
  { x, z }: Cones,
  from: number,
  to: number,
  ax: number,
  az: number,
  ex: number,
  ez: number,
): number {
  const dx = x[to] - x[from];
  const dz = z[to] - z[from];
  const share = (dz * ax - dx * az) / (dx * ez - dz * ex);
  // A side in line with the edge gives NaN.
  return share > 0 ? Math.min(share, 1) : 0;
}
