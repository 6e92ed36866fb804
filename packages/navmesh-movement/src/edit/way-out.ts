// Where one who is built over comes out: at the nearest ground that it could have walked to, were it not for the shapes that cover
// it. So it stays on its own side of every wall, shut gate and other obstacle. Only if those hem it in does it pass some of them:
// first those of the same name, then those set in the same step, then those of their size, then any obstacle, and last a gate.
import type { Vec3 } from '../api/geometry';
import { DEFAULT_WITHIN } from '../assembly/assemble';
import type { Access } from '../mesh/access';
import type { Box } from '../mesh/polygon-math';
import type { Surface } from '../mesh/surface';
import { Spot, type Topology } from '../mesh/topology';
import type { Cell } from './cutting/cell';
import type { Cells } from './cutting/cells';
import type { PieceLocator } from './locator';
import { DEEP, depthAlong, depthIn, type Flat, linesTouch } from './shapes/crossing';
import type { Imprint } from './shapes/imprint';
import { areAlike, coresBeside, isSameBox, LARGEST_MASS, obstaclesOf, overlap, reachOf } from './shapes/mass';
import type { Part } from './shapes/part';
import { type Ring, SNAP } from './shapes/ring';
import type { Confines, Underlay } from './underlay';
import type { Names } from './upkeep/names';

const MOST_KNOWN = 16;

/** A walker who looks for a way out. */
interface Trapped {
  readonly from: Spot;
  readonly access: Access;
  /** Whether it may walk through a part. */
  passes(part: Part): boolean;
  /** What it may not walk through all the same. */
  readonly cores: readonly Ring[];
  /** On a mesh with an underlay. */
  readonly confines: Confines | undefined;
}

/** Finds ways out on one surface. */
export class WaysOut {
  readonly #surface: Surface;
  readonly #source: Topology;
  readonly #cells: Cells;
  readonly #names: Names;
  readonly #locator: PieceLocator;
  readonly #underlay: Underlay | undefined;
  /** The last answers of {@link ifCovered}, and the revision that they are for, since a whole crowd may be sent to one point. */
  readonly #known = new Map<string, Spot>();
  #knownAt = -1;

  constructor(
    surface: Surface,
    source: Topology,
    cells: Cells,
    names: Names,
    locator: PieceLocator,
    underlay: Underlay | undefined,
  ) {
    this.#surface = surface;
    this.#source = source;
    this.#cells = cells;
    this.#names = names;
    this.#locator = locator;
    this.#underlay = underlay;
  }

