// Traces the outline of a set of tiles, grown by a clearance, within one chunk. Each side of the set moves out, each corner that
// juts gets its facets, and what the clearance of other tiles covers of those is left out. All numbers are in tiles.
import type { Box } from '../../mesh/polygon-math';
import type { Clearance, Stretch } from './clearance';

/** A stretch that is no longer than this is only rounding. */
const SHORTEST = 1e-8;

const NOWHERE: [from: number, to: number][] = [];

/** Takes a line of an outline. */
export type AddLine = (x: number, z: number, toX: number, toZ: number) => void;

/** The tiles in and about a chunk, as members of a set or not. */
export class Tracer {
  /** By tile of the window, row by row: 1 for a member. The caller fills it after {@link frame}. */
  members = new Uint8Array(0);
  /** The window's first column and row, and its size. */
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  #chunk!: Box;
  #clearance!: Clearance;
  readonly #addLine: AddLine;
  readonly #stretch: Stretch = { x: 0.5, z: 0.5, toX: 0.5, toZ: 0.5, outX: 0.5, outZ: 0.5 };

  constructor(addLine: AddLine) {
    this.#addLine = addLine;
  }

  /** Sets the window to a chunk and so many tiles round it. */
  frame(chunk: Box, margin: number): void {
    this.#chunk = chunk;
    this.left = chunk.minX - margin;
    this.top = chunk.minZ - margin;
    this.width = chunk.maxX + margin - this.left;
    this.height = chunk.maxZ + margin - this.top;
    if (this.members.length < this.width * this.height)
      this.members = new Uint8Array(this.width * this.height);
  }

  /** The window must reach as far as the clearance does. */
  trace(clearance: Clearance): void {
    const { members, left, top, width, height } = this;
    this.#clearance = clearance;
    if (!members.subarray(0, width * height).includes(members[0] ^ 1)) return;
    for (let row = 1; row < height; row++) this.#traceSides(row * width, 1, width, width, top + row, false);
    for (let column = 1; column < width; column++)
      this.#traceSides(column, width, 1, height, left + column, true);
    for (let row = 1; row < height && clearance.radius > 0; row++) {
      for (let column = 1, at = row * width + 1; column < width; column++, at++) {
        if (members[at] - members[at - 1] === members[at - width] - members[at - width - 1]) continue;
        for (let quadrant = 0; quadrant < 4; quadrant++) {
          const signX = quadrant & 1 ? -1 : 1;
          const signZ = quadrant & 2 ? -1 : 1;
          const tile = at - +(signX > 0) - +(signZ > 0) * width;
          if (members[tile] > members[tile + signX] + members[tile + signZ * width])
            this.#traceCorner(left + column, top + row, signX, signZ);
        }
      }
    }
  }

