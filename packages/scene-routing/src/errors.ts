import type { Vec3 } from './api/doors';
import type { SceneGraph } from './api/scene-graph';

/** The bound on coordinates and door costs, in metres. */
export const MAX_METRES = 1e9;

/** Writes a value for an error message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Promise) return 'a promise';
  const fields = Object.entries(value)
    .slice(0, 4)
    .map(([name, field]) => `${name}: ${typeof field === 'object' && field ? '…' : show(field)}`);
  return `{ ${fields.join(', ')} }`;
}

/** The error for a value of the wrong kind. */
export function mustBe(what: string, kind: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${kind}, but is ${show(value)}.`);
}

/** The error for a name that the map lacks, with some that it has. */
export function unknownName(kind: string, name: unknown, known: Iterable<string>, context = ''): RangeError {
  const names = [...known];
  const list = names.slice(0, 12).map(show).join(', ') + (names.length > 12 ? ', …' : '');
  return new RangeError(`There is no ${kind} ${show(name)}${context}. The map has ${list || 'none'}.`);
}

/** Whether a value is an object whose fields can be read. */
export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= MAX_METRES;
}

/** Checks a point and returns a frozen copy. */
export function readPoint(what: string, point: Readonly<Vec3>): Readonly<Vec3> {
  if (!isObject(point) || !isCoordinate(point.x) || !isCoordinate(point.y) || !isCoordinate(point.z))
    throw mustBe(what, '{ x, y, z } with finite numbers within ±1e9', point);
  // Adding 0 turns -0 into 0, as a trip through JSON would.
  return Object.freeze({ x: point.x + 0, y: point.y + 0, z: point.z + 0 });
}

/** Throws unless a value looks like a map, and not, say, like the content that it is made from. */
export function checkMap(map: SceneGraph): void {
  if (typeof map?.isOpen !== 'function') throw mustBe('map', 'the result of createSceneGraph()', map);
}
