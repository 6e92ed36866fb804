// The points at which a cheapest path may turn: corners of walls, gates and areas, the ends of links, and points spread along
// the borders between areas (the Steiner points of Lanthier, Maheshwari and Sack, 1997).
import type { Surface } from '../../mesh/surface';
import { lengthOf, ON_LINE, type Spot } from '../../mesh/topology';
import { type Border, findBorders, spreadAlong } from './borders';
import { isNearEdge } from './edges';
import type { Outlined } from './outline';

/** A corner where only walls meet. */
export const WALL = 0;
/** A corner of a gate or an area, or a point of a border, between all of whose sides one can walk. */
export const JUNCTION = 1;
/** One side of a corner at which closed gates or forbidden areas could part the others. */
const WEDGE = 2;
/** Where a passage starts. The next stop is where it ends. */
export const ENTRY = 3;
/** Where a passage ends. */
export const EXIT = 4;

/** The nodes of the graph that paths with costs are searched in. They depend on no cost, and on no gate's state. */
export class Stops {
  readonly surface: Surface;
  /** All polygons and edges here are the outline's. */
  readonly outline: Outlined;
  /** By polygon. A zone is a number that is the same wherever a metre costs the same. */
  readonly areaOf: Int32Array;
  readonly gateOf: Int32Array;
  readonly zoneOf: Int32Array;
  /** The first stops, as points of the surface. The two ends of passage `p` are the stops `2p` and `2p + 1`. */
  readonly linkEnds: readonly Spot[];
  /** By stop. */
  readonly x: number[] = [];
  readonly z: number[] = [];
  readonly kind: number[] = [];
  readonly polygon: number[] = [];
  /** By stop: the sides of borders that start at it, end at it or pass through it. */
  readonly borders: Border[][] = [];
  /** By stop, four numbers: the unit vectors along the two walls that a path must turn round there, or zeros. */
  readonly walls: number[] = [];
  /** By polygon: the stops on it. */
  readonly on: number[][];
  /** By edge: the side of a border that it is part of. */
  readonly borderOf: (Border | undefined)[];
  /** In metres: the widest gap between two stops of a border. */
  widestGap = 0;
  /** From this stop on, they lie between the ends of borders. */
  readonly firstSpread: number;

  /** Without `hasZones` it serves only walkers to whom all areas cost the same. */
  constructor(surface: Surface, outline: Outlined, hasZones: boolean) {
    const { topology, origins } = outline;
    this.surface = surface;
    this.outline = outline;
    this.areaOf = origins.map((origin) => surface.areaOf[origin]);
    this.gateOf = origins.map((origin) => surface.gateOf[origin]);
    this.zoneOf = hasZones ? this.areaOf : new Int32Array(topology.count);
    this.linkEnds = surface.passages.flatMap(({ from, to }) => [from, to]);
    this.on = Array.from({ length: topology.count }, () => []);
    this.borderOf = Array.from(topology.next, () => undefined);
    for (const [i, end] of this.linkEnds.entries()) this.#addLinkEnd(end, i % 2 ? EXIT : ENTRY);
    const stopAt = new Int32Array(topology.next.length).fill(-1);
    for (const fan of this.#findFans()) this.#addCorner(fan, stopAt);
    this.firstSpread = this.count;
    for (const sides of findBorders(topology, this.zoneOf, stopAt)) this.#addBorder(sides, stopAt);
  }

  get count(): number {
    return this.x.length;
  }

  /** Whether two polygons lie in the same area and the same gate. */
  areAlike(a: number, b: number): boolean {
    return this.areaOf[a] === this.areaOf[b] && this.gateOf[a] === this.gateOf[b];
  }

  #add(x: number, z: number, kind: number, polygons: readonly number[]): number {
    const stop = this.x.push(x) - 1;
    this.z.push(z);
    this.kind.push(kind);
    this.polygon.push(polygons[0]);
    this.borders.push([]);
    this.walls.push(0, 0, 0, 0);
    for (const polygon of polygons) this.on[polygon].push(stop);
    return stop;
  }

