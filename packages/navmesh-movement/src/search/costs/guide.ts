// The estimates that guide a search of the graph. That search is exact, so they change its time and never its result.
import type { Access } from '../../mesh/access';
import { Spot } from '../../mesh/topology';
import type { Approach } from './approach';
import { savingsFor } from './bargains';
import { Beacons } from './beacons';
import { Flood } from './flood';
import type { Graph } from './graph';

/** How many tables of area costs have their beacons kept. */
const COST_TABLES = 8;
/** In stops: the least by which a search advances the beacons. */
const LEAST_ADVANCE = 32;

/** Gives the least that the way from a stop to the goal can cost. */
export class Guide {
  /** The result of {@link estimate}. */
  bound = 0.5;
  readonly #graph: Graph;
  /** The one that was used last comes first. */
  readonly #beacons: Beacons[] = [];
  /** The last goal, its walker's stamp, and the work of all searches for the two since either changed. */
  readonly #to = new Spot();
  #stamp = -1;
  #work = 0;
  /** The costs to that goal. They are measured once its searches have taken as long as that does, as when a crowd is sent there. */
  readonly #flood: Flood;
  #isFlooded = false;
  /** The least that a metre of walking costs, and that a way to the goal costs if it takes a link that is cheaper than that. */
  #leastFactor = 0.5;
  #byShortcut = 0.5;
  /** See {@link savingsFor}. Where there are links it is Infinity. */
  #savings = 0.5;
  #savingsAt = -1;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#flood = new Flood(graph);
  }

  /** Measures the beacons for a walker's costs now, on the island with the most stops, as far as `work` stops allow. */
  precompute(access: Access, work: number): void {
    const { polygon, outline } = this.#graph.stops;
    const { island } = outline.topology;
    const sizes = new Int32Array(island.length);
    let seed = 0;
    for (const [stop, each] of polygon.entries())
      if (++sizes[island[each]] > sizes[island[polygon[seed]]]) seed = stop;
    if (this.#graph.isWhole && polygon.length > 0) this.#beaconsFor(access).advance(work, seed);
  }

  /** Sets the goal, and makes `goal` hold its ways. */
  aim(nearStart: number, to: Spot, goal: Approach, access: Access): void {
    const last = this.#to;
    if (access.stamp !== this.#stamp || to.x !== last.x || to.z !== last.z || to.polygon !== last.polygon) {
      last.copy(to);
      this.#stamp = access.stamp;
      this.#work = 0;
      this.#isFlooded = false;
    }
    if (this.#isFlooded) return;
    this.#isFlooded = this.#graph.isWhole && this.#work > this.#graph.stops.count;
    if (this.#isFlooded) goal.limit = Infinity;
    goal.find(to, access);
    if (this.#isFlooded) this.#floodFrom(goal, access);
    else {
      this.#beaconsFor(access).aim(nearStart, goal);
      this.#priceStraightLines(access);
    }
  }

  /** Sets {@link bound} for a stop. */
  estimate(stop: number): void {
    if (this.#isFlooded) {
      this.bound = this.#flood.costs[stop];
      return;
    }
    const beacons = this.#beacons[0];
    const dx = this.#graph.stops.x[stop] - this.#to.x;
    const dz = this.#graph.stops.z[stop] - this.#to.z;
    beacons.estimate(stop);
    const distance = Math.sqrt(dx * dx + dz * dz);
    const direct = Math.min(
      Math.max(this.#leastFactor * distance, distance - this.#savings),
      this.#byShortcut,
    );
    this.bound = Math.max(direct, beacons.bound);
  }

  /** After a search that settled `work` stops: goes on with the beacons that are missing. */
  learn(work: number, nearStart: number): void {
    this.#work += work;
    if (!this.#isFlooded) this.#beacons[0].learn(Math.max(work, LEAST_ADVANCE), nearStart);
  }

  #floodFrom(goal: Approach, access: Access): void {
    const flood = this.#flood;
    flood.priceFor(access);
    flood.costs.fill(Infinity);
    for (let i = 0; i < goal.count; i++) {
      flood.heap.key = goal.cost[goal.list[i]];
      flood.offer(goal.list[i]);
    }
    while (flood.heap.size > 0) flood.step();
  }

  #priceStraightLines(access: Access): void {
    const { passages } = access.surface;
    const { x, z } = this.#to;
    const least = access.leastCost;
    this.#leastFactor = least;
    this.#byShortcut = Infinity;
    if (access.stamp !== this.#savingsAt) this.#savings = passages.length > 0 ? Infinity : savingsFor(access);
    this.#savingsAt = access.stamp;
    for (let i = 0; i < passages.length; i++) {
      const { cost, span, to: end } = passages[i];
      if (cost >= least * span) continue;
      const onward = Math.sqrt((x - end.x) * (x - end.x) + (z - end.z) * (z - end.z));
      this.#byShortcut = Math.min(this.#byShortcut, cost + least * onward);
    }
  }

  #beaconsFor(access: Access): Beacons {
    const all = this.#beacons;
    let at = 0;
    while (at < all.length && !all[at].isFor(access)) at++;
    if (at === COST_TABLES) all[--at].reset(access);
    else if (at === all.length) all.push(new Beacons(this.#graph).reset(access));
    const found = all[at];
    for (; at > 0; at--) all[at] = all[at - 1];
    all[0] = found;
    return found;
  }
}
