// Paths on meshes with area costs or links. The shortest walk comes first, and stands unless it crosses costly ground or passes near
// a link or a cheap area. Only then is the visibility graph in `costs/` searched, and its best path polished.
//
//   At loading     outline.ts simplifies the mesh, stops.ts places the graph's nodes, and graph.ts joins those in sight.ts.
//   Searching      approach.ts joins both ends to the graph, and graph-search.ts finds a course.ts, led by guide.ts.
//   Afterwards     polish.ts frees the course from the nodes, and writer.ts makes a route of it.
import { Access } from '../mesh/access';
import type { Surface } from '../mesh/surface';
import type { Spot } from '../mesh/topology';
import { mayUndercut } from './costs/bargains';
import { Course } from './costs/course';
import { GraphSearch } from './costs/graph-search';
import { Outline, type Outlined } from './costs/outline';
import { Polisher } from './costs/polish';
import { priceAreas } from './costs/price';
import { Stops } from './costs/stops';
import { RouteWriter } from './costs/writer';
import type { Route } from './route';
import type { ShortestSearch } from './shortest';

/** In metres: a path must save more than this to replace the shortest walk. */
const WORTH = 1e-7;
/** The graph overrates a path until it is polished: by up to this share, and by this many gaps between a border's stops. */
const OVERRATING = 0.03;
const GAPS = 2;

/** In stops: how far the beacons are measured while a mesh loads. On all but huge meshes that is all the way. */
const LOAD_WORK = 200_000;

/** A search of one graph, and what polishes its results. */
interface Finder {
  readonly search: GraphSearch;
  readonly polisher: Polisher;
}

/** What an editor does otherwise. */
interface Variant {
  outline(surface: Surface): Outlined;
  /** A search of less of the mesh, which holds all ways that are cheaper than a route. */
  narrow?(from: Spot, to: Spot, access: Access, route: Route): CheapestSearch | undefined;
  readonly writer?: RouteWriter;
}

function outlineOf({ topology, regions }: Surface): Outlined {
  return new Outline(topology, (polygon) => regions.polygons[regions.regionOf[polygon]][0]);
}

/** Finds a path that is near the cheapest, and the very cheapest where all ground costs the same. */
export class CheapestSearch {
  readonly #shortest: ShortestSearch;
  readonly #course = new Course();
  readonly #surface: Surface;
  readonly #variant: Variant;
  #outline: Outlined | undefined;
  #writer!: RouteWriter;
  /** For uniform cost without the areas, and over them. Each is made when it is first needed. */
  readonly #finders: Finder[] = [];

  constructor(surface: Surface, shortest: ShortestSearch, variant: Variant = { outline: outlineOf }) {
    this.#surface = surface;
    this.#shortest = shortest;
    this.#variant = variant;
  }

  /** Makes the graphs whole. On a large mesh that takes longer than a frame, so it is done while the mesh loads. */
  load(): void {
    for (const isUniform of [false, true]) this.#finder(isUniform).search.graph.prepareAll();
    this.precompute(new Access(this.#surface), LOAD_WORK);
  }

  /** Does now, for one walker's costs, what searches would otherwise work out as they go. */
  precompute(access: Access, work = Infinity): void {
    this.#finder(access.isUniform).search.guide.precompute(access, work);
  }

  /** Prices `route`, which is the shortest walk, and replaces it if there is a cheaper way. */
  improve(from: Spot, to: Spot, access: Access, route: Route): void {
    priceAreas(route, access);
    if (route.length === 0 || (route.surcharge <= 0 && !mayUndercut(route, from, to, access))) return;
    (this.#variant.narrow?.(from, to, access, route) ?? this).#undercut(from, to, access, route);
  }

  #undercut(from: Spot, to: Spot, access: Access, route: Route): void {
    const { search, polisher } = this.#finder(access.isUniform);
    const { widestGap } = search.graph.stops;
    const course = this.#course;
    search.limit = route.cost * (widestGap > 0 ? 1 + OVERRATING + (GAPS * widestGap) / route.length : 1);
    const isFound = search.search(from, to, access, course) && polisher.polish(course, access);
    if (isFound && course.cost < route.cost - WORTH) this.#writer.write(course, access, route);
  }

  /** For a goal that no shortest walk was found to. Completes `route`, which holds only its start, or returns false if there is no way. */
  searchGraph(from: Spot, to: Spot, access: Access, route: Route): boolean {
    const { search, polisher } = this.#finder(access.isUniform);
    const course = this.#course;
    search.limit = Infinity;
    if (!search.search(from, to, access, course)) return false;
    if (polisher.polish(course, access) && this.#writer.write(course, access, route)) return true;

    // Rounding has spoilt the course. Its links are kept, with the shortest walks between them.
    for (let i = 1, start = from; i < course.count; i++) {
      const { end, passage } = course.points[i];
      if (!end) continue;
      if (passage >= 0) route.addLink(passage, access.surface.passages[passage]);
      else if (!this.#shortest.search(start, end, access, route)) return false;
      start = end;
    }
    priceAreas(route, access);
    return true;
  }

  #finder(isUniform: boolean): Finder {
    const surface = this.#surface;
    const hasZones = !isUniform || surface.costs.length === 0 || surface.passages.length === 0;
    if (this.#finders[+hasZones] !== undefined) return this.#finders[+hasZones];
    this.#outline ??= this.#variant.outline(surface);
    this.#writer ??= this.#variant.writer ?? new RouteWriter(surface);
    const stops = new Stops(surface, this.#outline, hasZones);
    this.#finders[+hasZones] = { search: new GraphSearch(stops), polisher: new Polisher(stops) };
    return this.#finders[+hasZones];
  }
}
