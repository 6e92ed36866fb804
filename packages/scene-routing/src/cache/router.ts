import type { Route, RouteEnd, RouteOptions } from '../api/routes';
import { Accesses } from '../graph/access';
import type { Gate, Graph } from '../graph/graph';
import { Planner } from '../search/planner';
import { type CachedRoute, Spots } from './spots';
import { Trees } from './trees';
import type { Walks } from './walks';

const MAX_ROUTES = 1_000_000;
const MAX_ACCESSES = 65_536;

/** Caches routes. A change only moves a mark, and each route is checked against the marks when it is next asked for. */
export class Router {
  readonly #graph: Graph;
  readonly #spots: Spots;
  readonly #accesses: Accesses;
  readonly #trees: Trees;
  readonly #planner: Planner;
  #stored = 0;
  #openedAt = 0;
  #invalidatedAt = 0;

  constructor(graph: Graph, walks: Walks) {
    this.#graph = graph;
    this.#spots = new Spots(graph);
    this.#accesses = new Accesses(graph);
    this.#trees = new Trees(graph, walks);
    this.#planner = new Planner(graph, walks, this.#trees);
  }

  /** Whether it holds so much that the map should start a new one. */
  get full(): boolean {
    return this.#stored >= MAX_ROUTES || this.#accesses.size >= MAX_ACCESSES;
  }

  route(from: RouteEnd, to: RouteEnd, options: RouteOptions | undefined): Route {
    const start = this.#spots.read(from);
    const goal = this.#spots.read(to);
    const access = this.#accesses.read(options);
    const { revision } = this.#graph;
    const first = start.routes?.get(goal);
    let cached = first;
    while (cached && cached.access !== access) cached = cached.next;
    if (!cached) {
      cached = { access, next: first, route: this.#planner.plan(start, goal, access), revision };
      start.routes ??= new WeakMap();
      start.routes.set(goal, cached);
      this.#stored++;
    } else if (cached.revision !== revision) {
      if (!this.#holds(cached)) cached.route = this.#planner.plan(start, goal, access);
      cached.revision = revision;
    }
    return cached.route;
  }

  /** Call after the revision has risen. */
  opened(gate: Gate): void {
    this.#openedAt = this.#graph.revision;
    this.#trees.opened(gate);
  }

  /** Call after the revision has risen. */
  invalidated(): void {
    this.#invalidatedAt = this.#graph.revision;
    this.#trees.clear();
  }

  #holds({ route, access, revision }: CachedRoute): boolean {
    if (revision < this.#invalidatedAt) return false;
    if (!access.avoidsClosed) return true;
    if (revision < this.#openedAt || route.status === 'unreachable') return false;
    return route.doors.every(({ id }) => !this.#graph.gate(id).closed);
  }
}
