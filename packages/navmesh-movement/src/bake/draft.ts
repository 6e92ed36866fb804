import { createGround, type Ground, type GroundData } from '../mesh/ground';
import type { Grid } from './grid';
import { type Level, tidy } from './level';
import type { Outline } from './outline';

/** A convex polygon of a mesh in the making. */
export interface Piece {
  /** Indices of vertices. */
  corners: number[];
  /** The traced polygon that it is, or was cut from. */
  parent: number;
  gate?: string;
  area?: string;
}

/** A mesh in the making, in world coordinates. */
export interface Draft {
  /** Flat x, y, z. */
  readonly positions: number[];
  pieces: Piece[];
  /** By {@link Piece.parent}. */
  readonly ground: Ground;
}

/** Collects, for each piece, those of its parent's triangles that reach it. */
export function packGround(
  level: Level,
  underfoot: number[][],
  positions: number[],
  pieces: Piece[],
): GroundData {
  const packed: number[] = [];
  const places = new Map<string, number>();
  const pack = (vertex: number): number => {
    const point = level.positions.subarray(vertex * 3, vertex * 3 + 3);
    const key = point.join();
    if (!places.has(key)) places.set(key, packed.push(...point) / 3 - 1);
    return places.get(key) as number;
  };
  const renumbered = new Int32Array(level.positions.length / 3).fill(-1);

  const patches = pieces.map(({ corners, parent }) => {
    const [[left, right], [near, far]] = [0, 2].map((axis) => {
      const values = corners.map((vertex) => positions[vertex * 3 + axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    const indices: number[] = [];
    for (const triangle of underfoot[parent]) {
      const vertices = level.indices.subarray(triangle * 3, triangle * 3 + 3);
      const misses = (axis: number, least: number, most: number): boolean =>
        vertices.every((vertex) => level.positions[vertex * 3 + axis] < least) ||
        vertices.every((vertex) => level.positions[vertex * 3 + axis] > most);
      if (misses(0, left, right) || misses(2, near, far)) continue;
      for (const vertex of vertices) {
        if (renumbered[vertex] < 0) renumbered[vertex] = pack(vertex);
        indices.push(renumbered[vertex]);
      }
    }
    return { box: [left, near, right - left, far - near].map(tidy), indices };
  });
  return { positions: packed, patches };
}

/** Moves an outline into the world, and stands its corners on the true ground. */
export function createDraft(level: Level, grid: Grid, outline: Outline, underfoot: number[][]): Draft {
  // x and z stay unrounded, so that corners in a straight line remain so.
  const positions = outline.vertices.map(
    (voxels, i) => grid.origin[i % 3] + voxels * (i % 3 === 1 ? grid.cellHeight : grid.cellSize),
  );
  const pieces = outline.polygons.map((corners, parent): Piece => ({ corners, parent }));
  const parents = pieces.map(({ parent }) => parent);
  const ground = createGround(packGround(level, underfoot, positions, pieces), parents, pieces.length);
  for (const { corners, parent } of pieces) {
    for (const vertex of corners) {
      const height = ground.heightAt(parent, positions[vertex * 3], positions[vertex * 3 + 2]);
      if (!Number.isNaN(height)) positions[vertex * 3 + 1] = tidy(height);
    }
  }
  return { positions, pieces, ground };
}
