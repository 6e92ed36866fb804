// A graph of the whole mesh takes long to make again after each edit. But a cheaper way than a short walk stays near that walk, so
// it is searched for in a graph of a window about it, which outlasts edits elsewhere. A path's window depends on that path alone, and
// not on which graphs are at hand, so looking changes no result.
import type { Access } from '../../mesh/access';
import type { Box } from '../../mesh/polygon-math';
import type { Surface } from '../../mesh/surface';
import type { Spot } from '../../mesh/topology';
import { CheapestSearch } from '../../search/cheapest';
import { RouteWriter } from '../../search/costs/writer';
import type { Route } from '../../search/route';
import type { ShortestSearch } from '../../search/shortest';
import type { Cells } from '../cutting/cells';
import { overlap } from '../shapes/mass';
import { outlineOf, outlineOfSome } from './outline';

/** In metres: the least step between windows. Each is three steps wide, and so holds any box of two. */
const LEAST_STEP = 8;
/** As a factor, and in metres: room for the ways that a search tries, and that only polishing makes cheap enough. */
const SLACK = 1.1;
const MARGIN = 2;
/** A window must have no more than this share of the area of the mesh's box. */
const LARGEST_SHARE = 0.25;
/** The windows that are kept hold no more polygons than this. Each also counts for some, for what it takes when empty. */
const MOST_POLYGONS = 200_000;
const OVERHEAD = 100;

interface CostWindow {
  /** About the window and all its polygons. */
  readonly box: Box;
  readonly size: number;
  /** None if its ground is so finely shaped that only the whole mesh's outline will do. */
  readonly search: CheapestSearch | undefined;
}

/** The windows of one mesh. */
export class CostWindows {
  readonly #surface: Surface;
  readonly #cells: Cells;
  readonly #mapArea: number;
  readonly #windows = new Map<string, CostWindow>();
  #size = 0;
  /** What they were made for. */
  #made: (Pick<Surface, 'topology' | 'areaNames'> & { writer: RouteWriter }) | undefined;

  constructor(surface: Surface, cells: Cells) {
    this.#surface = surface;
    this.#cells = cells;
    this.#mapArea = surface.grid.area;
  }

  /** Drops those that an edit has touched. */
  dropWithin(box: Box): void {
    for (const [key, each] of this.#windows) if (overlap(each.box, box)) this.#drop(key);
  }

  /** The search for a mesh as it is now. */
  createSearch(shortest: ShortestSearch): CheapestSearch {
    const surface = this.#surface;
    return new CheapestSearch(surface, shortest, {
      outline: () => outlineOf(surface, surface.edits?.polygons() ?? []),
      narrow: (from, to, access, route) => this.#find(shortest, from, to, access, route),
    });
  }

  #find(
    shortest: ShortestSearch,
    from: Spot,
    to: Spot,
    access: Access,
    route: Route,
  ): CheapestSearch | undefined {
    const { topology, areaNames, passages } = this.#surface;
    // No cheaper way leaves the circle with this diameter about the middle of the two ends, unless it takes a link.
    const span = (SLACK * route.cost) / access.leastCost + MARGIN;
    let step = LEAST_STEP;
    while (2 * step < span && step * step < this.#mapArea) step *= 2;
    if (passages.length > 0 || 9 * step * step > LARGEST_SHARE * this.#mapArea) return undefined;
    if (this.#made?.topology !== topology || this.#made.areaNames !== areaNames) {
      for (const key of this.#windows.keys()) this.#drop(key);
      this.#made = { topology, areaNames, writer: new RouteWriter(this.#surface) };
    }
    const minX = step * Math.floor((from.x + to.x) / 2 / step - 1);
    const minZ = step * Math.floor((from.z + to.z) / 2 / step - 1);
    const key = `${step} ${minX} ${minZ}`;
    const known = this.#windows.get(key);
    if (known) return known.search;

    const box = { minX, minZ, maxX: minX + 3 * step, maxZ: minZ + 3 * step };
    const polygons = this.#gather(box);
    const outline = outlineOfSome(this.#surface, polygons);
    const search =
      outline &&
      new CheapestSearch(this.#surface, shortest, { outline: () => outline, writer: this.#made.writer });
    const size = polygons.length + OVERHEAD;
    for (const oldest of this.#windows.keys()) {
      if (this.#size + size <= MOST_POLYGONS) break;
      this.#drop(oldest);
    }
    this.#windows.set(key, { box, size, search });
    this.#size += size;
    return search;
  }

  /** The polygons that meet a box, in an order that does not depend on their slots. The box grows to hold them. */
  #gather(box: Box): number[] {
    const surface = this.#surface;
    const { start, x, z } = surface.topology;
    const wanted = { ...box };
    const polygons = this.#cells.piecesNear(wanted).filter((polygon) => {
      const [xs, zs] = [x, z].map((axis) => axis.subarray(start[polygon], start[polygon + 1]));
      const own = {
        minX: Math.min(...xs),
        minZ: Math.min(...zs),
        maxX: Math.max(...xs),
        maxZ: Math.max(...zs),
      };
      if (!overlap(own, wanted)) return false;
      box.minX = Math.min(box.minX, own.minX);
      box.minZ = Math.min(box.minZ, own.minZ);
      box.maxX = Math.max(box.maxX, own.maxX);
      box.maxZ = Math.max(box.maxZ, own.maxZ);
      return true;
    });
    return polygons.sort((a, b) => (surface.precedes(a, b) ? -1 : 1));
  }

  #drop(key: string): void {
    this.#size -= (this.#windows.get(key) as CostWindow).size;
    this.#windows.delete(key);
  }
}
