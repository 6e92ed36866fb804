import type { EventBusView } from '@tickwork/event-bus';
import type { Vec3 } from './geometry';
import type { Link, MeshReport, SavedNavMesh, SavedNavMeshState } from './mesh-source';

/** What to do about closed gates: find a way round them, or plan through them, to walk up and wait there. */
export type GatePolicy = 'avoid' | 'wait';

/** What sets one walker apart from others on the same mesh. */
export interface WalkerOptions {
  /** Its own costs by area, above 0, in place of the mesh's. `Infinity` forbids an area, but one who stands in it may leave. */
  costs: Readonly<Record<string, number>>;
  /** The gates that it may pass while they are closed. */
  keys: readonly string[];
}

/** Options of a mesh's queries. */
export interface QueryOptions extends Partial<WalkerOptions> {
  /** How far, in metres, a point may be from the mesh and still be snapped to it. Default 2. */
  within?: number;
  /** Default `avoid`. A query that starts inside a closed gate may always leave it. */
  closedGates?: GatePolicy;
}

/** Options of {@link NavMesh.findPath}. */
export interface PathOptions extends QueryOptions {
  /**
   * Adds points, so that every segment but a link stays within 0.1 m of the ground. A step gets one at its foot and one at its
   * top. The way and its length stay the same. Default false.
   */
  followGround?: boolean;
}

/** Options of {@link NavMesh.pointsNear}. */
export interface PointsOptions extends QueryOptions {
  /** In metres: the side of the grid's squares. At least 0.01, and a hundredth of the radius. Default 1. */
  spacing?: number;
}

/** A way across a mesh. {@link NavMesh.findPath} gives one with its cost. */
export interface Path {
  /**
   * - `complete`: it ends at the goal.
   * - `partial`: the goal cannot be reached, and it ends at the reachable point nearest to it.
   * - `off-mesh`: the start or the goal is farther from the mesh than `within`. There are no points.
   */
  status: 'complete' | 'partial' | 'off-mesh';
  /** Both ends, and every turn between them. Only `followGround` adds points for the ground's rise and fall. */
  points: Vec3[];
  /** Its horizontal length in metres. A link counts for its own {@link Link.length}. */
  length: number;
  /** The links that it takes, in order. */
  links: {
    /** The link's name. */
    name: string;
    /** It leads from this entry of `points` to the next. */
    index: number;
  }[];
  /** The closed gates that it leads through, in order. Only the policy `wait` gives any. */
  closedGates: string[];
}

/** The result of {@link NavMesh.findPath}. */
export interface FoundPath extends Path {
  /** Its length with each metre weighted by its area's cost, plus the links' costs. A border counts as its cheaper side. */
  cost: number;
}

/** The result of {@link NavMesh.raycast}. */
export type RayResult =
  | {
      /** The start is farther from the mesh than `within`. */
      status: 'off-mesh';
    }
  | {
      /** Whether the whole way is walkable, or a wall or closed gate ends it. */
      status: 'clear' | 'hit';
      /** Where the walk ends, on the ground. */
      point: Vec3;
      /** The horizontal metres to `point`. */
      distance: number;
      /** On a hit, the level unit vector that points away from the wall. */
      normal?: Vec3;
      /** The closed gate that was hit. */
      gate?: string;
    };

/** One polygon of a mesh, for drawing and tools. */
export interface NavPolygon {
  /** Its corners, on the ground. */
  corners: Vec3[];
  /** Whether the edge from each corner to the next is a wall. */
  walls: boolean[];
  /** The gate that it belongs to. */
  gate?: string;
  /** Only where gates or their clearances overlap: all that it belongs to. Each of them closes it. */
  gates?: string[];
  /** The area that it belongs to. */
  area?: string;
}

