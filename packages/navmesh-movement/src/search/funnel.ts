// The shortest way through a row of edges (Lee and Preparata, 1984), in the form that restarts from each turn.
import type { Spot, Topology } from '../mesh/topology';
import type { Route } from './route';

/** Appends to `route` the polygons, turns and end of a walk through `edges[first]` down to `edges[last]`. */
export function funnel(
  { x, z, next, neighbour }: Topology,
  edges: number[],
  first: number,
  last: number,
  from: Spot,
  to: Spot,
  route: Route,
): void {
  const firstStep = route.polygonCount;
  route.polygons[route.polygonCount++] = from.polygon;
  for (let i = first; i >= last; i--) route.polygons[route.polygonCount++] = neighbour[edges[i]];

  // The sides are relative to the apex. One of length 0 bounds nothing yet.
  let apexX = from.x;
  let apexZ = from.z;
  let rightX = 0;
  let rightZ = 0;
  let leftX = 0;
  let leftZ = 0;
  let rightAt = first;
  let leftAt = first;
  for (let i = first; i >= last - 1; i--) {
    const edge = i < last ? -1 : edges[i];
    const px = (edge < 0 ? to.x : x[edge]) - apexX;
    const pz = (edge < 0 ? to.z : z[edge]) - apexZ;
    const qx = (edge < 0 ? to.x : x[next[edge]]) - apexX;
    const qz = (edge < 0 ? to.z : z[next[edge]]) - apexZ;
    let turn = -1;
    const isEndOn = edge >= 0 && Math.abs(px * qz - pz * qx) <= 1e-9;
    // An edge that the apex lies on is crossed where it stands.
    if (isEndOn && px * qx + pz * qz <= 1e-9) {
      rightX = rightZ = leftX = leftZ = 0;
      continue;
    }
    if (rightX * pz - rightZ * px >= 0) {
      if (leftX * pz - leftZ * px > 0) {
        i = leftAt;
        turn = next[edges[i]];
      } else {
        rightX = px;
        rightZ = pz;
        rightAt = i;
      }
    }
    if (turn < 0 && leftX * qz - leftZ * qx <= 0) {
      if (rightX * qz - rightZ * qx < 0) {
        i = rightAt;
        turn = edges[i];
      } else {
        leftX = qx;
        leftZ = qz;
        leftAt = i;
      }
    }
    // Past an edge in line with the apex the funnel has no width, and could not tell ahead from behind.
    if (turn < 0 && isEndOn) turn = px * px + pz * pz < qx * qx + qz * qz ? edge : next[edge];
    if (turn < 0) continue;
    apexX = x[turn];
    apexZ = z[turn];
    rightX = rightZ = leftX = leftZ = 0;
    route.addPoint(apexX, apexZ, firstStep + first - i);
  }
  route.addEnd(to);
}