  /** Finds the straight sides on one line of the grid, which runs between the tiles at `at` and those `across` before them. */
  #traceSides(
    first: number,
    along: number,
    across: number,
    count: number,
    line: number,
    isUpright: boolean,
  ): void {
    const { members } = this;
    const { radius, corners } = this.#clearance;
    const offset = isUpright ? this.top : this.left;
    for (let i = 0, at = first; i < count; i++, at += along) {
      const out = members[at - across] - members[at];
      if (out === 0) continue;
      // It runs on to the first facet at both ends. Where no corner juts, that much is covered.
      const from = offset + i - corners[0][1];
      for (; i + 1 < count && members[at + along - across] - members[at + along] === out; at += along) i++;
      const to = offset + i + 1 + corners[0][1];
      const level = line + out * radius;
      if (isUpright) this.#offer(level, from, level, to, out, 0);
      else this.#offer(from, level, to, level, 0, out);
    }
  }

  #traceCorner(x: number, z: number, signX: number, signZ: number): void {
    const { normals, corners } = this.#clearance;
    for (let i = 1; i < corners.length; i++) {
      const [from, to, out] = [corners[i - 1], corners[i], normals[i]];
      this.#offer(
        x + signX * from[0],
        z + signZ * from[1],
        x + signX * to[0],
        z + signZ * to[1],
        signX * out[0],
        signZ * out[1],
      );
    }
  }

  /** Adds what lies in the chunk of a stretch, and is not covered. */
  #offer(x: number, z: number, toX: number, toZ: number, outX: number, outZ: number): void {
    const { minX, minZ, maxX, maxZ } = this.#chunk;
    if (
      Math.max(x, toX) < minX ||
      Math.min(x, toX) > maxX ||
      Math.max(z, toZ) < minZ ||
      Math.min(z, toZ) > maxZ
    )
      return;
    const stretch = this.#stretch;
    const dx = toX - x;
    const dz = toZ - z;
    // The shares at which it crosses the chunk's sides (Liang and Barsky, 1984).
    const enters = Math.max(
      0,
      dx && ((dx > 0 ? minX : maxX) - x) / dx,
      dz && ((dz > 0 ? minZ : maxZ) - z) / dz,
    );
    const leaves = Math.min(
      1,
      dx ? ((dx > 0 ? maxX : minX) - x) / dx : 1,
      dz ? ((dz > 0 ? maxZ : minZ) - z) / dz : 1,
    );
    if (leaves - enters <= SHORTEST) return;
    // Clamping keeps the ends of a level or upright stretch exact.
    const isSlanted = dx !== 0 && dz !== 0;
    stretch.x = Math.min(Math.max(isSlanted ? x + dx * enters : x, minX), maxX);
    stretch.z = Math.min(Math.max(isSlanted ? z + dz * enters : z, minZ), maxZ);
    stretch.toX = Math.min(Math.max(isSlanted ? toX - dx * (1 - leaves) : toX, minX), maxX);
    stretch.toZ = Math.min(Math.max(isSlanted ? toZ - dz * (1 - leaves) : toZ, minZ), maxZ);
    stretch.outX = outX;
    stretch.outZ = outZ;
    let open = 0;
    for (const [from, to] of this.#clearance.radius > 0 ? this.#findCovered() : NOWHERE) {
      if (from > open) this.#add(open, from);
      open = Math.max(open, to);
    }
    if (open < 1) this.#add(open, 1);
  }

  /** The shares of the stretch that each run of members in a row covers, in order. */
  #findCovered(): [from: number, to: number][] {
    const { members, left, top, width, height } = this;
    const clearance = this.#clearance;
    const stretch = this.#stretch;
    const reach = clearance.radius + SHORTEST;
    const first = Math.max(Math.floor(Math.min(stretch.x, stretch.toX) - reach) - left, 0);
    const last = Math.min(Math.floor(Math.max(stretch.x, stretch.toX) + reach) - left, width - 1);
    const bottom = Math.min(Math.floor(Math.max(stretch.z, stretch.toZ) + reach) - top, height - 1);
    const covered: [number, number][] = [];
    for (
      let row = Math.max(Math.floor(Math.min(stretch.z, stretch.toZ) - reach) - top, 0);
      row <= bottom;
      row++
    ) {
      for (let column = first; column <= last; column++) {
        const start = column;
        while (column <= last && members[row * width + column] === 1) column++;
        if (column === start || !clearance.cut(stretch, left + start, left + column, top + row)) continue;
        if (clearance.leaves - clearance.enters === 1) return [[0, 1]];
        if (clearance.leaves - clearance.enters > SHORTEST)
          covered.push([clearance.enters, clearance.leaves]);
      }
    }
    return covered.sort((a, b) => a[0] - b[0]);
  }

  #add(from: number, to: number): void {
    const { x, z, toX, toZ } = this.#stretch;
    const dx = toX - x;
    const dz = toZ - z;
    if ((Math.abs(dx) + Math.abs(dz)) * (to - from) > SHORTEST)
      this.#addLine(x + dx * from, z + dz * from, toX - dx * (1 - to), toZ - dz * (1 - to));
  }
}