  /** Returns whether an obstacle covers the ground under a point. If so, `out` is where a walker comes out. */
  ifCovered(point: Vec3, access: Access, out: Spot): boolean {
    const ground = new Spot();
    if (this.#surface.grid.locate(point, DEFAULT_WITHIN, ground) === Infinity) return false;
    if (this.#locator.locate(ground, 2 * SNAP, out) < Infinity) return false;
    const { revision } = this.#surface;
    const known = this.#known;
    if (this.#knownAt !== revision || known.size > MOST_KNOWN) known.clear();
    this.#knownAt = revision;
    const key = `${ground.x} ${ground.y} ${ground.z} ${access.signature}`;
    let exit = known.get(key);
    if (!exit) {
      exit = new Spot();
      this.find(ground, access, exit);
      known.set(key, exit);
    }
    out.copy(exit);
    return true;
  }

  /** Puts into `out` the end of the shortest straight way out that is no longer than `within`, and returns whether there is one. */
  straight(point: Vec3, access: Access, within: number, out: Spot): boolean {
    const from = this.#groundUnder(point);
    const covering = this.#covering(from);
    const confines = this.#underlay?.confine(from, access, []);
    if (confines?.isInside) return false;
    const reach = Math.min(reachOf(covering, from) + (confines?.reach ?? 0), within);
    const walker = {
      from,
      access,
      passes: (part: Part) => covering.has(part),
      cores: coresBeside(covering, from),
      confines,
    };
    return walker.cores.length === obstaclesOf(covering).length && this.#goStraight(walker, reach, out);
  }

  /**
   * Puts into `out` where a walker comes out. If all the ground that the source joins to it is covered, it stays where it is, on a
   * polygon that is not in use.
   *
   * @param latest - The boxes of the parts that have been set since it last stood free, as far as they are known.
   */
  find(point: Vec3, access: Access, out: Spot, latest: readonly Box[] = []): void {
    const from = this.#groundUnder(point);
    const covering = this.#covering(from);
    const confines = this.#underlay?.confine(from, access, latest);
    const isNew = ({ box }: Part): boolean => latest.some((each) => isSameBox(each, box));
    const names = new Set(Array.from(covering, ({ name }) => name));
    const isKin = ({ name }: Part): boolean => names.has(name);
    const tiers: (((part: Part) => boolean) | undefined)[] = [
      undefined,
      (part) => isKin(part) && isNew(part),
      isKin,
      (part) => isKin(part) || isNew(part),
      (part) => isKin(part) || isNew(part) || [...covering].some((each) => areAlike(each, part)),
      () => true,
    ];
    let cores = coresBeside(covering, from);
    const isInside = cores.length < obstaclesOf(covering).length;
    let tried = -1;
    for (const alsoPasses of tiers) {
      const passes = (part: Part): boolean =>
        covering.has(part) || (part.kind === 'obstacle' && alsoPasses?.(part) === true);
      const mass = alsoPasses ? this.#massOf(covering, passes) : covering;
      if (mass.size === tried && tried < LARGEST_MASS && !(isInside && cores.length > 0)) continue;
      // One who is inside a tile has to pass those beside it too.
      if (alsoPasses && isInside) cores = [];
      tried = mass.size;
      const [walker, reach] = [
        { from, access, passes, cores, confines },
        reachOf(mass, from) + (confines?.reach ?? 0),
      ];
      if (this.#goStraight(walker, reach, out) || this.#goRound(walker, reach, out)) return;
    }
    const anywhere = { from, access, passes: ({ kind }: Part) => kind === 'obstacle', cores: [], confines };
    if (cores.length > 0 && this.#goRound(anywhere, Infinity, out)) return;
    // All of an underlay's floor is joined.
    const joined = confines ? undefined : this.#spread(from.polygon, access, () => true);
    access.from(from.polygon);
    const accepts = ({ polygon }: Spot): boolean =>
      joined?.has(this.#surface.originOf[polygon]) !== false && !access.shuts(polygon);
    if (this.#locator.locate(from, Infinity, out, { access, accepts }) === Infinity) out.copy(from);
  }

  #groundUnder(point: Vec3): Spot {
    const ground = new Spot();
    this.#surface.grid.locate(point, Infinity, ground);
    return ground;
  }

  /** The parts that a spot is inside. An obstacle that it only touches is a wall to it, unless nothing else covers it. */
  #covering(from: Spot): Set<Part> {
    const near = this.#imprintsNear(from.polygon, from, from);
    const depths = near.map(({ whole }) => depthIn([whole], from.x, from.z));
    const isSunk = near.some(({ part }, i) => part.kind === 'obstacle' && depths[i] === 4);
    const covers = ({ part }: Imprint, i: number): boolean =>
      depths[i] === 4 || (depths[i] > 0 && part.kind === 'obstacle' && !isSunk);
    return new Set(near.filter(covers).map(({ part }) => part));
  }

  /** Some parts, and those that pass a test and may join on to them. */
  #massOf(first: ReadonlySet<Part>, passes: (part: Part) => boolean): Set<Part> {
    const mass = new Set(first);
    for (const { box, polygons } of mass) {
      if (mass.size >= LARGEST_MASS) break;
      const least = { x: box.minX - DEEP, z: box.minZ - DEEP };
      const most = { x: box.maxX + DEEP, z: box.maxZ + DEEP };
      for (const polygon of this.#withNeighbours(polygons))
        for (const { part } of this.#imprintsNear(polygon, least, most))
          if (overlap(part.box, box) && passes(part)) mass.add(part);
    }
    return mass;
  }

  #withNeighbours(polygons: readonly number[]): Set<number> {
    const { start, neighbour } = this.#source;
    const all = new Set(
      polygons.flatMap((each) => [each, ...neighbour.subarray(start[each], start[each + 1])]),
    );
    all.delete(-1);
    return all;
  }

  /** @param mayBend - Whether it may bend round an underlay's walls. */
  #goStraight(walker: Trapped, reach: number, out: Spot, mayBend = false): boolean {
    const { from, access, confines } = walker;
    const accepts = (to: Spot): boolean => {
      if (confines && !(mayBend ? confines.allowsRound(to, reach) : confines.allowsStraight(to)))
        return false;
      const passed = this.#spread(from.polygon, access, (a, b) => linesTouch(from, to, a, b));
      return this.#isOpen(walker, passed, to);
    };
    return this.#locator.locate(from, reach, out, { access, accepts }) < Infinity;
  }

  /** For where the level's own walls bend. It keeps to the polygons that the parts which it passes lead into. */
  #goRound(walker: Trapped, reach: number, out: Spot): boolean {
    const { from, access, passes, confines } = walker;
    if (confines) return this.#goStraight(walker, reach, out, true);
    const isPassed = (part: Part): boolean => part.kind === 'obstacle' && passes(part);
    const passed = this.#spread(
      from.polygon,
      access,
      (a, b, polygon) => depthAlong(this.#ringsNear([polygon], a, b, isPassed), a, b) > 0,
    );
    const accepts = (to: Spot): boolean => this.#isOpen(walker, passed, to);
    return this.#locator.locate(from, reach, out, { access, accepts }) < Infinity;
  }

  /** Whether a spot is on one of some source polygons, and nothing on them bars the straight line to it. */
  #isOpen({ from, access, passes, cores }: Trapped, polygons: ReadonlySet<number>, to: Spot): boolean {
    if (!polygons.has(this.#surface.originOf[to.polygon])) return false;
    const rings = this.#ringsNear(polygons, from, to, (part) => !passes(part) && this.#bars(part, access));
    return depthAlong([...rings, ...cores], from, to) < 4;
  }

  /** The source polygons that can be walked to from one, by edges whose ends pass a test. */
  #spread(
    first: number,
    access: Access,
    passes: (a: Flat, b: Flat, polygon: number) => boolean,
  ): Set<number> {
    const { start, neighbour, next, x, z } = this.#source;
    const reached = new Set([first]);
    access.from(first);
    for (const polygon of reached) {
      for (let edge = start[polygon]; edge < start[polygon + 1]; edge++) {
        const beyond = neighbour[edge];
        if (beyond < 0 || reached.has(beyond) || this.#shuts(beyond, first, access)) continue;
        if (passes({ x: x[edge], z: z[edge] }, { x: x[next[edge]], z: z[next[edge]] }, polygon))
          reached.add(beyond);
      }
    }
    return reached;
  }

  #ringsNear(polygons: Iterable<number>, a: Flat, b: Flat, isWanted: (part: Part) => boolean): Ring[] {
    const box = {
      minX: Math.min(a.x, b.x),
      minZ: Math.min(a.z, b.z),
      maxX: Math.max(a.x, b.x),
      maxZ: Math.max(a.z, b.z),
    };
    const rings = new Set<Ring>();
    for (const polygon of polygons)
      for (const { part, whole } of this.#imprintsNear(polygon, a, b))
        if (overlap(part.box, box) && isWanted(part)) rings.add(whole);
    return [...rings];
  }

  /** A source polygon that is not in use has no region, so one's own area is told by its number. */
  #shuts(polygon: number, own: number, access: Access): boolean {
    const { gateOf, areaOf } = this.#surface;
    return (
      access.bars(gateOf[polygon]) ||
      (areaOf[polygon] !== areaOf[own] && access.costs.get(areaOf[polygon]) === Infinity)
    );
  }

  #bars({ kind, name }: Part, { keys, costs }: Access): boolean {
    if (kind === 'obstacle') return true;
    if (kind === 'area') return costs.get(this.#names.areas.numberOf(name)) === Infinity;
    const gate = this.#names.gates.numberOf(name);
    return this.#surface.closed[gate] && !keys.has(gate);
  }

  /** The imprints on those cells of a source polygon that meet the box about two points. */
  #imprintsNear(polygon: number, a: Flat, b: Flat): Imprint[] {
    const found: Imprint[] = [];
    const open = [this.#cells.roots[polygon]];
    for (const cell of open) {
      if (!cell || cell.minX > Math.max(a.x, b.x) || cell.maxX < Math.min(a.x, b.x)) continue;
      if (cell.minZ > Math.max(a.z, b.z) || cell.maxZ < Math.min(a.z, b.z)) continue;
      if (cell.isLeaf) found.push(...cell.sorted().filter(({ part }) => part.kind !== 'line'));
      else open.push(...(cell.halves as Cell[]));
    }
    return found;
  }
}
