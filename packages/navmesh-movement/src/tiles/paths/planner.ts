// The way into this folder. A way from tile to tile is planned in these steps:
//
//   view.ts          The walker's board.ts, with its gates and forbidden areas as walls.
//   islands.ts       Is there a way at all? If not, the nearest tile of the walker's island is the goal instead.
//   jump-search.ts   A shortest way, with fewer turns after straighten.ts.
//   cost-search.ts   Where costs could beat that way, or it is short enough to search tile by tile: the cheapest with the fewest turns.
import type { Tile, TilePath } from '../../api/tiles';
import type { Access } from '../../mesh/access';
import type { Grid, TileState } from '../grid';
import type { TileUnderlay } from '../mesh/underlay';
import { findNearest } from '../nearest';
import { CostSearch } from './cost-search';
import { JumpSearch } from './jump-search';
import { Nodes, type Run } from './nodes';
import { straighten } from './straighten';
import { View } from './view';

/** How many sets of forbidden areas have their views kept. */
const MOST_VIEWS = 8;
/** A search makes one node for so many tiles of the map before the islands are asked. Flooding them takes about as long. */
const TILES_PER_NODE = 64;
/** In tiles: a way that is no longer has the very fewest turns. */
const SHORT = 48;

/** Finds ways on one grid. */
export class TilePlanner {
  readonly #underlay: TileUnderlay;
  readonly #grid: Grid;
  /** By the areas that are forbidden. The one that was used last comes last. */
  readonly #views = new Map<string, View>();
  readonly #jumps: JumpSearch;
  readonly #costs: CostSearch;

  constructor(underlay: TileUnderlay) {
    this.#underlay = underlay;
    this.#grid = underlay.grid;
    const { board, islands } = this.#viewFor(new Map());
    islands.findAll();
    const nodes = new Nodes(board.open.length);
    this.#jumps = new JumpSearch(nodes);
    this.#costs = new CostSearch(nodes, this.#grid);
  }

  /** Follows tiles that have changed. */
  notice(states: readonly TileState[]): void {
    for (const view of this.#views.values()) for (const { index } of states) view.refresh(index);
  }

  plan(from: number, to: number, diagonals: boolean, access: Access): TilePath {
    const grid = this.#grid;
    const { blocked, areas } = grid;
    if (blocked[from] === 1) return { status: 'off-mesh', tiles: [], length: 0, cost: 0 };
    const view = this.#viewFor(access.costs);
    view.setGates(access, grid.gateOf(from));
    // One who stands in a forbidden area may cross that patch of it to leave, at a cost that keeps the way short.
    const patch = view.isForbidden(from)
      ? grid.spread(from, (index) => blocked[index] === 0 && areas[index] === areas[from])
      : [];
    for (const index of patch) view.refresh(index, true);
    const path = this.#search(view, from, to, diagonals, access);
    for (const index of patch) view.refresh(index);
    return path;
  }

  #search(view: View, from: number, to: number, diagonals: boolean, access: Access): TilePath {
    const { board, islands } = view;
    const start = board.cellOf(from);
    const wanted = board.cellOf(to);
    let goal = wanted;
    const mayBeReached = board.open[goal] === 1 && !islands.knows(start) && !islands.knows(goal);
    let runs = mayBeReached
      ? this.#jumps.search(board, start, goal, diagonals, board.open.length / TILES_PER_NODE)
      : undefined;
    if (!runs) {
      goal = this.#findReachable(view, start, wanted);
      runs = this.#jumps.search(board, start, goal, diagonals, Infinity) as Run[];
    }
    const status = goal === wanted ? 'complete' : 'partial';
    runs = straighten(board, start, runs);
    const path = this.#describe(status, from, runs, access);
    const mayBeCheaper =
      path.cost !== path.length || this.#grid.areaNames.some((_, area) => access.costOf(area) < 1);
    if (!mayBeCheaper && (runs.length <= 2 || path.length > SHORT)) return path;
    return this.#describe(status, from, this.#costs.search(board, start, goal, diagonals, access), access);
  }

  /** The goal, or else the cell of the start's island that is nearest to it. Of several as near, it is the one nearest to the start. */
  #findReachable({ board: { pitch }, islands }: View, start: number, goal: number): number {
    const island = islands.find(start);
    const { of } = islands;
    const placeOf = (cell: number): [number, number] => [cell % pitch, Math.floor(cell / pitch)];
    const [x, z] = placeOf(start);
    const distanceTo = (cell: number): number => {
      const [column, row] = placeOf(cell);
      return (column - x) * (column - x) + (row - z) * (row - z);
    };
    const nearest = findNearest(
      islands.boxOf(island),
      pitch,
      ...placeOf(goal),
      (cell) => of[cell] === island,
    );
    return nearest.sort((a, b) => distanceTo(a) - distanceTo(b) || a - b)[0];
  }

  #describe(status: TilePath['status'], from: number, runs: readonly Run[], access: Access): TilePath {
    const { areas, width } = this.#grid;
    const tiles: Tile[] = [this.#grid.tileOf(from)];
    let [{ column, row }] = tiles;
    let before = access.costOf(areas[from] - 1);
    // Straight steps and diagonal ones are summed apart, so that equal ways have equal sums.
    const steps = [0, 0];
    const costs = [0, 0];
    for (const { dx, dz, steps: count } of runs) {
      const kind = +(dx !== 0 && dz !== 0);
      steps[kind] += count;
      for (let step = 0; step < count; step++) {
        column += dx;
        row += dz;
        tiles.push({ column, row });
        const here = access.costOf(areas[row * width + column] - 1);
        costs[kind] += (before + here) / 2;
        before = here;
      }
    }
    return {
      status,
      tiles,
      length: steps[0] + Math.SQRT2 * steps[1],
      cost: costs[0] + Math.SQRT2 * costs[1],
    };
  }

  #viewFor(costs: Access['costs']): View {
    const views = this.#views;
    const isForbidden = Uint8Array.of(
      0,
      ...this.#grid.areaNames.map((_, area) => +(costs.get(area) === Infinity)),
    );
    const key = isForbidden.join('');
    const view = views.get(key) ?? new View(this.#underlay, isForbidden);
    views.delete(key);
    if (views.size === MOST_VIEWS) views.delete(views.keys().next().value as string);
    views.set(key, view);
    return view;
  }
}
