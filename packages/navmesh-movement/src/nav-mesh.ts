import { createEventBus, type EventBus } from '@tickwork/event-bus';
import { checkNumber, checkPoint, refuse } from '@tickwork/internal';
import type { Vec3 } from './api/geometry';
import type { Link, MeshReport, NavMeshSource, SavedNavMesh, SavedNavMeshState } from './api/mesh-source';
import type {
  FoundPath,
  NavMesh,
  NavMeshEvents,
  NavPolygon,
  PathOptions,
  PointsOptions,
  QueryOptions,
  RayResult,
} from './api/nav-mesh';
import { assembleSurface, DEFAULT_WITHIN, type GroundMaker } from './assembly/assemble';
import { type BakedSource, readSource, type Source } from './assembly/read-source';
import { checkBoolean, checkFormat, checkList, checkPositive, indexOf } from './checks';
import { followGround } from './follow-ground';
import { Access } from './mesh/access';
import { createGround } from './mesh/ground';
import type { GroundData } from './mesh/ground-index';
import type { Surface } from './mesh/surface';
import { Spot } from './mesh/topology';
import { checkSpacing, spreadPoints } from './points-near';
import { readAccess } from './read-access';
import { describePolygons, describeRay, describeRoute, pointOf } from './results';
import { Planner } from './search/planner';

const MESH_FORMAT = 'tickwork/navmesh';
const STATE_FORMAT = 'tickwork/navmesh-state';

/** Version 1 of a saved mesh. */
interface MeshFile extends SavedNavMesh, Source {
  ground?: GroundData;
  state: SavedNavMeshState;
}

const copy = <T>(data: T): T => JSON.parse(JSON.stringify(data));

/** What crowds and editors need of a mesh. */
export interface Internals {
  readonly surface: Surface;
  readonly planner: Planner;
  readonly source: Source;
  readonly bus: EventBus<NavMeshEvents>;
}

/** The mesh that users hold. It checks their calls, and hands them to the surface and the planner. */
class Mesh implements NavMesh {
  readonly #bus = createEventBus<NavMeshEvents>();
  readonly events = this.#bus.view;
  readonly #report: MeshReport;
  readonly #source: Source;
  readonly #surface: Surface;
  readonly #planner: Planner;
  readonly #access: Access;
  /** The last walker with keys or costs of its own. Using it again keeps what the searches have worked out for it. */
  #lastOwn: Access | undefined;
  readonly #from = new Spot();
  readonly #to = new Spot();

  constructor(source: Source, ground?: GroundMaker, merges?: boolean) {
    const { surface, report } = assembleSurface(source, ground, merges);
    this.#report = report;
    this.#source = source;
    this.#surface = surface;
    this.#planner = new Planner(surface);
    this.#access = new Access(surface);
  }

