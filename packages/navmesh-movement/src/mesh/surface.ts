import type { Vec3 } from '../api/geometry';
import type { Link } from '../api/mesh-source';
import type { Edits } from './edits';
import type { Ground } from './ground';
import { PolygonGrid } from './polygon-grid';
import { polygonHeight } from './polygon-math';
import { type RegionGraph, Regions } from './regions';
import type { Sides } from './sides';
import type { Spot, Topology } from './topology';

const NO_GATES: readonly number[] = [];
/** In metres. */
const LEAN = 1e-7;

/** One direction of an off-mesh link. */
export interface Passage {
  readonly name: string;
  readonly from: Spot;
  readonly to: Spot;
  /** The horizontal distance between its ends. */
  readonly span: number;
  /** The metres that it counts for: by default its span, and 0 for a teleporter. */
  readonly length: number;
  /** The metres that a walker covers to cross it: the link's own `length`, or else the distance between its ends in 3D. */
  readonly travel: number;
  /** All that taking it costs, `length` included. */
  readonly cost: number;
  /** The set of the gate that closes it, or -1. */
  readonly gate: number;
}

/** Finds the nearest point of a mesh; see {@link Surface.locate}. */
export interface Locator {
  locate(point: Vec3, within: number, out: Spot): number;
}

/** A mesh as searches and crowds see it. Only an editor replaces its fields. */
export class Surface {
  topology: Topology;
  readonly ground: Ground | undefined;
  gateNames: readonly string[] = [];
  areaNames: readonly string[] = [];
  /** The sets of gates that polygons lie in: first each of the source's alone, at its own index, and then overlaps and doors. */
  readonly gateSets: number[][] = [];
  /** By set: the gates whose doors fill its polygons. The rest of a gate is the clearance round its door. */
  readonly doorsOf: number[][] = [];
  /** By polygon: an index into `gateSets`, or -1. */
  gateOf: Int32Array;
  /** By polygon: an index into the names, or -1. */
  areaOf: Int32Array;
  /** By polygon: the one that an editor cut it from, or else itself. That one keeps its corners, and gives the heights. */
  originOf: Int32Array;
  /** By gate. */
  closed: boolean[] = [];
  /** By area: its cost now, and the one that it was made with. */
  costs: number[] = [];
  firstCosts: readonly number[] = [];
  links: readonly Link[] = [];
  passages: Passage[] = [];
  /** The passages that start in a polygon, as linked lists: by polygon the first, by passage the next, or -1. */
  firstPassage: Int32Array;
  nextPassage: number[] = [];
  /** Rises when a gate, a cost or a polygon changes. It is not saved. */
  revision = 0;
  /** The number of edges of the polygons in use. */
  edgeCount: number;
  /** Of the polygons before any edit. */
  readonly grid: PolygonGrid;
  locator: Locator;
  /** Made by the first crowd. */
  sides: Sides | undefined = undefined;
  edits: Edits | undefined = undefined;
  /** By polygon: its height if it is level and is its own ground, and otherwise NaN. */
  readonly #levels: Float64Array;
  #regions: RegionGraph | undefined;

  constructor(topology: Topology, ground: Ground | undefined) {
    this.topology = topology;
    this.ground = ground;
    this.gateOf = new Int32Array(topology.count).fill(-1);
    this.areaOf = new Int32Array(topology.count).fill(-1);
    this.originOf = this.areaOf.map((_, polygon) => polygon);
    this.firstPassage = new Int32Array(topology.count).fill(-1);
    this.edgeCount = topology.next.length;
    this.#levels = new Float64Array(topology.count).fill(Number.NaN);
    for (let polygon = 0; polygon < topology.count && !ground; polygon++) {
      const heights = topology.y.subarray(topology.start[polygon], topology.start[polygon + 1]);
      if (heights.every((y) => y === heights[0])) this.#levels[polygon] = heights[0];
    }
    this.locator = this.grid = new PolygonGrid(this);
  }

  /** Found on first use, when the gates, areas and links are all in place. */
  get regions(): RegionGraph {
    this.#regions ??= new Regions(this);
    return this.#regions;
  }

  set regions(regions: RegionGraph) {
    this.#regions = regions;
  }

  /** The gates that a polygon lies in. */
  gatesOf(polygon: number): readonly number[] {
    return this.gateOf[polygon] < 0 ? NO_GATES : this.gateSets[this.gateOf[polygon]];
  }

  /** Whether a polygon is in a closed gate, other than those to which a walker has `keys`. */
  isClosed(polygon: number, keys?: ReadonlySet<number>): boolean {
    const gates = this.gatesOf(polygon);
    for (let i = 0; i < gates.length; i++) if (this.closed[gates[i]] && !keys?.has(gates[i])) return true;
    return false;
  }

  /** 1 for a polygon in a closed gate, 2 if that is in its door, and otherwise 0. */
  depthInClosed(polygon: number, keys?: ReadonlySet<number>): number {
    if (!this.isClosed(polygon, keys)) return 0;
    const doors = this.doorsOf[this.gateOf[polygon]];
    for (let i = 0; i < doors.length; i++) if (this.closed[doors[i]] && !keys?.has(doors[i])) return 2;
    return 1;
  }

  /** The height of the ground at a point of a polygon. */
  heightAt(polygon: number, x: number, z: number): number {
    const origin = this.originOf[polygon];
    if (!Number.isNaN(this.#levels[origin])) return this.#levels[origin];
    const height = this.ground === undefined ? Number.NaN : this.ground.heightAt(origin, x, z);
    return Number.isNaN(height) ? polygonHeight(this.topology, origin, x, z) : height;
  }

  /** Whether a polygon's ground is at one height all over. */
  isLevel(polygon: number): boolean {
    const origin = this.originOf[polygon];
    return this.ground ? this.ground.isLevel(origin) : !Number.isNaN(this.#levels[origin]);
  }

  /** An order of polygons for settling ties. Their numbers will not do, since those depend on the history of edits. */
  precedes(a: number, b: number): boolean {
    const { start, x, z } = this.topology;
    const p = start[a];
    const q = start[b];
    const order = this.originOf[a] - this.originOf[b] || x[p] - x[q] || z[p] - z[q];
    return (order || x[p + 1] - x[q + 1] || z[p + 1] - z[q + 1]) < 0;
  }

  /** Puts the nearest point of the mesh into `out`, and returns its distance, or Infinity if there is none `within`. */
  locate(point: Vec3, within: number, out: Spot): number {
    return this.locator.locate(point, within, out);
  }

  /** The middle of a blocked tile is as near to its far side, which may be a long way round. So such a goal leans toward its walker. */
  lean(goal: Vec3, walker: Vec3): Vec3 {
    if (this.edits?.underlay?.blocks(goal.x, goal.z) !== true) return goal;
    return {
      x: goal.x + (walker.x < goal.x ? -LEAN : LEAN),
      y: goal.y,
      z: goal.z + (walker.z < goal.z ? -LEAN : LEAN),
    };
  }

  addPassage(passage: Passage): void {
    this.nextPassage.push(this.firstPassage[passage.from.polygon]);
    this.firstPassage[passage.from.polygon] = this.passages.push(passage) - 1;
  }
}
