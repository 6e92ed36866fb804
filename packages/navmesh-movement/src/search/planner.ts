import type { Surface } from '../mesh/surface';
import { Spot } from '../mesh/topology';
import { CheapestSearch } from './cheapest';
import { funnel } from './funnel';
import { Route } from './route';
import { ShortestSearch } from './shortest';
import { Walker } from './walker';

/** In metres: a route that ends this near its goal has reached it. */
const REACHED = 1e-6;

/** Picks the search that fits the mesh, and falls back to the nearest reachable point. */
export class Planner {
  readonly walker: Walker;
  readonly shortest: ShortestSearch;
  readonly #surface: Surface;
  readonly #route = new Route();
  readonly #fallback = new Spot();
  #cheapest: CheapestSearch | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
    this.walker = new Walker(surface);
    this.shortest = new ShortestSearch(surface);
  }

  /** The result is overwritten by the next call. For `pass`, see {@link Surface.bars}. */
  plan(from: Spot, to: Spot, pass: number): Route {
    const route = this.#route;
    if (this.#search(from, to, pass)) return route;
    const missedBy = this.walker.nearestReachable(from, to, pass, this.#fallback);
    const found = this.#search(from, this.#fallback, pass);
    if (!found) this.#search(from, from, pass);
    if (!found || missedBy > REACHED) route.status = 'partial';
    return route;
  }

  #search(from: Spot, to: Spot, pass: number): boolean {
    const surface = this.#surface;
    const { topology, passages } = surface;
    const route = this.#route;
    route.clear();
    route.addPoint(from.x, from.z, 0);
    if (surface.bars(surface.gateOf[to.polygon], pass)) return false;
    if (passages.length === 0 && topology.island[from.polygon] !== topology.island[to.polygon]) return false;
    let uniform = true;
    for (let area = 0; area < surface.costs.length; area++) uniform &&= surface.costs[area] === 1;
    if (uniform && passages.length === 0) return this.shortest.search(from, to, pass, route);

    this.#cheapest ??= new CheapestSearch(surface);
    if (!this.#cheapest.search(from, to, pass)) return false;
    // The walks between the chosen links are straightened one by one; at uniform cost each is made the shortest.
    const { moves, moveCount } = this.#cheapest;
    let start = from;
    let first = moveCount - 1;
    for (let i = first; i >= -1; i--) {
      const link = i < 0 ? -1 : moves[i] - topology.next.length;
      if (i >= 0 && link < 0) continue;
      const end = i < 0 ? to : passages[link].from;
      if (!uniform || !this.shortest.search(start, end, pass, route))
        funnel(topology, moves, first, i + 1, start, end, route);
      if (i < 0) break;
      start = passages[link].to;
      first = i - 1;
      route.passage[route.count - 1] = link;
      route.addPoint(start.x, start.z, route.polygonCount);
    }
    return true;
  }
}
