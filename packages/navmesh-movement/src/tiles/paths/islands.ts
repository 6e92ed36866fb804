// Which cells can be walked between. Diagonal steps cut no corner, so they join nothing more. A change is followed where it happens,
// unless it may part or join two large islands. Then all are forgotten, and each is flooded again when it is next asked about.
import type { TileBox } from '../nearest';
import type { Board } from './board';

const LAST_NUMBER = 0x7fff0000;
/** In cells. */
const LARGEST_POCKET = 1024;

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

  /** Floods them all now. */
  findAll(): void {
    const { open } = this.#board;
    for (let cell = 1; cell < open.length; cell++) if (open[cell] > open[cell - 1]) this.find(cell);
  }

  /** Follows a cell that has opened or closed. */
  notice(cell: number): void {
    const { open, pitch } = this.#board;
    const { of } = this;
    const sides = [1, pitch, -1, -pitch];
    // The open sides, less those that the corner between joins to the next. All four may be joined in a ring.
    const apart = sides.filter((side, i) => {
      const next = sides[(i + 1) % sides.length];
      return open[cell + side] > (open[cell + next] & open[cell + side + next]);
    });
    const seeds = (apart.length > 0 ? apart : sides.slice(0, open[cell + 1])).map((side) => cell + side);
    of[cell] = 0;
    if (this.#boxes.length === 0) return;
    const { pockets, large } = seeds.length > 1 ? this.#probe(cell, seeds) : { pockets: [], large: seeds };
    const isOpen = open[cell] === 1;
    if (isOpen ? large.some((seed) => of[seed] !== of[large[0]]) : large.length > 1) this.#forget();
    else if (!isOpen) for (const pocket of pockets) this.#assign(pocket, this.#add());
    else this.#assign([cell, ...pockets.flat()], large.length > 0 ? of[large[0]] : this.#add());
    // Numbers that have gone out of use must not pile up.
    if (this.#boxes.length > of.length) this.#forget();
  }

  /** Spreads a little from each side of a cell. Gives the cells of those that run dry, and one seed of each other. */
  #probe(cell: number, seeds: readonly number[]): { pockets: number[][]; large: number[] } {
    const { open, pitch } = this.#board;
    const { of } = this;
    const sides = [1, pitch, -1, -pitch];
    const [pockets, large]: [number[][], number[]] = [[], []];
    const wasOpen = open[cell];
    open[cell] = 0;
    for (let waiting = seeds; waiting.length > 0; ) {
      // A cell is marked by turning its number's bits over.
      const reached = [waiting[0]];
      of[waiting[0]] = ~of[waiting[0]];
      for (let head = 0; head < reached.length && reached.length < LARGEST_POCKET; head++) {
        for (let i = 0; i < sides.length; i++) {
          const next = reached[head] + sides[i];
          if (open[next] === 0 || of[next] < 0) continue;
          of[next] = ~of[next];
          reached.push(next);
        }
      }
      waiting = waiting.filter((seed) => of[seed] >= 0);
      for (const each of reached) of[each] = ~of[each];
      if (reached.length < LARGEST_POCKET) pockets.push(reached);
      else large.push(reached[0]);
    }
    open[cell] = wasOpen;
    return { pockets, large };
  }

  #add(): number {
    return (
      this.#first + this.#boxes.push({ left: this.of.length, top: this.of.length, right: 0, bottom: 0 }) - 1
    );
  }

  #assign(cells: readonly number[], island: number): void {
    const { pitch } = this.#board;
    for (const cell of cells) {
      this.of[cell] = island;
      if (this.knows(cell)) widen(this.boxOf(island), cell % pitch, cell % pitch, Math.floor(cell / pitch));
    }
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
    const island = this.#add();
    const box = this.boxOf(island);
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
