// Jump point search (Harabor and Grastien, 2011), with their later scans of whole words and no nodes on diagonals (2014).
//
// Of all shortest ways it follows only those that make their diagonal steps first. So a sweep goes along a diagonal, and from each of
// its cells looks straight along both axes, for a cell just past a wall's corner. Only there can such a way turn. With four
// directions, a sweep goes along a column and looks along the rows.
import { type Board, nextBit, previousBit } from './board';
import { addRun, distanceOf, type Nodes, type Run } from './nodes';

/** As a factor on the estimate: of equal ways, the one that is nearer to the goal goes on. No two lengths differ by so little. */
const TIE_BREAK = 1 + 1e-11;
/** In tiles: a way must be this much shorter to count, and not only by rounding. */
const SHORTER = 1e-7;

/** Finds a shortest way where all tiles cost the same. */
export class JumpSearch {
  readonly #nodes: Nodes;
  #board!: Board;
  #diagonals = false;
  #goalX = 0;
  #goalZ = 0;
  /** The node being expanded, and the length of the way to the cell that is being looked from. */
  #node = 0;
  #length = 0.5;

  constructor(nodes: Nodes) {
    this.#nodes = nodes;
  }

  /** Returns nothing if there is no way, or if none was found before so many nodes had been made. */
  search(
    board: Board,
    start: number,
    goal: number,
    diagonals: boolean,
    mostNodes: number,
  ): Run[] | undefined {
    const nodes = this.#nodes;
    this.#board = board;
    this.#diagonals = diagonals;
    this.#goalX = goal % board.pitch;
    this.#goalZ = (goal / board.pitch) | 0;
    board.markGoal(this.#goalX, this.#goalZ);
    nodes.begin(start);
    let node = nodes.next();
    for (; node >= 0 && nodes.cell[node] !== goal && nodes.count <= mostNodes; node = nodes.next())
      this.#expand(node);
    board.markStops(this.#goalX, this.#goalZ);
    return node >= 0 && nodes.cell[node] === goal ? this.#trace(node) : undefined;
  }

  #expand(node: number): void {
    const nodes = this.#nodes;
    const { open, pitch } = this.#board;
    const cell = nodes.cell[node];
    const z = (cell / pitch) | 0;
    const x = cell - z * pitch;
    this.#node = node;
    if (node === 0) {
      this.#expandStart(x, z);
      return;
    }
    // It was reached by a straight run, along the axis on which its parent is farther.
    const before = nodes.cell[nodes.parent[node]];
    const acrossZ = z - ((before / pitch) | 0);
    const acrossX = cell - before - acrossZ * pitch;
    this.#length = nodes.cost[node];
    if (!this.#diagonals || Math.abs(acrossX) > Math.abs(acrossZ)) {
      const dx = acrossX > 0 ? 1 : -1;
      this.#lookAlongRow(x, z, dx);
      for (let dz = -1; dz <= 1; dz += 2) {
        if (open[cell + dz * pitch] <= open[cell + dz * pitch - dx]) continue;
        this.#length = nodes.cost[node];
        if (this.#diagonals) {
          this.#lookAlongColumn(x, z, dz);
          this.#sweepDiagonal(x, z, dx, dz);
        } else this.#sweepColumn(x, z, dz);
      }
      return;
    }
    const dz = acrossZ > 0 ? 1 : -1;
    this.#lookAlongColumn(x, z, dz);
    for (let dx = -1; dx <= 1; dx += 2) {
      if (open[cell + dx] <= open[cell + dx - dz * pitch]) continue;
      this.#length = nodes.cost[node];
      this.#lookAlongRow(x, z, dx);
      this.#sweepDiagonal(x, z, dx, dz);
    }
  }

  #expandStart(x: number, z: number): void {
    for (let way = -1; way <= 1; way += 2) {
      this.#length = 0;
      this.#lookAlongRow(x, z, way);
      if (!this.#diagonals) {
        this.#sweepColumn(x, z, way);
        continue;
      }
      this.#lookAlongColumn(x, z, way);
      this.#sweepDiagonal(x, z, way, way);
      this.#length = 0;
      this.#sweepDiagonal(x, z, way, -way);
    }
  }

  #sweepDiagonal(fromX: number, fromZ: number, dx: number, dz: number): void {
    const { open, pitch } = this.#board;
    const down = dz * pitch;
    let cell = fromZ * pitch + fromX;
    for (
      let x = fromX + dx, z = fromZ + dz;
      open[cell + dx] & open[cell + down] & open[cell + dx + down];
      x += dx, z += dz
    ) {
      cell += dx + down;
      this.#length += Math.SQRT2;
      if (x === this.#goalX && z === this.#goalZ) this.#offer(x, z, 0);
      this.#lookAlongRow(x, z, dx);
      this.#lookAlongColumn(x, z, dz);
    }
  }

  #sweepColumn(x: number, fromZ: number, dz: number): void {
    const { open, pitch } = this.#board;
    for (let z = fromZ + dz; open[z * pitch + x] === 1; z += dz) {
      this.#length++;
      if (x === this.#goalX && z === this.#goalZ) this.#offer(x, z, 0);
      this.#lookAlongRow(x, z, 1);
      this.#lookAlongRow(x, z, -1);
    }
  }

  #lookAlongRow(x: number, z: number, dx: number): void {
    const board = this.#board;
    const cell = z * board.pitch + x;
    const stop = dx > 0 ? nextBit(board.east, cell) : previousBit(board.west, cell);
    if (board.open[stop] === 1) this.#offer(x + stop - cell, z, (stop - cell) * dx);
  }

  #lookAlongColumn(x: number, z: number, dz: number): void {
    const board = this.#board;
    const bit = x * board.depth + z;
    const rows = (dz > 0 ? nextBit(board.south, bit) : previousBit(board.north, bit)) - bit;
    if (board.open[(z + rows) * board.pitch + x] === 1) this.#offer(x, z + rows, rows * dz);
  }

  /** Offers a cell that is so many steps on from the one that is being looked from. */
  #offer(x: number, z: number, steps: number): void {
    const nodes = this.#nodes;
    const cell = z * this.#board.pitch + x;
    const length = this.#length + steps;
    let node = nodes.find(cell);
    if (node < 0) node = nodes.add(cell);
    else if (length > nodes.cost[node] - SHORTER) return;
    nodes.cost[node] = length;
    nodes.parent[node] = this.#node;
    nodes.heap.key = length + TIE_BREAK * distanceOf(x - this.#goalX, z - this.#goalZ, this.#diagonals);
    nodes.heap.push(node);
  }

  #trace(last: number): Run[] {
    const { cell, parent } = this.#nodes;
    const { pitch } = this.#board;
    const runs: Run[] = [];
    for (let node = last; node > 0; node = parent[node]) {
      const acrossX = (cell[node] % pitch) - (cell[parent[node]] % pitch);
      const acrossZ = (cell[node] - cell[parent[node]] - acrossX) / pitch;
      const [dx, dz] = [Math.sign(acrossX) | 0, Math.sign(acrossZ) | 0];
      const slanted = this.#diagonals ? Math.min(Math.abs(acrossX), Math.abs(acrossZ)) : 0;
      addRun(runs, dx, 0, Math.abs(acrossX) - slanted);
      addRun(runs, 0, dz, Math.abs(acrossZ) - slanted);
      addRun(runs, dx, dz, slanted);
    }
    return runs.reverse();
  }
}
