// Which cells can be walked between. Diagonal steps cut no corner, so they join nothing more. An island is flooded when it is first
// asked about, and stays known through changes that neither part nor join anything.
import type { TileBox } from '../nearest';
import type { Board } from './board';

const LAST_NUMBER = 0x7fff0000;

/** The islands of one board. */
export class Islands {
  /** By cell: its island, if that is `#first` or more. */
  readonly of: Int32Array;
  readonly #board: Board;
  #first = 1;
  /** By island from `#first` on: the cells about it. */
  #boxes: TileBox[] = [];

  constructor(board: Board) {
    this.#board = board;
    this.of = new Int32Array(board.open.length);
  }

  knows(cell: number): boolean {
    return this.of[cell] >= this.#first;
  }

  /** The island of an open cell. */
  find(cell: number): number {
    if (!this.knows(cell)) this.#flood(cell);
    return this.of[cell];
  }

  boxOf(island: number): TileBox {
    return this.#boxes[island - this.#first];
  }

  /** Follows a cell that has opened or closed. */
  notice(cell: number): void {
    const { open, pitch } = this.#board;
    const sides = [1, pitch, -1, -pitch];
    // The open sides, less those that the corner between joins to the next.
    const apart = sides.filter((side, i) => {
      const next = sides[(i + 1) % sides.length];
      return open[cell + side] > (open[cell + next] & open[cell + side + next]);
    });
    const beside = sides.filter((side) => open[cell + side] === 1).map((side) => cell + side);
    const island = open[cell] === 1 && beside.length > 0 ? this.of[beside[0]] : 0;
    this.of[cell] = island;
    if (apart.length > 1 && (open[cell] === 0 || beside.some((each) => this.of[each] !== island)))
      this.#forget();
    else if (this.knows(cell))
      widen(this.boxOf(island), cell % pitch, cell % pitch, Math.floor(cell / pitch));
  }

  #forget(): void {
    this.#first += this.#boxes.length;
    this.#boxes = [];
    if (this.#first < LAST_NUMBER - this.of.length) return;
    this.of.fill(0);
    this.#first = 1;
  }

  /** Fills run by run (Smith, 1979). */
  #flood(seed: number): void {
    const { open, pitch } = this.#board;
    const { of } = this;
    const box = { left: pitch, top: of.length, right: 0, bottom: 0 };
    const island = this.#first + this.#boxes.push(box) - 1;
    const seeds = [seed];
    for (let cell = seeds.pop(); cell !== undefined; cell = seeds.pop()) {
      if (of[cell] === island) continue;
      let first = cell;
      while (open[first - 1] === 1) first--;
      let end = first;
      // By side: whether the cell before was open too, and so has its seed.
      for (let above = 0, below = 0; open[end] === 1; end++) {
        of[end] = island;
        if (open[end - pitch] > above && of[end - pitch] !== island) seeds.push(end - pitch);
        if (open[end + pitch] > below && of[end + pitch] !== island) seeds.push(end + pitch);
        above = open[end - pitch];
        below = open[end + pitch];
      }
      widen(box, first % pitch, (end - 1) % pitch, Math.floor(first / pitch));
    }
  }
}

function widen(box: TileBox, left: number, right: number, row: number): void {
  box.left = Math.min(box.left, left);
  box.right = Math.max(box.right, right);
  box.top = Math.min(box.top, row);
  box.bottom = Math.max(box.bottom, row);
}
