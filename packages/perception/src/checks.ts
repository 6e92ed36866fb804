import type { TargetId, Vec3 } from './api';

/** Far beyond this, distances would be lost in rounding. */
const FARTHEST = 1e12;

/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Throws the error for a value that is not what it must be. */
export function refuse(what: string, expected: string, value: unknown): never {
  throw new RangeError(`${what} must be ${expected}, but is ${show(value)}.`);
}

/** Returns `value` if it is a number from 0 to `most`, which by default excludes Infinity. */
export function checkNumber(what: string, value: unknown, most = Number.MAX_VALUE): number {
  if (typeof value === 'number' && value >= 0 && value <= most) return value;
  const kind = most === Infinity ? 'a number' : 'a finite number';
  return refuse(what, most < Number.MAX_VALUE ? `a number from 0 to ${most}` : `${kind} of 0 or more`, value);
}

/** Throws unless `value` is a function or is left out. */
export function checkCallback(what: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') refuse(what, 'a function', value);
}

/** Throws unless `tags` is an array or is left out. */
export function checkTags(what: string, tags: unknown): void {
  if (tags !== undefined && !Array.isArray(tags)) refuse(what, 'an array', tags);
}

/** Whether a value can name a target. */
function isId(id: unknown): id is TargetId {
  return typeof id === 'string' || Number.isFinite(id);
}

/** Throws unless `id` can name a target. */
export function checkId(what: string, id: unknown): void {
  if (!isId(id)) refuse(what, 'a string or a finite number', id);
}

/** Whether `point` has finite x, y and z, of a size that can be computed with. */
function isPoint(point: Vec3 | undefined): boolean {
  // Not `point?.x`, for which V8 would allocate.
  if (!point) return false;
  if (typeof point.x !== 'number' || typeof point.y !== 'number' || typeof point.z !== 'number') return false;
  return Math.abs(point.x) <= FARTHEST && Math.abs(point.y) <= FARTHEST && Math.abs(point.z) <= FARTHEST;
}

/** Throws unless {@link isPoint}. */
export function checkPoint(what: string, point: Vec3 | undefined): void {
  if (isPoint(point)) return;
  const shown = point ? `(${show(point.x)}, ${show(point.y)}, ${show(point.z)})` : show(point);
  throw new RangeError(`${what} must have finite x, y and z of at most 1e12, but is ${shown}.`);
}

/** Throws unless a target has an id and a position. */
export function checkTarget(target: { id: TargetId; position: Vec3 } | undefined): void {
  if (isId(target?.id) && isPoint(target.position)) return;
  checkId("A target's id", target?.id);
  checkPoint(`The position of target ${show(target?.id)}`, target?.position);
}
