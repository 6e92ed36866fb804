// Keeps what searches and crowds have worked out about a mesh's shape up to date.
import { Access } from '../../mesh/access';
import type { Box } from '../../mesh/polygon-math';
import { Surface } from '../../mesh/surface';
import type { CheapestSearch } from '../../search/cheapest';
import { writeExits } from '../../search/exits';
import type { Guidance } from '../../search/landmarks';
import type { Planner } from '../../search/planner';
import { ShortestSearch } from '../../search/shortest';
import type { Cells } from '../cutting/cells';
import { CostWindows } from './cost-windows';
import type { Fans } from './fans';
import { EditedLandmarks } from './landmarks';
import type { Patched } from './patch';
import type { Slots } from './slots';

/** Looks after one planner. */
export class Searches {
  readonly #surface: Surface;
  readonly #planner: Planner;
  readonly #slots: Slots;
  /** What was made for the source. The search serves again whenever nothing is set. */
  readonly #cheapest: CheapestSearch;
  readonly #hadCosts: boolean;
  readonly #windows: CostWindows;
  #landmarks: Guidance | undefined;

  constructor(surface: Surface, planner: Planner, slots: Slots, cells: Cells) {
    this.#surface = surface;
    this.#planner = planner;
    this.#slots = slots;
    this.#cheapest = planner.cheapest;
    this.#hadCosts = surface.costs.length + surface.passages.length > 0;
    this.#landmarks = planner.shortest.landmarks;
    this.#windows = new CostWindows(surface, cells);
  }

  /** Makes everything anew, for arrays that have been replaced. */
  fit(): void {
    for (let piece = this.#slots.source.count; piece < this.#slots.isLive.length; piece++)
      this.#findWayOut(piece);
    this.#planner.fit(this.#slots.waysOut);
    this.#surface.sides?.fit(this.#surface.topology);
    this.#lendLandmarks();
  }

  /** Follows a patch. `firsts` has the first corner of each fan that it touched. */
  follow({ added, bared }: Patched, fans: Fans, firsts: number[]): void {
    const surface = this.#surface;
    const { start, x, z, vertex, polygon, neighbour } = surface.topology;
    const { corners, exits, points, waysOut } = this.#planner.shortest.layout;
    for (const first of firsts) {
      corners.set(vertex[first], fans.borderingOf(first));
      for (const each of points) {
        each.x[vertex[first]] = x[first];
        each.z[vertex[first]] = z[first];
      }
    }
    const changed = new Set(added);
    for (const edge of bared) changed.add(polygon[edge]);
    for (const piece of added) {
      surface.sides?.write(surface.topology, piece);
      for (let edge = start[piece]; edge < start[piece + 1]; edge++)
        if (neighbour[edge] >= 0) changed.add(neighbour[edge]);
    }
    for (const piece of [...changed]) {
      const wayOut = this.#findWayOut(piece);
      if (wayOut >= 0) changed.add(wayOut);
    }
    for (const piece of changed) writeExits(surface, waysOut, piece, exits);
  }

  /** A piece with one neighbour is a dead end, as most notches in a wall are. Returns that neighbour, or -1. */
  #findWayOut(piece: number): number {
    const { isLive, source, waysOut } = this.#slots;
    if (piece < source.count || isLive[piece] === 0) return -1;
    const { start, neighbour } = this.#surface.topology;
    let only = -1;
    waysOut[piece] = this.#surface.originOf[piece];
    for (let edge = start[piece]; edge < start[piece + 1]; edge++) {
      if (neighbour[edge] < 0 || neighbour[edge] === only) continue;
      if (only >= 0) return -1;
      only = neighbour[edge];
    }
    if (only < source.count || this.#surface.originOf[only] !== waysOut[piece]) return -1;
    waysOut[piece] = only;
    return only;
  }

  /** Drops the graph for costs and links. The first path that needs it makes the next. */
  dropCosts(isBare: boolean): void {
    const planner = this.#planner;
    planner.cheapest =
      isBare && this.#hadCosts ? this.#cheapest : this.#windows.createSearch(planner.shortest);
  }

  /** Drops the smaller graphs that hold polygons of a box. */
  dropWindows(box: Box): void {
    this.#windows.dropWithin(box);
  }

  precompute(): void {
    if (!this.#landmarks) {
      const search = new ShortestSearch(new Surface(this.#slots.source, undefined));
      search.precompute();
      this.#landmarks = search.landmarks;
      this.#lendLandmarks();
    }
    if (this.#planner.cheapest === this.#cheapest) this.#planner.precompute(new Access(this.#surface));
  }

  #lendLandmarks(): void {
    const { shortest } = this.#planner;
    if (this.#landmarks)
      shortest.landmarks = new EditedLandmarks(
        this.#landmarks,
        this.#surface,
        this.#slots,
        shortest.layout.points[0],
      );
  }
}
