// A grid that wraps round, so that its size follows the number of agents and not the size of the level. Each cell is a linked
// list in typed arrays, rebuilt in every step.
import type { Body } from './body';

/** The most neighbours that an agent takes notice of. Six is as many as can touch it. */
export const MOST_NEIGHBOURS = 6;
/** The seconds that an agent looks ahead. */
export const HORIZON = 0.8;

const squares = new Float64Array(MOST_NEIGHBOURS);

export class NeighbourGrid {
  /** The area of the next {@link gather}. Fields, since V8 allocates for a fraction that is passed to a function. */
  x = 0.5;
  z = 0.5;
  reach = 0.5;
  /** What {@link gather} found, as indices of bodies, and their squared distances. */
  found = new Int32Array(0);
  #foundSquares = new Float64Array(0);
  #heads = new Int32Array(0);
  #next = new Int32Array(0);
  #points = new Float64Array(0);
  /** By body: its y and height, so that a search need not visit the bodies that it passes over. */
  #spans = new Float64Array(0);
  #side = 0;
  #cellsPerMetre = 0.5;
  #largestRadius = 0.5;
  /** The sum of how far the bodies look. */
  #reaches = 0.5;

  build(bodies: readonly Body[]): void {
    const count = bodies.length;
    let side = 4;
    while (side * side < 2 * count) side *= 2;
    if (side > this.#side) {
      const size = side * side;
      this.#heads = new Int32Array(size);
      this.#next = new Int32Array(size);
      this.found = new Int32Array(size);
      this.#points = new Float64Array(size);
      this.#spans = new Float64Array(size);
      this.#foundSquares = new Float64Array(size);
    }
    this.#side = side;

    this.#reaches = this.#largestRadius = 0;
    this.#read(bodies);
    this.#cellsPerMetre = count / (this.#reaches + 0.01);
    this.#sort(count);
  }

  // Each long loop ends its method. V8 compiles such a loop while it first runs, and would give up at untried code after it in
  // every later call.
  #read(bodies: readonly Body[]): void {
    const points = this.#points;
    const spans = this.#spans;
    for (let i = 0; i < bodies.length; i++) {
      const { x, y, z, height, radius, speed } = bodies[i];
      spans[2 * i] = y;
      spans[2 * i + 1] = height;
      points[2 * i] = x;
      points[2 * i + 1] = z;
      this.#reaches += 2 * radius + speed * HORIZON;
      this.#largestRadius = Math.max(this.#largestRadius, radius);
    }
  }

  #sort(count: number): void {
    const points = this.#points;
    const side = this.#side;
    const scale = this.#cellsPerMetre;
    const heads = this.#heads.fill(-1);
    for (let i = 0; i < count; i++) {
      const column = Math.floor(points[2 * i] * scale) & (side - 1);
      const cell = (Math.floor(points[2 * i + 1] * scale) & (side - 1)) * side + column;
      this.#next[i] = heads[cell];
      heads[cell] = i;
    }
  }

  /** Puts the bodies within `reach` of `x` and `z`, on any floor, into `found`, and returns their number. */
  gather(): number {
    const { x, z, reach, found } = this;
    const side = this.#side;
    const scale = this.#cellsPerMetre;
    const points = this.#points;
    const left = Math.floor((x - reach) * scale);
    const front = Math.floor((z - reach) * scale);
    const columns = Math.min(side, Math.floor((x + reach) * scale) - left + 1);
    const rows = Math.min(side, Math.floor((z + reach) * scale) - front + 1);
    let count = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = ((front + row) & (side - 1)) * side + ((left + column) & (side - 1));
        for (let i = this.#heads[cell]; i >= 0; i = this.#next[i]) {
          const dx = points[2 * i] - x;
          const dz = points[2 * i + 1] - z;
          const square = dx * dx + dz * dz;
          found[count] = i;
          this.#foundSquares[count] = square;
          count += +(square <= reach * reach);
        }
      }
    }
    return count;
  }

  /** Renews a body's list of its nearest neighbours. */
  findNear(body: Body, bodies: readonly Body[]): void {
    this.x = body.x;
    this.z = body.z;
    this.reach = body.radius + this.#largestRadius + Math.max(body.speed, body.pace) * HORIZON;
    const { near } = body;
    let count = 0;
    for (let i = this.gather() - 1; i >= 0; i--) {
      const square = this.#foundSquares[i];
      if (count === MOST_NEIGHBOURS && square >= squares[count - 1]) continue;
      const index = this.found[i];
      const other = bodies[index];
      const above = this.#spans[2 * index] - body.y;
      if (other === body || above > body.height || -above > this.#spans[2 * index + 1]) continue;
      if (count < MOST_NEIGHBOURS) count++;
      let slot = count - 1;
      for (; slot > 0 && squares[slot - 1] > square; slot--) {
        squares[slot] = squares[slot - 1];
        near[slot] = near[slot - 1];
      }
      squares[slot] = square;
      near[slot] = other;
    }
    body.nearCount = body.closeCount = count;
  }
}

/** Whether neither body is above the other's head. */
export function shareFloor(a: Body, b: Body): boolean {
  return b.y - a.y <= a.height && a.y - b.y <= b.height;
}
