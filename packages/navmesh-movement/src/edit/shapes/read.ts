// Checks what a game or a save gives an editor, and copies it.
import { checkNumber, checkPoint, refuse, show } from '@tickwork/internal';
import type { MeshEdit, Shape } from '../../api/editor';
import type { Vec3 } from '../../api/geometry';
import { turn } from '../../assembly/draft';
import { MAX_COORDINATE, readLink } from '../../assembly/read-source';
import { checkList, checkPositive, checkRecord } from '../../checks';
import { lengthOf } from '../../mesh/topology';
import { pointOf } from '../../results';
import { areaOf, SNAP, windingOf } from './ring';

/** Of all an editor's shapes and links. */
export const MOST_SHAPES = 50_000;
const MOST_POINTS = 256;

function readPoint(what: string, point: Vec3): Vec3 {
  checkPoint(what, point);
  if (Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) <= MAX_COORDINATE)
    return pointOf(point);
  throw new RangeError(
    `${what} is (${point.x}, ${point.y}, ${point.z}), which is beyond ±${MAX_COORDINATE} m.`,
  );
}

function readLength(what: string, length: unknown): number {
  return checkNumber(what, checkPositive(what, length), 0, MAX_COORDINATE);
}

/** The corners of an outline that does not cross itself. */
export function readOutline(owner: string, given: readonly Vec3[], mostPoints = MOST_POINTS): Vec3[] {
  checkNumber(
    `The number of points of ${owner}`,
    checkList(`The points of ${owner}`, given).length,
    3,
    mostPoints,
  );
  const points = Array.from(given, (point, i) => readPoint(`Point ${i} of ${owner}`, point));
  const after = (i: number): Vec3 => points[(i + 1) % points.length];
  const parts = (i: number, j: number): boolean =>
    turn(points[i], after(i), points[j]) * turn(points[i], after(i), after(j)) < -SNAP * SNAP * SNAP;
  for (let i = 2; i < points.length; i++) {
    for (let j = 0; j < i - 1; j++)
      if (parts(i, j) && parts(j, i))
        throw new RangeError(
          `The outline of ${owner} crosses itself: its edges from points ${j} and ${i} do.`,
        );
  }
  const ring = points.flatMap(({ x, z }) => [x, z, 1]);
  const area = areaOf(ring);
  // One that crosses itself at a point has a lobe that winds the other way, so there is none of it on the inner side of some edge.
  const outward = points.findIndex((from, i) => {
    const [dx, dz] = [after(i).x - from.x, after(i).z - from.z];
    const [length, middleX, middleZ] = [lengthOf(dx, dz), from.x + dx * 0.37, from.z + dz * 0.37];
    const reach = length > SNAP ? SNAP / 10 / length : 0;
    const windings = [reach, -reach].map((side) => windingOf(ring, middleX - side * dz, middleZ + side * dx));
    return Math.min(...windings.map((winding) => winding * Math.sign(area || 1))) < 0;
  });
  if (outward >= 0)
    throw new RangeError(
      `The outline of ${owner} crosses itself: its edge from point ${outward} is inside out.`,
    );
  if (Math.abs(area) > SNAP * SNAP) return points;
  throw new RangeError(`The outline of ${owner} has no area as seen from above. Y must be up.`);
}

function readShape(owner: string, shape: Shape): Shape {
  if (
    typeof shape !== 'object' ||
    !shape ||
    +('points' in shape) + +('size' in shape) + +('radius' in shape) !== 1
  ) {
    const kinds = '{ centre, size }, { centre, radius, height } or { points, height }';
    const keys =
      typeof shape === 'object' && shape ? `{ ${Object.keys(shape).slice(0, 8).join(', ')} }` : show(shape);
    throw new RangeError(`The shape of ${owner} must be ${kinds}, but is ${keys}.`);
  }
  if ('points' in shape)
    return {
      points: readOutline(owner, shape.points),
      height: readLength(`The height of ${owner}`, shape.height),
    };
  if ('center' in shape && !('centre' in shape))
    throw new RangeError(`The shape of ${owner} has a center. Spell it centre.`);
  const centre = readPoint(`The centre of ${owner}`, shape.centre);
  if ('radius' in shape) {
    const radius = readLength(`The radius of ${owner}`, shape.radius);
    return { centre, radius, height: readLength(`The height of ${owner}`, shape.height) };
  }
  const size = {
    x: readLength(`The size.x of ${owner}`, shape.size?.x),
    y: readLength(`The size.y of ${owner}`, shape.size.y),
    z: readLength(`The size.z of ${owner}`, shape.size.z),
  };
  return { centre, size, heading: checkNumber(`The heading of ${owner}`, shape.heading ?? 0, -1e9, 1e9) + 0 };
}

/** One shape or a list of them, as a list. */
export function readShapes(owner: string, given: Shape | readonly Shape[]): Shape[] {
  if (!Array.isArray(given)) return [readShape(owner, given as Shape)];
  checkNumber(`The number of shapes of ${owner}`, given.length, 0, MOST_SHAPES);
  return Array.from(given, (shape, i) => readShape(`${owner}[${i}]`, shape));
}

/** Returns `name` if it is a string. */
export function readName(name: unknown): string {
  return typeof name === 'string' ? name : refuse('The name', 'a string', name);
}

/** A whole edit. */
export function readEdit(edit: MeshEdit): MeshEdit {
  checkRecord('An edit', edit);
  if (edit.kind === 'link') return { kind: 'link', ...readLink(edit) };
  const { kind } = edit;
  if (kind !== 'obstacle' && kind !== 'gate' && kind !== 'area')
    refuse("An edit's kind", '"obstacle", "gate", "area" or "link"', kind);
  const name = readName(edit.name);
  const owner = `${kind} "${name}"`;
  const shapes = readShapes(owner, edit.shapes);
  if (edit.kind !== 'area' || edit.cost === undefined) return { kind, name, shapes };
  return { kind: 'area', name, shapes, cost: checkPositive(`The cost of ${owner}`, edit.cost) };
}