  static internals(mesh: NavMesh): Internals {
    if (!(mesh instanceof Mesh))
      refuse('The mesh', "from createNavMesh, bakeNavMesh or loadNavMesh, or a tile map's mesh", mesh);
    return { surface: mesh.#surface, planner: mesh.#planner, source: mesh.#source, bus: mesh.#bus };
  }

  get report(): MeshReport {
    return this.#surface.edits?.report(this.#report) ?? this.#report;
  }

  get gates(): readonly string[] {
    return this.#surface.gateNames;
  }

  get areas(): readonly string[] {
    return this.#surface.areaNames;
  }

  get links(): readonly Link[] {
    return this.#surface.links;
  }

  nearest(point: Vec3, options?: QueryOptions): Vec3 | undefined {
    return this.#snap('The point', point, options, this.#from) ? pointOf(this.#from) : undefined;
  }

  wayOut(point: Vec3): Vec3 | undefined {
    checkPoint('The point', point);
    return this.#surface.edits?.wayOut(point, this.#access, this.#to) ? pointOf(this.#to) : undefined;
  }

  findPath(from: Vec3, to: Vec3, options?: PathOptions): FoundPath {
    const follows = checkBoolean('followGround', options?.followGround ?? false);
    if (!this.#snapEnds(from, to, options))
      return { status: 'off-mesh', points: [], length: 0, cost: 0, links: [], closedGates: [] };
    const walker = this.#walker(options);
    const route = this.#planner.plan(this.#from, this.#to, this.#passing(options, walker));
    const path = describeRoute(walker, route);
    return follows ? followGround(this.#surface, route, path) : path;
  }

  isReachable(from: Vec3, to: Vec3, options?: QueryOptions): boolean {
    if (!this.#snapEnds(from, to, options)) return false;
    return this.#planner.reach.connects(this.#from.polygon, this.#to.polygon, this.#passing(options));
  }

  raycast(from: Vec3, to: Vec3, options?: QueryOptions): RayResult {
    checkPoint('The end', to);
    if (!this.#snap('The start', from, options, this.#from)) return { status: 'off-mesh' };
    const access = this.#passing(options);
    const edge = this.#planner.walker.cast(this.#from, to.x, to.z, access, this.#to);
    return describeRay(access, this.#from, this.#to, edge);
  }

  randomPointNear(
    centre: Vec3,
    radius: number,
    random: () => number,
    options?: QueryOptions,
  ): Vec3 | undefined {
    checkNumber('The radius', radius, 0, Infinity);
    if (typeof random !== 'function') refuse('random', 'a function', random);
    if (!this.#snap('The centre', centre, options, this.#from)) return undefined;
    const draw = (): number => checkNumber("random's result", random(), 0, 1);
    // `random` may run queries of its own, so this one keeps its own spot.
    const spot = new Spot().copy(this.#from);
    const circle = { x: centre.x, z: centre.z, radius, boxes: [] };
    return this.#planner.walker.randomPoint(spot, circle, draw, this.#passing(options), spot)
      ? pointOf(spot)
      : undefined;
  }

  pointsNear(centre: Vec3, radius: number, options?: PointsOptions): Vec3[] {
    const spacing = checkSpacing(radius, options?.spacing ?? 1);
    if (!this.#snap('The centre', centre, options, this.#from)) return [];
    const circle = { x: centre.x, z: centre.z, radius, boxes: [] };
    const polygons = this.#planner.walker.polygonsIn(this.#from, circle, this.#passing(options));
    return spreadPoints(this.#surface, polygons, circle, spacing);
  }

  precompute(): void {
    if (this.#surface.edits) this.#surface.edits.precompute();
    else this.#planner.precompute(this.#access);
  }

  close(gate: string): void {
    this.#switch([[indexOf('gate', this.gates, gate), true]], []);
  }

  open(gate: string): void {
    this.#switch([[indexOf('gate', this.gates, gate), false]], []);
  }

  isOpen(gate: string): boolean {
    return !this.#surface.closed[indexOf('gate', this.gates, gate)];
  }

  setCost(area: string, cost: number): void {
    this.#switch(
      [],
      [[indexOf('area', this.areas, area), checkPositive(`The cost of area "${area}"`, cost)]],
    );
  }

  costOf(area: string): number {
    return this.#surface.costs[indexOf('area', this.areas, area)];
  }

  polygons(): NavPolygon[] {
    return describePolygons(this.#surface);
  }

  save(): SavedNavMesh {
    const source = this.#surface.edits?.underlay?.flatten() ?? this.#source;
    const { gates, areas, links } = source;
    const state = this.saveState();
    // An editor's gates and areas are not the mesh's own.
    state.closed = state.closed.filter(
      (name) => Object.hasOwn(gates, name) || links.some(({ gate }) => gate === name),
    );
    state.costs = state.costs.filter(([name]) => Object.hasOwn(areas, name));
    return copy<MeshFile>({
      format: MESH_FORMAT,
      version: 1,
      ...source,
      ground: this.#surface.ground?.data,
      state,
    });
  }

  saveState(): SavedNavMeshState {
    const closed = this.gates.filter((gate) => !this.isOpen(gate));
    return {
      format: STATE_FORMAT,
      version: 1,
      closed,
      costs: this.areas.map((area) => [area, this.costOf(area)]),
    };
  }

  restoreState(saved: SavedNavMeshState): void {
    checkFormat(saved, STATE_FORMAT);
    const closed = Array.from(checkList('The saved gates', saved.closed), (gate) =>
      indexOf('gate', this.gates, gate),
    );
    // An area that the save does not know gets the cost that it was made with.
    const costs = [...this.#surface.firstCosts];
    for (const entry of Array.from(checkList('The saved costs', saved.costs))) {
      costs[indexOf('area', this.areas, entry?.[0])] = checkPositive('A saved cost', entry[1]);
    }
    this.#switch(
      this.gates.map((_, gate) => [gate, closed.includes(gate)]),
      [...costs.entries()],
    );
  }

  /** Takes gates and areas by their places. Listeners come last. */
  #switch(closed: [number, boolean][], costs: [number, number][]): void {
    const surface = this.#surface;
    const set = <T>(values: T[], names: readonly string[], changes: [number, T][]): string[] =>
      changes
        .filter(([index, value]) => values[index] !== value)
        .map(([index, value]) => {
          values[index] = value;
          surface.revision++;
          return names[index];
        });
    const [gates, areas] = [set(surface.closed, this.gates, closed), set(surface.costs, this.areas, costs)];
    if (gates.length + areas.length > 0) this.#bus.emit('switched', { gates, areas });
  }

  #snap(what: string, point: Vec3, options: QueryOptions | undefined, out: Spot): boolean {
    checkPoint(what, point);
    return (
      this.#surface.locate(
        point,
        checkNumber('within', options?.within ?? DEFAULT_WITHIN, 0, Infinity),
        out,
      ) < Infinity
    );
  }

  #snapEnds(from: Vec3, to: Vec3, options: QueryOptions | undefined): boolean {
    const hasStart = this.#snap('The start', from, options, this.#from);
    if (!this.#snap('The goal', to, options, this.#to) || !hasStart) return false;
    if (this.#surface.edits?.underlay && (this.#to.x !== to.x || this.#to.z !== to.z))
      this.#surface.locate(this.#surface.lean(to, from), Infinity, this.#to);
    return true;
  }

  /** The access of a query's walker, who stands at `#from`. */
  #walker(options: QueryOptions | undefined): Access {
    if (options?.keys === undefined && options?.costs === undefined)
      return this.#access.from(this.#from.polygon);
    const own = readAccess(this.#surface, options);
    if (own.signature !== this.#lastOwn?.signature) this.#lastOwn = own;
    return this.#lastOwn.from(this.#from.polygon);
  }

  /** What a query may pass, by its policy on closed gates. */
  #passing(options: QueryOptions | undefined, walker = this.#walker(options)): Access {
    const policy = options?.closedGates ?? 'avoid';
    if (policy === 'wait') return walker.throughGates.from(this.#from.polygon);
    return policy === 'avoid' ? walker : refuse('closedGates', '"avoid" or "wait"', policy);
  }
}

/** A mesh's surface, unless it is a game's own stand-in for a mesh. */
export function surfaceOf(mesh: NavMesh): Surface | undefined {
  return mesh instanceof Mesh ? Mesh.internals(mesh).surface : undefined;
}

/** Throws unless the mesh is one of ours. */
export function internalsOf(mesh: NavMesh): Internals {
  return Mesh.internals(mesh);
}

/** Makes a mesh whose polygons are the source's own, in its order. */
export function buildUnmerged(source: Source): NavMesh {
  return new Mesh(source, undefined, false);
}

/** Makes a mesh, with a baker's true ground heights if there are any. */
export function buildNavMesh(source: BakedSource, ground?: GroundData): NavMesh {
  return new Mesh(
    readSource(source),
    ground === undefined ? undefined : (origins, count) => createGround(ground, origins, count),
  );
}

/**
 * Imports a ready navmesh, as Blender or another baker exports it. Unwelded vertices, slivers and T-junctions are joined up,
 * and {@link NavMesh.report} tells what could not be. Agents are points on it, so it should keep their radius from the walls.
 *
 * @throws If a number, index or polygon is malformed, naming it.
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createNavMesh(source: NavMeshSource): NavMesh {
  return new Mesh(readSource(source));
}

/**
 * Makes a mesh from the result of {@link NavMesh.save}. It needs no baker.
 *
 * @throws If the save is damaged, foreign or newer.
 * @example
 * {@includeCode ../examples/saving.ts}
 */
export function loadNavMesh(saved: SavedNavMesh): NavMesh {
  checkFormat(saved, MESH_FORMAT);
  const file = saved as MeshFile;
  for (const field of ['gates', 'areas', 'links', 'weld', 'weldHeight'] as const)
    if (file[field] === undefined) refuse(`The save's ${field}`, 'there', undefined);
  const mesh = buildNavMesh(file, file.ground === undefined ? undefined : copy(file.ground ?? {}));
  mesh.restoreState(file.state);
  return mesh;
}
