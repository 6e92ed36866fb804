import type { Crossing } from '../api/doors';
import type { FoundRoute, Leg, Route, UnreachableRoute } from '../api/routes';
import type { Spot } from '../cache/spots';
import type { Trees } from '../cache/trees';
import { type Walks, weigh } from '../cache/walks';
import type { Access } from '../graph/access';
import type { Arc, Graph } from '../graph/graph';
import { findBlockers } from './blockers';
import { SceneSearch } from './scene-search';
import { WalkSearch } from './walk-search';

const MAX_REFUSALS = 16_384;

/** Picks the search that a pair of spots needs, and makes the route from its doors. */
export class Planner {
  readonly #graph: Graph;
  readonly #walks: Walks;
  readonly #byScenes: SceneSearch;
  readonly #byWalks: WalkSearch;
  /** A crowd behind one locked gate shares one explanation. */
  readonly #refusals = new Map<string, UnreachableRoute>();
  #refusalsAt = 0;

  constructor(graph: Graph, walks: Walks, trees: Trees) {
    this.#graph = graph;
    this.#walks = walks;
    this.#byScenes = new SceneSearch(graph);
    this.#byWalks = new WalkSearch(graph, walks, trees);
  }

  plan(start: Spot, goal: Spot, access: Access): Route {
    const direct = start.node === goal.node ? this.#walks.direct(start, goal) : null;
    if (!start.position && !goal.position) {
      const path = this.#byScenes.find(start.node, goal.node, access);
      if (!path) return this.#refuse(start, goal, access);
      // Only if a scene on the way cannot be walked through is the slower search needed.
      const route = this.#assemble(start, goal, path, direct);
      if (route) return route;
    }
    const path = this.#byWalks.find(start, goal, access, weigh(direct));
    return (path && this.#assemble(start, goal, path, direct)) ?? this.#refuse(start, goal, access);
  }

  #assemble(start: Spot, goal: Spot, path: Arc[], direct: Leg | null): FoundRoute | undefined {
    const walks = this.#walks;
    const count = path.length;
    const countWalks = start.position !== undefined || goal.position !== undefined;
    // Lists of the exact size, since a world keeps many thousands of routes.
    const scenes = new Array<string>(count + 1);
    const doors = new Array<Crossing>(count);
    const legs = new Array<Leg>(count + 1);
    let cost = 0;
    for (let i = 0; i <= count; i++) {
      let leg = direct;
      if (i < count) leg = i === 0 ? walks.toExit(start, path[0]) : walks.between(path[i - 1], path[i]);
      else if (i > 0) leg = walks.fromEntry(path[i - 1], goal);
      if (!leg) return undefined;
      scenes[i] = leg.scene;
      legs[i] = leg;
      if (countWalks) cost += leg.length;
      if (i < count) {
        doors[i] = path[i].crossing;
        cost += path[i].gate.cost;
      }
    }
    return Object.freeze({
      status: 'found',
      scenes: Object.freeze(scenes),
      doors: Object.freeze(doors),
      legs: Object.freeze(legs),
      cost,
    });
  }

  #refuse(start: Spot, goal: Spot, access: Access): UnreachableRoute {
    const walks = this.#walks;
    if (this.#refusalsAt !== this.#graph.revision || this.#refusals.size >= MAX_REFUSALS) {
      this.#refusals.clear();
      this.#refusalsAt = this.#graph.revision;
    }
    const exits = start.node.exits.filter((exit) => walks.straight || walks.toExit(start, exit));
    const entries = goal.node.entries.filter((entry) => walks.straight || walks.fromEntry(entry, goal));
    const key = `${access.id} ${exits.map(({ index }) => index)} ${entries.map(({ index }) => index)}`;
    let refusal = this.#refusals.get(key);
    if (!refusal) {
      const blockedBy = Object.freeze(findBlockers(this.#graph, walks, exits, entries, access));
      refusal = Object.freeze({ status: 'unreachable', blockedBy });
      this.#refusals.set(key, refusal);
    }
    return refusal;
  }
}
