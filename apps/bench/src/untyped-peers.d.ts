declare module 'deepool' {
  export function create<T>(factory: () => T): {
    use(): T;
    recycle(item: T): void;
    grow(count: number): number;
  };
}

declare module 'pathfinding' {
  interface Grid {
    nodes: {
      opened?: boolean;
      closed?: boolean;
      tested?: boolean;
      g?: number;
      h?: number;
      parent?: unknown;
    }[][];
  }
  type Finder = new (options: {
    diagonalMovement: number;
  }) => { findPath(x: number, y: number, toX: number, toY: number, grid: Grid): number[][] };
  const pathfinding: {
    Grid: new (matrix: number[][]) => Grid;
    AStarFinder: Finder;
    JumpPointFinder: Finder;
    DiagonalMovement: { Never: number; OnlyWhenNoObstacles: number };
  };
  export default pathfinding;
}

declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[]): unknown;
}

declare module 'l1-path-finder' {
  export default function createPlanner(grid: unknown): {
    search(row: number, column: number, toRow: number, toColumn: number, path: number[]): number;
  };
}
