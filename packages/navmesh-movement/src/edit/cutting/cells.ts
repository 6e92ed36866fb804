import type { Box } from '../../mesh/polygon-math';
import type { Surface } from '../../mesh/surface';
import type { Topology } from '../../mesh/topology';
import { imprintOf, imprintOn } from '../shapes/imprint';
import { overlap } from '../shapes/mass';
import type { Part } from '../shapes/part';
import { Cell, type Changes, type Side } from './cell';
import { type Node, Seam } from './seam';

/** In metres: see {@link Changes.smallest}. */
const SMALLEST = 1;

/** The cells of all of a mesh's source polygons. Each is made when an edit first comes near it. */
export class Cells implements Changes {
  /** The cells whose pieces are out of date. */
  readonly touched: Cell[] = [];
  readonly heavy: Cell[] = [];
  readonly smallest: number;
  /** By source polygon. */
  readonly roots: (Cell | undefined)[];
  readonly #surface: Surface;
  readonly #source: Topology;
  /** By the lesser of the source's two edges there. */
  readonly #seams = new Map<number, Seam>();

  constructor(surface: Surface, source: Topology, grain = SMALLEST) {
    this.smallest = Math.min(grain, SMALLEST);
    this.#surface = surface;
    this.#source = source;
    this.roots = Array.from({ length: source.count }, () => undefined);
  }

  add(part: Part): void {
    for (const polygon of this.#sourcesNear(part.box)) {
      const imprint = imprintOn(this.#surface, polygon, part);
      if (!imprint) continue;
      part.polygons.push(polygon);
      const root = this.#rootOf(polygon);
      this.#findSides(root);
      root.add(imprint, this);
    }
  }

  /** Adds one of an underlay's lines, which knows its polygon. */
  addLine(line: Part): void {
    const root = this.#rootOf(line.polygons[0]);
    this.#findSides(root);
    const imprint = imprintOf(line, line.ring, line.ring);
    if (imprint) root.add(imprint, this);
    this.heavy.length = 0;
  }

  removeLine(line: Part): void {
    this.roots[line.polygons[0]]?.remove(line, this);
  }

  remove(part: Part): void {
    for (const polygon of part.polygons.splice(0)) this.roots[polygon]?.remove(part, this);
  }

  touch(cell: Cell | undefined): void {
    if (cell === undefined || cell.isTouched) return;
    this.#findSides(cell);
    cell.isTouched = true;
    this.touched.push(cell);
  }

  /** Touches the leaves that share ground with a box. */
  touchWithin(box: Box): void {
    const open = Array.from(this.#sourcesNear(box), (polygon) => this.#rootOf(polygon));
    for (const cell of open) {
      this.#findSides(cell);
      if (cell.minX >= box.maxX || cell.maxX <= box.minX || cell.minZ >= box.maxZ || cell.maxZ <= box.minZ)
        continue;
      if (cell.halves) open.push(...cell.halves);
      else this.touch(cell);
    }
  }

  /** The mesh's polygons that may meet a box. */
  piecesNear(box: Box): number[] {
    const pieces: number[] = [];
    const list = (cell: Cell): void => {
      if (!cell.halves) pieces.push(...cell.pieces);
      else for (const half of cell.halves) if (overlap(half, box)) list(half);
    };
    for (const polygon of this.#sourcesNear(box)) list(this.#rootOf(polygon));
    return pieces;
  }

  /** All of the mesh's polygons, in an order that depends on the shapes alone. */
  pieces(): number[] {
    const pieces: number[] = [];
    const list = (cell: Cell): void => {
      if (cell.halves) cell.halves.forEach(list);
      else for (const piece of cell.pieces) pieces.push(piece);
    };
    for (const [polygon, root] of this.roots.entries()) {
      if (root) list(root);
      else pieces.push(polygon);
    }
    return pieces;
  }

  /** Brings the seams of the touched cells up to date, and touches the cells beyond those that change. */
  mendSeams(): void {
    const seams: Seam[] = [];
    const hands: number[] = [];
    for (const cell of this.touched) {
      if (!cell.isLeaf) continue;
      const first = seams.length;
      for (const { seam, hand } of cell.sides) seam.collect(hand, seams, hands);
      for (let i = first; i < seams.length; i++) seams[i].cells[hands[i]] = cell;
    }
    // The cells that this touches have the same shapes as before, so their other seams stay as they are.
    for (let i = 0; i < seams.length; i++)
      if (seams[i].findPoints()) this.touch(seams[i].cells[1 - hands[i]]);
  }

  #sourcesNear(box: Box): Set<number> {
    const near: number[] = [];
    this.#surface.grid.collect(box, near);
    return new Set(near);
  }

  #rootOf(polygon: number): Cell {
    let root = this.roots[polygon];
    if (!root) {
      root = new Cell(polygon, 0);
      root.pieces = [polygon];
      this.roots[polygon] = root;
    }
    return root;
  }

  #findSides(cell: Cell): void {
    if (cell.sides.length > 0) return;
    const { start, twin } = this.#source;
    const sides: Side[] = [];
    for (let edge = start[cell.polygon]; edge < start[cell.polygon + 1]; edge++) {
      const hand = +(twin[edge] >= 0 && twin[edge] < edge);
      sides.push({ seam: this.#seamOf(hand === 0 ? edge : twin[edge]), hand });
    }
    cell.setSides(sides);
  }

  #seamOf(edge: number): Seam {
    let seam = this.#seams.get(edge);
    if (seam) return seam;
    const { x, z, vertex, next, twin, polygon, neighbour } = this.#source;
    const nodeAt = (corner: number): Node => ({ x: x[corner], z: z[corner], vertex: vertex[corner] });
    const beyond = twin[edge] < 0 ? undefined : this.#rootOf(neighbour[edge]);
    seam = new Seam(nodeAt(edge), nodeAt(next[edge]), [this.#rootOf(polygon[edge]), beyond]);
    seam.edges[0][0] = edge;
    seam.edges[1][0] = twin[edge];
    this.#seams.set(edge, seam);
    return seam;
  }
}
