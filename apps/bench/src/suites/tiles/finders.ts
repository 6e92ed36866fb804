// Each contender's way to prepare a grid, and to find a path on it.
import type { TileMap, TileMapOptions } from '@tickwork/navmesh-movement/tiles';
import type { Matrix, TileQuery } from './grids';

/** A prepared grid. */
export interface Finder {
  /** Returns the path's length, in tiles. */
  find(query: TileQuery): number;
  /** What it needs between two searches. That is not timed. */
  tidy?(): void;
}

/** Loads a library, and gives what prepares a grid with it. */
export type Library = (diagonals: boolean) => Promise<(matrix: Matrix) => Finder>;

function lengthOf(points: readonly (readonly number[])[]): number {
  let length = 0;
  for (let i = 1; i < points.length; i++)
    length += Math.hypot(points[i][0] - points[i - 1][0], points[i][1] - points[i - 1][1]);
  return length;
}

export async function loadTileMaps(
  options: Partial<TileMapOptions> = {},
): Promise<(matrix: Matrix) => TileMap> {
  const { createTileMap } = await import('@tickwork/navmesh-movement/tiles');
  return (matrix) =>
    createTileMap({
      width: matrix[0].length,
      height: matrix.length,
      blocked: (column, row) => matrix[row][column] === 1,
      ...options,
    });
}

export const atAnyAngle =
  (agentRadius: number): Library =>
  async () => {
    const create = await loadTileMaps({ agentRadius });
    return (matrix) => {
      const { mesh } = create(matrix);
      return {
        find: ([x, z, toX, toZ]) =>
          mesh.findPath({ x: x + 0.5, y: 0, z: z + 0.5 }, { x: toX + 0.5, y: 0, z: toZ + 0.5 }).length,
      };
    };
  };

export const byTiles =
  (options?: Partial<TileMapOptions>): Library =>
  async (diagonals) => {
    const create = await loadTileMaps(options);
    return (matrix) => {
      const tiles = create(matrix);
      return {
        find: ([column, row, toColumn, toRow]) =>
          tiles.findTilePath({ column, row }, { column: toColumn, row: toRow }, { diagonals }).length,
      };
    };
  };

export const pathFinding =
  (kind: 'AStarFinder' | 'JumpPointFinder'): Library =>
  async (diagonals) => {
    const { default: library } = await import('pathfinding');
    const { Never, OnlyWhenNoObstacles } = library.DiagonalMovement;
    return (matrix) => {
      const prepared = new library.Grid(matrix);
      const finder = new library[kind]({ diagonalMovement: diagonals ? OnlyWhenNoObstacles : Never });
      return {
        find: (query) => lengthOf(finder.findPath(...query, prepared)),
        // Its manual has the grid cloned for each search, which takes far longer than this.
        tidy() {
          for (const row of prepared.nodes) {
            for (const node of row) {
              if (!node.opened) continue;
              node.opened = node.closed = false;
              node.g = node.h = 0;
              node.parent = undefined;
            }
          }
        },
      };
    };
  };

export const easyStar: Library = async (diagonals) => {
  const { default: library } = await import('easystarjs');
  return (matrix) => {
    const finder = new library.js();
    finder.setGrid(matrix);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.disableCornerCutting();
    if (diagonals) finder.enableDiagonals();
    return {
      find(query) {
        let length = 0;
        finder.findPath(...query, (path) => {
          length = lengthOf(path.map(({ x, y }) => [x, y]));
        });
        finder.calculate();
        return length;
      },
    };
  };
};

/** It knows only four directions. */
export const l1PathFinder: Library = async () => {
  const [{ default: createPlanner }, { default: ndarray }] = await Promise.all([
    import('l1-path-finder'),
    import('ndarray'),
  ]);
  return (matrix) => {
    const cells = new Uint8Array(matrix.length * matrix[0].length);
    for (const [row, values] of matrix.entries()) cells.set(values, row * values.length);
    const planner = createPlanner(ndarray(cells, [matrix.length, matrix[0].length]));
    return { find: ([column, row, toColumn, toRow]) => planner.search(row, column, toRow, toColumn, []) };
  };
};
