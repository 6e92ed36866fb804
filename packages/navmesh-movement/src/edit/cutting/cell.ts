// A source polygon is a tree of convex cells. One is halved while too many shapes lie on it, so an edit cuts only a few afresh.
// The tree depends on the shapes alone, and not on the order in which they came.
import type { Box } from '../../mesh/polygon-math';
import { lengthOf } from '../../mesh/topology';
import { type Imprint, imprintOf } from '../shapes/imprint';
import { compareParts, type Part } from '../shapes/part';
import { clip } from '../shapes/ring';
import { type Node, Seam } from './seam';

/** The edges of shapes that a cell holds before it is halved. */
const CAPACITY = 24;
/** No cell is halved that is so many halvings deep. */
const DEEPEST = 48;

/** A seam as a cell passes it, with the cell on that hand. */
export interface Side {
  readonly seam: Seam;
  readonly hand: number;
}

const startOf = ({ seam, hand }: Side): Node => (hand === 0 ? seam.a : seam.b);

/** What a change of the tree has to report. */
export interface Changes {
  /** Notes a cell whose pieces have to be cut again. */
  touch(cell: Cell | undefined): void;
  /** The cells that hold more than their capacity, and cannot be halved. */
  readonly heavy: Cell[];
  /** In metres: no cell is halved that is less than this across. */
  readonly smallest: number;
}

/** A convex part of a source polygon. */
export class Cell implements Box {
  readonly polygon: number;
  readonly depth: number;
  minX = Infinity;
  minZ = Infinity;
  maxX = -Infinity;
  maxZ = -Infinity;
  /** Empty for a source polygon that no edit has reached yet. */
  sides: readonly Side[] = [];
  readonly imprints = new Map<Part, Imprint>();
  /** The sum of theirs. */
  weight = 0;
  /** The cells on the left and on the right of `chord`. */
  halves: [Cell, Cell] | undefined = undefined;
  chord: Seam | undefined = undefined;
  /** Whether it is a leaf of the tree. */
  isLeaf = true;
  isTouched = false;
  /** The mesh's polygons that it is cut into, and those that a trial has set aside. */
  pieces: number[] = [];
  spares: number[] = [];
  /** The sides that were halved for its chord. */
  #halved: Side[] = [];
  #sorted: Imprint[] | undefined = undefined;

  constructor(polygon: number, depth: number) {
    this.polygon = polygon;
    this.depth = depth;
  }

  setSides(sides: readonly Side[]): this {
    this.sides = sides;
    for (const side of sides) {
      const { x, z } = startOf(side);
      this.minX = Math.min(this.minX, x);
      this.maxX = Math.max(this.maxX, x);
      this.minZ = Math.min(this.minZ, z);
      this.maxZ = Math.max(this.maxZ, z);
    }
    return this;
  }

  /** Its imprints, in the order of their parts. */
  sorted(): readonly Imprint[] {
    this.#sorted ??= [...this.imprints.values()].sort((a, b) => compareParts(a.part, b.part));
    return this.#sorted;
  }

  add(imprint: Imprint, changes: Changes): void {
    this.imprints.set(imprint.part, imprint);
    this.weight += imprint.weight;
    this.#sorted = undefined;
    if (this.halves) this.#handDown(imprint, changes);
    else {
      changes.touch(this);
      const size = Math.max(this.maxX - this.minX, this.maxZ - this.minZ);
      if (this.weight <= CAPACITY) return;
      if (size >= changes.smallest && this.depth < DEEPEST) this.#halve(changes);
      else changes.heavy.push(this);
    }
  }

  remove(part: Part, changes: Changes): void {
    const imprint = this.imprints.get(part);
    if (!imprint) return;
    this.imprints.delete(part);
    this.weight -= imprint.weight;
    this.#sorted = undefined;
    if (!this.halves) changes.touch(this);
    else if (this.weight <= CAPACITY) this.#join(changes);
    else for (const half of this.halves) half.remove(part, changes);
  }

  #handDown({ part, whole, ring }: Imprint, changes: Changes): void {
    const { a, b } = this.chord as Seam;
    for (let hand = 0, sign = 1; hand < 2; hand++, sign = -1) {
      const imprint = imprintOf(part, whole, clip(ring, a.x, a.z, sign * (b.x - a.x), sign * (b.z - a.z), 0));
      if (imprint) this.halves?.[hand].add(imprint, changes);
    }
  }

  #halve(changes: Changes): void {
    const ends = findChord(this.sides);
    const sides: Side[] = [];
    const cuts: number[] = [];
    for (const [i, side] of this.sides.entries()) {
      const { seam, hand } = side;
      if (ends.includes(2 * i)) cuts.push(sides.length);
      if (!ends.includes(2 * i + 1)) {
        sides.push(side);
        continue;
      }
      if (seam.halve()) changes.touch(seam.cells[1 - hand]);
      this.#halved.push(side);
      const halves = seam.halves as Seam[];
      cuts.push(sides.push({ seam: halves[hand], hand }));
      sides.push({ seam: halves[1 - hand], hand });
    }
    const [first, second] = cuts;
    const chord = new Seam(startOf(sides[second]), startOf(sides[first]), [undefined, undefined]);
    const half = (rim: Side[], hand: number): Cell =>
      new Cell(this.polygon, this.depth + 1).setSides([...rim, { seam: chord, hand }]);
    this.chord = chord;
    this.halves = [
      half(sides.slice(first, second), 0),
      half([...sides.slice(second), ...sides.slice(0, first)], 1),
    ];
    this.isLeaf = false;
    for (const each of this.halves) changes.touch(each);
    for (const imprint of this.imprints.values()) this.#handDown(imprint, changes);
  }

  #join(changes: Changes): void {
    for (const half of this.halves as Cell[]) {
      if (half.halves) half.#join(changes);
      half.isLeaf = false;
      changes.touch(half);
    }
    for (const { seam, hand } of this.#halved) if (seam.join()) changes.touch(seam.cells[1 - hand]);
    this.#halved = [];
    this.halves = this.chord = undefined;
    this.isLeaf = true;
    changes.touch(this);
  }
}

/** The ends of the chord that leaves the shortest rim about the larger half. `2i` is the start of side `i`, and `2i + 1` its middle. */
function findChord(sides: readonly Side[]): number[] {
  const places: { x: number; z: number; along: number }[] = [];
  let rim = 0;
  for (const side of sides) {
    const { a, b } = side.seam;
    const length = lengthOf(b.x - a.x, b.z - a.z);
    const { x, z } = startOf(side);
    places.push({ x, z, along: rim }, { x: (a.x + b.x) / 2, z: (a.z + b.z) / 2, along: rim + length / 2 });
    rim += length;
  }
  let ends = [0, 3];
  for (let j = 2, least = Infinity; j < places.length; j++) {
    for (let i = 0; i < j - 1; i++) {
      const arc = places[j].along - places[i].along;
      const larger =
        Math.max(arc, rim - arc) + lengthOf(places[j].x - places[i].x, places[j].z - places[i].z);
      if (larger >= least) continue;
      least = larger;
      ends = [i, j];
    }
  }
  return ends;
}
