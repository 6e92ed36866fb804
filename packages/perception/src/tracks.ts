import type { Memory, Target, TargetId, Vec3 } from './api';

// The fields of a track.
const X = 0;
const Y = 1;
const Z = 2;
export const AGE = 3;
export const AWARENESS = 4;
/** How far off it was when it was last in contact. */
export const DISTANCE = 5;
export const FLAGS = 6;
/** How often its position was passed on before it came here; 0 at first hand. */
export const HOPS = 7;
/** The number of fields. */
export const STRIDE = 8;

// What held of a target at the last update.
export const SEEN = 1;
export const ALERT = 2;
export const SENSED = 4;

/** Whether one id sorts before another: numbers first, then strings. */
export function isBefore(a: TargetId, b: TargetId): boolean {
  return typeof a === typeof b ? a < b : typeof a === 'number';
}

/**
 * What one observer knows, a track for each id. They are in order of id, so that no result depends on the order of the targets,
 * and in flat arrays, so that they come and go without allocating.
 */
export class Tracks<T extends Target> {
  count = 0;
  readonly ids: TargetId[] = [];
  /** The targets that are in contact. */
  readonly targets: (T | undefined)[] = [];
  fields = new Float64Array(8 * STRIDE);

  /** The index of an id's track or, if it has none, the complement (`~`) of the index where it belongs. */
  find(id: TargetId): number {
    const { ids } = this;
    let low = 0;
    for (let high = this.count; low < high; ) {
      const middle = (low + high) >> 1;
      if (isBefore(ids[middle], id)) low = middle + 1;
      else high = middle;
    }
    return low < this.count && ids[low] === id ? low : ~low;
  }

  /** The index of an id's track, which is made if need be. */
  open(id: TargetId): number {
    const found = this.find(id);
    if (found >= 0) return found;
    if (this.fields.length === this.count * STRIDE) {
      const { fields } = this;
      this.fields = new Float64Array(2 * fields.length);
      this.fields.set(fields);
    }
    const index = ~found;
    for (let i = this.count++; i > index; i--) this.move(i - 1, i);
    this.ids[index] = id;
    this.targets[index] = undefined;
    for (let field = 0; field < STRIDE; field++) this.fields[index * STRIDE + field] = 0;
    return index;
  }

  move(from: number, to: number): void {
    const { ids, targets, fields } = this;
    ids[to] = ids[from];
    targets[to] = targets[from];
    for (let field = 0; field < STRIDE; field++) fields[to * STRIDE + field] = fields[from * STRIDE + field];
  }

  /** Keeps the first so many tracks, and lets go of the others' targets. */
  truncate(count: number): void {
    while (this.count > count) this.targets[--this.count] = undefined;
  }

  /** The flags of the track at a result of {@link find}. */
  flagsAt(index: number): number {
    return index < 0 ? 0 : this.fields[index * STRIDE + FLAGS] | 0;
  }

  /** Notes that a target is at a point now. */
  place(index: number, point: Vec3): void {
    const { fields } = this;
    fields[index * STRIDE + X] = point.x;
    fields[index * STRIDE + Y] = point.y;
    fields[index * STRIDE + Z] = point.z;
    fields[index * STRIDE + AGE] = 0;
    fields[index * STRIDE + HOPS] = 0;
  }

  isAt(index: number, { x, y, z }: Vec3): boolean {
    const { fields } = this;
    const at = index * STRIDE;
    return fields[at + X] === x && fields[at + Y] === y && fields[at + Z] === z;
  }

  /** Adding 0 turns -0 into the 0 that a save would make of it. */
  positionAt(index: number): Vec3 {
    const { fields } = this;
    const at = index * STRIDE;
    return { x: fields[at + X] + 0, y: fields[at + Y] + 0, z: fields[at + Z] + 0 };
  }

  memoryAt(index: number): Memory {
    const at = index * STRIDE;
    const memory: Memory = {
      id: this.ids[index],
      position: this.positionAt(index),
      age: this.fields[at + AGE],
      awareness: this.fields[at + AWARENESS],
    };
    if (this.fields[at + HOPS] > 0) memory.hops = this.fields[at + HOPS];
    return memory;
  }
}