/** What a mesh reports. */
export interface NavMeshEvents {
  /** An editor has changed it, and queries see that already.  */
  changed: {
    /** The least corner of a box that holds all the ground, and the ends of all links, that the edit touched. */
    min: Vec3;
    /** Its greatest corner. */
    max: Vec3;
  };
  /** Gates have opened or closed, or areas have new costs. */
  switched: {
    /** Those gates. */
    gates: string[];
    /** Those areas. */
    areas: string[];
  };
}

/** The walkable surface of a level. Lengths are horizontal, and every result is a fresh value. */
export interface NavMesh {
  /** Its events. */
  readonly events: EventBusView<NavMeshEvents>;
  /** What became of the source. */
  readonly report: MeshReport;
  /** The names of the gates. */
  readonly gates: readonly string[];
  /** The names of the areas. */
  readonly areas: readonly string[];
  /** The links, with their ends on the mesh. One that an obstacle covers is left out. */
  readonly links: readonly Link[];
  /** The nearest point of the mesh, on the nearest floor, or `undefined` if there is none within reach. Gates do not matter. */
  nearest(point: Vec3, options?: Pick<QueryOptions, 'within'>): Vec3 | undefined;
  /**
   * If an editor's obstacle covers the ground under a point: where an agent that stood there would come out. That is the nearest
   * ground on its own side of all walls, closed gates and other obstacles; or the covered ground itself, if all its island is
   * covered. Otherwise `undefined`.
   */
  wayOut(point: Vec3): Vec3 | undefined;
  /** Finds the cheapest path as seen from above, links included. Where areas differ in cost, it finds one that is near the cheapest. */
  findPath(from: Vec3, to: Vec3, options?: PathOptions): FoundPath;
  /** Whether {@link NavMesh.findPath} would be `complete`. It runs no search. */
  isReachable(from: Vec3, to: Vec3, options?: PathOptions): boolean;
  /** Walks the mesh in a straight line, as seen from above, and says how far that gets. The height of `to` is ignored. */
  raycast(from: Vec3, to: Vec3, options?: QueryOptions): RayResult;
  /**
   * A point that lies within `radius` of `centre`, and can be walked to from there without leaving that circle or taking a link.
   *
   * @param radius - In horizontal metres. `Infinity` draws from all that can be walked to.
   * @param random - Gives numbers from 0 to below 1.
   */
  randomPointNear(
    centre: Vec3,
    radius: number,
    random: () => number,
    options?: QueryOptions,
  ): Vec3 | undefined;
  /**
   * Points spread evenly over the ground that {@link NavMesh.randomPointNear} draws from, the nearest as seen from above first: places
   * to choose from, as for cover. Each square of a grid gives its ground nearest to its middle, once for each floor, so a narrow passage
   * has points too. The grid is fixed to the world, so they stay put as the centre moves. There are none if the centre is off the mesh.
   *
   * @param radius - In horizontal metres, up to 100 times the spacing.
   * @example
   * {@includeCode ../../examples/points.ts}
   */
  pointsNear(centre: Vec3, radius: number, options?: PointsOptions): Vec3[];
  /** Builds distance tables that make searches faster. It changes no path, and gates and edits need no new call. */
  precompute(): void;
  /** Closes a gate, for all queries and crowds. */
  close(gate: string): void;
  /** Opens a gate. */
  open(gate: string): void;
  /** Whether a gate is open. */
  isOpen(gate: string): boolean;
  /** Sets the factor, above 0, by which a metre in an area counts. */
  setCost(area: string, cost: number): void;
  /** The factor by which a metre in an area counts. */
  costOf(area: string): number;
  /** The polygons, for drawing and tools. */
  polygons(): NavPolygon[];
  /** The whole mesh, with its gates and costs as they stand, and without what an editor has set. */
  save(): SavedNavMesh;
  /** Only the gates and costs, which is all that a saved game needs. */
  saveState(): SavedNavMeshState;
  /**
   * Sets the gates and costs from a save.
   *
   * @throws Before anything changes, if the save is damaged, foreign or newer, or names an unknown gate or area.
   */
  restoreState(saved: SavedNavMeshState): void;
}
