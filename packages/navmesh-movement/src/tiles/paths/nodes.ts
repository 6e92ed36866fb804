import { Heap } from '../../search/heap';

/** A path, as straight runs from its start. */
export interface Run {
  readonly dx: number;
  readonly dz: number;
  steps: number;
}

/** In tiles: the length of the shortest way over open ground between two cells that are so far apart. */
export function distanceOf(dx: number, dz: number, diagonals: boolean): number {
  const x = Math.abs(dx);
  const z = Math.abs(dz);
  return diagonals ? Math.max(x, z) + (Math.SQRT2 - 1) * Math.min(x, z) : x + z;
}

/** Adds steps to a path. */
export function addRun(runs: Run[], dx: number, dz: number, steps: number): void {
  const last = runs.at(-1);
  if (last?.dx === dx && last.dz === dz) last.steps += steps;
  else if (steps > 0) runs.push({ dx, dz, steps });
}

/** The cells that a search has reached, numbered in that order. It is emptied in constant time (Briggs and Torczon, 1993). */
export class Nodes {
  readonly heap = new Heap();
  count = 0;
  /** By node: its cell, the least that the way there costs so far, the node before, and whether it has been expanded. */
  cell = new Int32Array(1024);
  cost = new Float64Array(1024);
  parent = new Int32Array(1024);
  isDone = new Uint8Array(1024);
  readonly #nodeOf: Int32Array;

  constructor(cellCount: number) {
    this.#nodeOf = new Int32Array(cellCount);
  }

  /** Starts a search. Its first node is 0. */
  begin(start: number): void {
    this.count = this.heap.size = this.heap.key = 0;
    this.heap.push(this.add(start));
    this.cost[0] = 0;
  }

  /** A cell's node, or -1. */
  find(cell: number): number {
    const node = this.#nodeOf[cell];
    return node < this.count && this.cell[node] === cell ? node : -1;
  }

  add(cell: number): number {
    if (this.count === this.cell.length) this.#grow();
    this.cell[this.count] = cell;
    this.isDone[this.count] = 0;
    this.#nodeOf[cell] = this.count;
    return this.count++;
  }

  /** The next node to expand, or -1. Its key is the heap's. */
  next(): number {
    while (this.heap.size > 0) {
      const node = this.heap.pop();
      if (this.isDone[node] === 1) continue;
      this.isDone[node] = 1;
      return node;
    }
    return -1;
  }

  #grow(): void {
    const { cell, cost, parent, isDone, count } = this;
    this.cell = new Int32Array(2 * count);
    this.cost = new Float64Array(2 * count);
    this.parent = new Int32Array(2 * count);
    this.isDone = new Uint8Array(2 * count);
    this.cell.set(cell);
    this.cost.set(cost);
    this.parent.set(parent);
    this.isDone.set(isDone);
  }
}
