import { createEventBus } from '@tickwork/event-bus';
import { mustBe } from '@tickwork/internal';
import type { Door } from './api/doors';
import type { Hop, Route, RouteEnd, RouteOptions } from './api/routes';
import type {
  ChangingWalk,
  SavedSceneGraph,
  SceneGraph,
  SceneGraphEvents,
  SceneGraphOptions,
  SceneGraphRestoreResult,
} from './api/scene-graph';
import { PairTable } from './cache/pair-table';
import { Router } from './cache/router';
import { Walks } from './cache/walks';
import { isObject } from './checks';
import { type Gate, Graph } from './graph/graph';
import { readSave, writeSave } from './saving';

class CachingSceneGraph implements SceneGraph {
  readonly #bus = createEventBus<SceneGraphEvents>();
  readonly #routes = new PairTable<Route>();
  readonly #hops = new PairTable<Hop>();
  readonly #graph: Graph;
  readonly #walks: Walks;
  readonly #stopWatching: (() => void) | undefined;
  #router: Router;

  readonly scenes: readonly string[];
  readonly doors: readonly Door[];
  readonly walk: SceneGraphOptions['walk'];
  readonly events = this.#bus.view;

  constructor(options: SceneGraphOptions) {
    this.#graph = new Graph(options);
    this.#walks = new Walks(this.#graph, options.walk);
    this.#router = new Router(this.#graph, this.#walks);
    this.scenes = Object.freeze([...this.#graph.nodes.keys()]);
    this.doors = this.#graph.doors;
    this.walk = options.walk;
    this.#stopWatching = (options.walk as Partial<ChangingWalk> | undefined)?.onChange?.((scene) => {
      if (this.#graph.nodes.has(scene)) this.invalidate(scene);
    });
  }

  get revision(): number {
    return this.#graph.revision;
  }

  get disposed(): boolean {
    return this.#bus.disposed;
  }

  route(from: RouteEnd, to: RouteEnd, options?: RouteOptions): Route {
    this.#checkIdle();
    if (options !== undefined || typeof from !== 'string') return this.#find(from, to, options);
    let route = this.#routes.get(from, to);
    if (route === undefined) {
      route = this.#find(from, to, options);
      this.#routes.set(from, to, route);
    }
    return route;
  }

  nextHop(from: RouteEnd, to: RouteEnd, options?: RouteOptions): Hop {
    this.#checkIdle();
    if (options !== undefined || typeof from !== 'string') return firstHop(this.#find(from, to, options));
    let hop = this.#hops.get(from, to);
    if (hop === undefined) {
      hop = Object.freeze(firstHop(this.#find(from, to, options)));
      this.#hops.set(from, to, hop);
    }
    return hop;
  }

  isOpen(id: string): boolean {
    return !this.#graph.gate(id).closed;
  }

  open(id: string): void {
    this.#change(id, true);
  }

  close(id: string): void {
    this.#change(id, false);
  }

  invalidate(scene: string): void {
    this.#checkIdle();
    this.#walks.invalidate(this.#graph.node(scene));
    this.#revise();
    this.#router.invalidated();
    this.#bus.emit('invalidated', { scene });
  }

  save(): SavedSceneGraph {
    return writeSave(this.#graph);
  }

  restore(saved: SavedSceneGraph): SceneGraphRestoreResult {
    this.#checkIdle();
    const closed = readSave(saved);
    const { gates } = this.#graph;
    this.#revise();
    for (const gate of gates.values()) {
      if (gate.closed !== closed.has(gate.id)) this.#toggle(gate);
    }
    return { unknownDoors: [...closed].filter((id) => !gates.has(id)) };
  }

  dispose(): void {
    this.#checkIdle();
    this.#stopWatching?.();
    this.#bus.dispose();
    this.#walks.clear();
    this.#forgetRoutes();
  }

  #find(from: RouteEnd, to: RouteEnd, options: RouteOptions | undefined): Route {
    if (this.#router.full) this.#forgetRoutes();
    return this.#router.route(from, to, options);
  }

  #change(id: string, open: boolean): void {
    this.#checkIdle();
    const gate = this.#graph.gate(id);
    if (gate.closed !== open) return;
    this.#revise();
    this.#toggle(gate);
    this.#bus.emit(open ? 'opened' : 'closed', { door: id });
  }

  #toggle(gate: Gate): void {
    gate.closed = !gate.closed;
    if (gate.closed) gate.closedAt = this.#graph.revision;
    else this.#router.opened(gate);
  }

  /** The tables only repeat what the router said at this revision; it keeps the routes that still hold. */
  #revise(): void {
    this.#graph.revision++;
    this.#routes.clear();
    this.#hops.clear();
  }

  #forgetRoutes(): void {
    this.#router = new Router(this.#graph, this.#walks);
    this.#routes.clear();
    this.#hops.clear();
  }

  #checkIdle(): void {
    if (this.#walks.busy)
      throw new Error('walk must not route on or change its own map. Do that after route() has returned.');
  }
}

function firstHop(route: Route): Hop {
  if (route.status === 'unreachable') return { status: 'unreachable' };
  if (route.doors.length === 0) return { status: 'arrived' };
  return { status: 'next', scene: route.doors[0].to, door: route.doors[0] };
}

/**
 * Creates a map of scenes joined by doors, all of them open.
 *
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createSceneGraph<const Scene extends string>(
  options: SceneGraphOptions<Scene>,
): SceneGraph<Scene> {
  if (!isObject(options)) throw mustBe("A map's options", '{ scenes, doors }', options);
  return new CachingSceneGraph(options as unknown as SceneGraphOptions) as unknown as SceneGraph<Scene>;
}
