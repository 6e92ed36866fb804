// The ring that a shape covers as seen from above.
import type { BoxShape, CylinderShape, Shape } from '../../api/editor';
import type { Vec3 } from '../../api/geometry';
import { sinCos } from '../../mesh/sin-cos';
import { lengthOf } from '../../mesh/topology';
import { areaOf, type Ring, SNAP } from './ring';

/** In metres: half the least thickness of a box or a cylinder. A thinner one could be snapped away. */
const THINNEST = 5 * SNAP;
/** In metres: a cylinder gets facets until their corners stand no farther off its circle than this. */
const BULGE = 0.05;
const FEWEST_FACETS = 12;
const MOST_FACETS = 64;
/** The cosine of the most that a grown outline turns at one point, which is a little over 45°. */
const FACET = 0.7;

type Flat = [x: number, z: number];

function ringOfBox({ centre, size, heading = 0 }: BoxShape, margin: number): Ring {
  const [sin, cos] = sinCos(heading);
  const ring = [];
  for (let i = 0; i < 4; i++) {
    const across = Math.max(size.x / 2 + margin, THINNEST) * (i === 0 || i === 3 ? -1 : 1);
    const along = Math.max(size.z / 2 + margin, THINNEST) * (i < 2 ? -1 : 1);
    ring.push(centre.x + across * cos + along * sin, centre.z - across * sin + along * cos, 1);
  }
  return ring;
}

function ringOfCylinder({ centre, radius }: CylinderShape, margin: number): Ring {
  const inner = Math.max(radius + margin, THINNEST);
  const outerOf = (facets: number): number => inner / sinCos(Math.PI / facets)[1];
  let facets = FEWEST_FACETS;
  while (facets < MOST_FACETS && outerOf(facets) > inner + BULGE) facets += 4;
  const outer = outerOf(facets);
  const ring = [];
  for (let i = 0; i < facets; i++) {
    const [sin, cos] = sinCos(((2 * i + 1) * Math.PI) / facets);
    ring.push(centre.x + outer * cos, centre.z + outer * sin, 1);
  }
  return ring;
}

/**
 * Moves each edge out, and joins the ends. The ring may cross itself, and still winds round all of the grown shape (Chen and McMains, 2005).
 *
 * @param isHollow - Moves the edges in, and winds the other way round what is left.
 */
export function ringOfOutline(points: readonly Vec3[], margin: number, isHollow = false): Ring {
  const corners = points.filter(({ x, z }, i) => x !== points.at(i - 1)?.x || z !== points.at(i - 1)?.z);
  const plain = (): Ring => corners.flatMap(({ x, z }) => [x, z, 1]);
  if (areaOf(plain()) < 0 !== isHollow) corners.reverse();
  if (margin === 0) return plain();
  const edges = corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const length = lengthOf(to.x - from.x, to.z - from.z);
    return { length, normal: [(to.z - from.z) / length, (from.x - to.x) / length] as Flat };
  });
  const ring: number[] = [];
  for (const [i, { x, z }] of corners.entries()) {
    const [before, after] = [edges[(i || edges.length) - 1], edges[i]];
    const add = ([dx, dz]: Flat, scale: number): unknown => ring.push(x + dx * scale, z + dz * scale, 1);
    const mitre = (a: Flat, b: Flat): unknown => add([a[0] + b[0], a[1] + b[1]], margin / (1 + dot(a, b)));
    const round = (a: Flat, b: Flat): unknown => {
      if (dot(a, b) >= FACET) return mitre(a, b);
      const gap = lengthOf(b[0] - a[0], b[1] - a[1]);
      const between: Flat = [(b[1] - a[1]) / gap, (a[0] - b[0]) / gap];
      round(a, between);
      return round(between, b);
    };
    const [a, b] = [before.normal, after.normal];
    const turn = a[0] * b[1] - a[1] * b[0];
    if (turn >= 0) round(a, b);
    else if (-2 * margin * turn <= (1 + dot(a, b)) * Math.min(before.length, after.length)) mitre(a, b);
    // The moved edges of a notch may be too short to meet, so they are joined through its corner.
    else for (const normal of [a, [0, 0] as Flat, b]) add(normal, margin);
  }
  return ring;
}

const dot = (a: Flat, b: Flat): number => a[0] * b[0] + a[1] * b[1];

/** The ring of a checked shape that has grown by a margin. */
export function footprintOf(shape: Shape, margin: number): Ring {
  if ('points' in shape) return ringOfOutline(shape.points, margin);
  return 'size' in shape ? ringOfBox(shape, margin) : ringOfCylinder(shape, margin);
}

/** The heights of a checked shape's bottom and top. */
export function heightsOf(shape: Shape): [bottom: number, top: number] {
  if ('points' in shape) {
    const heights = shape.points.map(({ y }) => y);
    return [Math.min(...heights), Math.max(...heights) + shape.height];
  }
  const half = ('size' in shape ? shape.size.y : shape.height) / 2;
  return [shape.centre.y - half, shape.centre.y + half];
}
