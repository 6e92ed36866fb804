import { lengthOf, type Topology } from '../mesh/topology';
import { ALL_ROUND, type Cones, EDGE, LEFT_FROM, LEFT_TO, RIGHT_FROM, RIGHT_TO, ROOT, STRIDE } from './cones';
import type { Heap } from './heap';
import type { Landmarks } from './landmarks';

/**
 * Sets `heap.key` to the least that a path through a cone can measure: from its root through its stretch of the edge to the
 * goal, mirrored if that is on the near side. With landmarks, it is also no less than their bounds from the root and from
 * the edge's ends.
 */
export function estimate(cones: Cones, cone: number, { next, vertex }: Topology, landmarks: Landmarks | undefined, heap: Heap): void {
  const { fields, x, z } = cones;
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
    heap.key = cones.lengths[cone / STRIDE] + Math.max(least, lengthOf(goalX, goalZ));
    return;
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
  const beyond = (ex * (goalZ - az) - ez * (goalX - ax)) / squared;
  if (beyond < 0) {
    goalX += 2 * beyond * ez;
    goalZ -= 2 * beyond * ex;
  }
  let direct: number;
  if (rightX * goalZ - rightZ * goalX < 0) direct = toRight + lengthOf(goalX - rightX, goalZ - rightZ);
  else if (leftX * goalZ - leftZ * goalX > 0) direct = toLeft + lengthOf(goalX - leftX, goalZ - leftZ);
  else direct = lengthOf(goalX, goalZ);
  if (direct > least) least = direct;

  if (landmarks !== undefined) {
    landmarks.prepare(a);
    landmarks.prepare(b);
    const width = Math.sqrt(squared);
    const viaA = toRight + landmarks.toGoal[a] - width * rightShare;
    const viaB = toLeft + landmarks.toGoal[b] - width * (1 - leftShare);
    if (viaA > least) least = viaA;
    if (viaB > least) least = viaB;
  }
  heap.key = cones.lengths[cone / STRIDE] + least;
}

/** How far along an edge a side of a cone crosses it, from 0 to 1. */
function shareOfEdge({ x, z }: Cones, from: number, to: number, ax: number, az: number, ex: number, ez: number): number {
  const dx = x[to] - x[from];
  const dz = z[to] - z[from];
  const share = (dz * ax - dx * az) / (dx * ez - dz * ex);
  return share > 1 ? 1 : share > 0 ? share : 0;
}
