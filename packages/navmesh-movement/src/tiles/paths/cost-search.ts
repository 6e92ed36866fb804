// A* (Hart, Nilsson and Raphael, 1968) from cell to cell. It goes on until it knows all the cheapest ways, and a walk back over those
// then finds the one with the fewest turns.
import type { Access } from '../../mesh/access';
import type { Grid } from '../grid';
import type { Board } from './board';
import { addRun, distanceOf, type Nodes, type Run } from './nodes';

/** By direction. The first four are straight. */
const DX = [1, 0, -1, 0, 1, -1, -1, 1];
const DZ = [0, 1, 0, -1, 1, 1, -1, -1];
const STRAIGHT = 4;
/** As a factor: costs that differ by less are equal. */
const TIE = 1 + 1e-11;

/** Finds the cheapest way over tiles of any cost, with the fewest turns. */
export class CostSearch {
  readonly #nodes: Nodes;
  readonly #grid: Grid;
  #board!: Board;
  #directions = STRAIGHT;
  /** By the grid's number for an area: half of what a step over it costs. */
  #halves: number[] = [0.5];

  constructor(nodes: Nodes, grid: Grid) {
    this.#nodes = nodes;
    this.#grid = grid;
  }

  /** The goal must be on the start's island. */
  search(board: Board, start: number, goal: number, diagonals: boolean, access: Access): Run[] {
    this.#board = board;
    this.#directions = diagonals ? DX.length : STRAIGHT;
    this.#halves = [-1, ...this.#grid.areaNames.keys()].map((area) => access.costOf(area) / 2);
    this.#spread(start, goal, diagonals);
    return this.#trace(this.#nodes.find(goal));
  }

  /** What a step costs from a tile of the grid. */
  #price(index: number, direction: number): number {
    const { areas, width } = this.#grid;
    const mean =
      this.#halves[areas[index]] + this.#halves[areas[index + DX[direction] + DZ[direction] * width]];
    return direction < STRAIGHT ? mean : mean * Math.SQRT2;
  }

  #spread(start: number, goal: number, diagonals: boolean): void {
    const nodes = this.#nodes;
    const board = this.#board;
    const { heap } = nodes;
    const { pitch } = board;
    const least = 2 * Math.min(...this.#halves);
    const [goalX, goalZ] = [goal % pitch, (goal / pitch) | 0];
    let limit = Infinity;
    nodes.begin(start);
    for (let node = nodes.next(); node >= 0 && heap.key <= limit; node = nodes.next()) {
      const cell = nodes.cell[node];
      const sofar = nodes.cost[node];
      if (cell === goal) limit = sofar * TIE * TIE;
      const index = board.indexOf(cell);
      const z = (cell / pitch) | 0;
      for (let direction = 0; direction < this.#directions; direction++) {
        const dx = DX[direction];
        const dz = DZ[direction];
        if (!board.canStep(cell, dx, dz)) continue;
        const cost = sofar + this.#price(index, direction);
        let next = nodes.find(cell + dx + dz * pitch);
        if (next < 0) next = nodes.add(cell + dx + dz * pitch);
        else if (nodes.isDone[next] === 1 || cost * TIE >= nodes.cost[next]) continue;
        nodes.cost[next] = cost;
        nodes.parent[next] = node;
        heap.key = cost + least * distanceOf(cell - z * pitch + dx - goalX, z + dz - goalZ, diagonals);
        heap.push(next);
      }
    }
  }

  /** Of a node's ways to the goal only those with the fewest turns matter, since one turn more buys any direction. */
  #trace(last: number): Run[] {
    const nodes = this.#nodes;
    const board = this.#board;
    const { heap, cell, cost, parent } = nodes;
    // By node: those fewest turns, and a bit for each direction in which such a way leaves it.
    const turns = new Int32Array(nodes.count);
    const leaves = new Uint8Array(nodes.count);
    leaves[last] = 0xff;
    heap.size = 0;
    heap.push(last);
    while (heap.size > 0) {
      const node = heap.pop();
      for (let direction = 0; direction < this.#directions; direction++) {
        const before = nodes.find(cell[node] - DX[direction] - DZ[direction] * board.pitch);
        if (before < 0 || !board.canStep(cell[before], DX[direction], DZ[direction])) continue;
        // Rounding may hide the step over a tile that costs next to nothing, but not that from a parent.
        const isCheapest =
          cost[before] < cost[node] &&
          cost[before] + this.#price(board.indexOf(cell[before]), direction) <= cost[node] * TIE;
        if (node === 0 || (!isCheapest && before !== parent[node])) continue;
        const count = turns[node] + (~(leaves[node] >> direction) & 1);
        const isNew = leaves[before] === 0;
        if (isNew || count < turns[before]) {
          turns[before] = count;
          leaves[before] = 1 << direction;
        } else if (count === turns[before] && cost[before] < cost[node]) leaves[before] |= 1 << direction;
        heap.key = -cost[before];
        if (isNew) heap.push(before);
      }
    }

    const runs: Run[] = [];
    for (let node = 0, direction = 0; node !== last; ) {
      if (((leaves[node] >> direction) & 1) === 0) direction = 31 - Math.clz32(leaves[node] & -leaves[node]);
      addRun(runs, DX[direction], DZ[direction], 1);
      node = nodes.find(cell[node] + DX[direction] + DZ[direction] * board.pitch);
    }
    return runs;
  }
}