  /** An end on a border can be walked to from both sides. */
  #addLinkEnd(end: Spot, kind: number): void {
    const { topology } = this.outline;
    const polygon = this.outline.locate(end);
    const polygons = new Set([polygon]);
    for (let edge = topology.start[polygon]; edge < topology.start[polygon + 1]; edge++)
      if (topology.neighbour[edge] >= 0 && isNearEdge(topology, edge, end, ON_LINE))
        polygons.add(topology.neighbour[edge]);
    this.#add(end.x, end.z, kind, [...polygons]);
  }

  /** The corners round each vertex, in order. A fan at a wall ends with the corner whose edge is that wall. */
  #findFans(): number[][] {
    const { vertex, next, twin, juts } = this.outline.topology;
    const first = new Int32Array(juts.length).fill(-1);
    for (let corner = 0; corner < next.length; corner++)
      if (twin[corner] < 0 || first[vertex[next[corner]]] < 0) first[vertex[next[corner]]] = next[corner];
    return Array.from(first, (corner) => {
      const fan = [corner];
      for (let c = corner; twin[c] >= 0 && next[twin[c]] !== corner; c = next[twin[c]])
        fan.push(next[twin[c]]);
      return fan;
    });
  }

  #addCorner(fan: number[], stopAt: Int32Array): void {
    const { x, z, polygon, twin, neighbour, vertex, juts } = this.outline.topology;
    const atWall = twin[fan[fan.length - 1]] < 0;
    const cuts = fan.filter((c) => neighbour[c] >= 0 && !this.areAlike(polygon[c], neighbour[c]));
    if (cuts.length === 0) {
      if (!juts[vertex[fan[0]]]) return;
      const stop = this.#add(
        x[fan[0]],
        z[fan[0]],
        WALL,
        fan.map((corner) => polygon[corner]),
      );
      for (const corner of fan) stopAt[corner] = stop;
      this.#noteWalls(stop, fan);
      return;
    }
    if (cuts.length === 2 && !atWall && this.#isStraight(cuts[0], cuts[1])) return;

    // A ring of three sides, or a row of two, stays in one piece whichever of them are shut.
    const canPart = cuts.length > (atWall ? 1 : 3);
    const first = canPart && !atWall ? fan.indexOf(cuts[0]) + 1 : 0;
    const wedges: number[][] = [[]];
    for (const corner of [...fan.slice(first), ...fan.slice(0, first)]) {
      wedges[wedges.length - 1].push(corner);
      if (canPart && cuts.includes(corner)) wedges.push([]);
    }
    for (const wedge of wedges.filter(({ length }) => length > 0)) {
      const stop = this.#add(
        x[fan[0]],
        z[fan[0]],
        canPart ? WEDGE : JUNCTION,
        wedge.map((corner) => polygon[corner]),
      );
      for (const corner of wedge) stopAt[corner] = stop;
    }
  }

  /** Whether two edges that leave one vertex make a straight line. */
  #isStraight(a: number, b: number): boolean {
    const { x, z, next } = this.outline.topology;
    const [ax, az, bx, bz] = [x[next[a]] - x[a], z[next[a]] - z[a], x[next[b]] - x[a], z[next[b]] - z[a]];
    return (
      ax * bx + az * bz < 0 && Math.abs(ax * bz - az * bx) <= (ON_LINE / 10) * lengthOf(ax - bx, az - bz)
    );
  }

  #noteWalls(stop: number, fan: number[]): void {
    const { x, z, next } = this.outline.topology;
    let before = fan[0];
    while (next[before] !== fan[0]) before = next[before];
    const { walls } = this;
    const at = 4 * stop;
    // Round the post of a winding stair the fan spans a whole turn or more, and a path may leave in any direction.
    let isPastHalf = false;
    let windsOn = false;
    for (let i = -1; i < fan.length; i++) {
      const corner = i < 0 ? before : next[fan[i]];
      const dx = x[corner] - this.x[stop];
      const dz = z[corner] - this.z[stop];
      const slot = i < 0 ? at : at + 2;
      walls[slot] = dx / lengthOf(dx, dz);
      walls[slot + 1] = dz / lengthOf(dx, dz);
      const isLeft = walls[at] * walls[slot + 1] - walls[at + 1] * walls[slot] > 0;
      windsOn ||= isPastHalf && !isLeft;
      isPastHalf ||= isLeft;
    }
    if (windsOn || !isPastHalf) walls.fill(0, at, at + 4);
  }

  #addBorder(sides: [Border, Border], stopAt: Int32Array): void {
    const { next, polygon, neighbour } = this.outline.topology;
    const [ahead] = sides;
    const spread = spreadAlong(this.outline.topology, ahead, this.linkEnds).map(({ x, z, edge }) =>
      this.#add(x, z, JUNCTION, [polygon[edge], neighbour[edge]]),
    );
    for (const side of sides) {
      const { edges, stops, along } = side;
      for (const edge of edges) this.borderOf[edge] = side;
      const between = side === ahead ? spread : [...spread].reverse();
      stops.push(stopAt[edges[0]], ...between, stopAt[next[edges[edges.length - 1]]]);
      for (const stop of stops) {
        this.borders[stop].push(side);
        const distance = (this.x[stop] - side.x) * side.dx + (this.z[stop] - side.z) * side.dz;
        this.widestGap = Math.max(this.widestGap, distance - (along.at(-1) ?? 0));
        along.push(distance);
      }
    }
  }
}
