// Puts the faces of freshly cut cells in the place of their old pieces, and joins them to the mesh. A piece that comes out as it was
// keeps its slot, so those who stand on it notice nothing.
import type { Surface } from '../../mesh/surface';
import type { Cell } from '../cutting/cell';
import { Faces, type Label } from '../cutting/faces';
import type { Seam } from '../cutting/seam';
import type { Names } from './names';
import type { LiveRegions } from './regions';
import type { Slots } from './slots';

/** What a patch changed. */
export interface Patched {
  readonly added: number[];
  /** The edges of other polygons that have lost their twins. Their polygons may have left since. */
  readonly bared: number[];
}

/** Rewrites the polygons of one surface. */
export class Patcher {
  readonly #surface: Surface;
  readonly #slots: Slots;
  readonly #regions: LiveRegions;
  readonly #names: Names;
  readonly #faces: Faces;
  /** By half-edge of the cell in hand: the mesh's edge, or -1. */
  readonly #edgeOf: number[] = [];
  #patched: Patched = { added: [], bared: [] };
  #version: number | undefined = undefined;

  constructor(surface: Surface, slots: Slots, regions: LiveRegions, names: Names) {
    this.#surface = surface;
    this.#slots = slots;
    this.#regions = regions;
    this.#names = names;
    this.#faces = new Faces((cell, x, z) => names.labelAt(cell, x, z));
  }

  /** Without a version it is a trial: pieces that leave are only set aside, and the patch that undoes it puts them back. */
  patch(cells: readonly Cell[], version: number | undefined): Patched {
    const patched: Patched = { added: [], bared: [] };
    const seams: Seam[] = [];
    this.#patched = patched;
    this.#version = version;
    for (const cell of cells) {
      const old = cell.pieces;
      cell.pieces = [];
      cell.isTouched = false;
      if (cell.isLeaf) this.#faces.cut(cell);
      const kept = cell.isLeaf ? this.#findKept(cell, old) : [];
      for (const piece of old) if (!kept.includes(piece)) this.#remove(cell, piece);
      if (!cell.isLeaf) continue;
      this.#place(cell, kept);
      for (const seam of this.#faces.seams) seams.push(seam);
    }
    for (const { points, edges } of seams) {
      for (let i = 0; i <= points.length; i++) this.#join(edges[0][i], edges[1][i] ?? -1);
    }
    return patched;
  }

  /** By face: the slot that holds it already, or -1. */
  #findKept(cell: Cell, old: number[]): number[] {
    const { net, firsts, count, labels } = this.#faces;
    const { gateOf, areaOf } = this.#surface;
    const isUncut = cell.depth === 0 && cell.imprints.size === 0 && net.rimCount === cell.sides.length;
    // An underlay may cover all of it with no line.
    if (isUncut && labels[0]?.gate === gateOf[cell.polygon] && labels[0].area === areaOf[cell.polygon]) {
      firsts[0] = 0;
      return [cell.polygon];
    }
    const kept = [];
    for (let face = 0; face < count; face++) {
      const piece = this.#findSame(firsts[face], old);
      kept.push(piece < 0 ? this.#findSame(firsts[face], cell.spares) : piece);
    }
    return kept;
  }

  #findSame(first: number, pieces: number[]): number {
    const { topology, gateOf, areaOf } = this.#surface;
    const { start, x, z } = topology;
    const { net, labels } = this.#faces;
    const { gate, area } = labels[first] as Label;
    for (const piece of pieces) {
      let h = first;
      let corner = start[piece];
      for (
        ;
        corner < start[piece + 1] && x[corner] === net.x[net.from[h]] && z[corner] === net.z[net.from[h]];
        corner++
      )
        h = net.next[h];
      const isAlike = gateOf[piece] === gate && areaOf[piece] === area && piece >= this.#slots.source.count;
      if (corner === start[piece + 1] && h === first && isAlike) return piece;
    }
    return -1;
  }

  #remove(cell: Cell, piece: number): void {
    const surface = this.#surface;
    const slots = this.#slots;
    const { start, twin, neighbour } = surface.topology;
    this.#regions.leave(piece);
    for (let edge = start[piece]; edge < start[piece + 1]; edge++) {
      const other = twin[edge];
      slots.release(edge);
      if (other < 0) continue;
      twin[edge] = twin[other] = neighbour[edge] = neighbour[other] = -1;
      this.#patched.bared.push(other);
    }
    slots.isLive[piece] = 0;
    slots.liveCount--;
    surface.edgeCount -= start[piece + 1] - start[piece];
    if (this.#version !== undefined) slots.leftAt[piece] = this.#version;
    if (piece < slots.source.count) return;
    if (this.#version === undefined) cell.spares.push(piece);
    else {
      this.#names.useSet(surface.gateOf[piece], -1);
      slots.freePolygon(piece);
    }
  }

  #place(cell: Cell, kept: number[]): void {
    const surface = this.#surface;
    const slots = this.#slots;
    const { net, firsts, seams, hands } = this.#faces;
    const edgeOf = this.#edgeOf;
    for (let h = 0; h < net.count; h++) edgeOf[h] = -1;
    for (let face = 0; face < kept.length; face++) {
      const piece = kept[face] < 0 ? this.#write(cell, firsts[face]) : kept[face];
      const { start } = surface.topology;
      for (let h = firsts[face], edge = start[piece]; edge < start[piece + 1]; h = net.next[h])
        edgeOf[h] = edge++;
      cell.pieces.push(piece);
      if (slots.isLive[piece] === 1) continue;
      slots.isLive[piece] = 1;
      slots.liveCount++;
      surface.edgeCount += start[piece + 1] - start[piece];
      this.#patched.added.push(piece);
    }
    if (this.#version !== undefined && cell.spares.length > 0) cell.spares = [];
    for (let h = 2 * net.rimCount; h < net.count; h += 2) this.#join(edgeOf[h], edgeOf[h + 1]);
    for (let i = 0, h = 0; i < seams.length; i++) {
      const last = seams[i].points.length;
      for (let k = 0; k <= last; k++)
        seams[i].edges[hands[i]][k] = edgeOf[h + 2 * (hands[i] === 0 ? k : last - k)];
      h += 2 * (last + 1);
    }
  }

  /** Copies a face into a free slot. */
  #write(cell: Cell, first: number): number {
    const surface = this.#surface;
    const slots = this.#slots;
    const { net, labels, vertices } = this.#faces;
    let corners = 1;
    for (let h = net.next[first]; h !== first; h = net.next[h]) corners++;
    const piece = slots.takePolygon(corners);
    const { start, x, z } = surface.topology;
    for (let h = first, corner = start[piece]; corner < start[piece + 1]; h = net.next[h], corner++) {
      const point = net.from[h];
      x[corner] = net.x[point];
      z[corner] = net.z[point];
      slots.sourceVertex[corner] = point < net.rimCount ? vertices[point] : -1;
    }
    const { gate, area } = labels[first] as Label;
    surface.gateOf[piece] = gate;
    surface.areaOf[piece] = area;
    surface.originOf[piece] = slots.waysOut[piece] = cell.polygon;
    this.#names.useSet(gate, 1);
    return piece;
  }

  #join(a: number, b: number): void {
    if (a < 0 || b < 0) return;
    const { twin, neighbour, polygon } = this.#surface.topology;
    twin[a] = b;
    twin[b] = a;
    neighbour[a] = polygon[b];
    neighbour[b] = polygon[a];
  }
}
