// Room for a mesh's polygons and vertices, in the flat arrays that searches read. A slot keeps its number of corners for good, and
// waits for the next polygon with as many. The source's polygons and vertices keep their own slots, in use or not.
import type { Surface } from '../../mesh/surface';
import type { Topology } from '../../mesh/topology';

/** The room that a mesh gets at first, beyond its own polygons: as a share of those, and at least. */
const SPARE_SHARE = 0.25;
const LEAST_SPARE = 256;
const CORNERS_PER_POLYGON = 6;

function widen<List extends Int32Array | Float64Array | Uint8Array>(
  list: List,
  size: number,
  filler = 0,
): List {
  const wider = new (list.constructor as new (size: number) => List)(size);
  wider.fill(filler).set(list);
  return wider;
}

/** Hands out the slots of one surface, and replaces its arrays by longer ones when they are full. */
export class Slots {
  /** The polygons before any edit. */
  readonly source: Topology;
  /** By polygon: 1 while it is part of the mesh, and the version of the mesh in which it last left. */
  isLive: Uint8Array;
  leftAt: Float64Array = new Float64Array(0);
  /** By polygon: see search/dead-ends.ts. A piece that is no dead end leads to its source polygon, which no search enters. */
  waysOut: Int32Array;
  /** By corner: the source's vertex that it is at, or -1. */
  sourceVertex: Int32Array;
  /** By vertex: how many corners it has, and a source polygon that holds it. */
  uses: Int32Array;
  homeOf: Int32Array = new Int32Array(0);
  /** The number of polygons in use. */
  liveCount: number;
  /** Set when the arrays have been replaced, so that all who hold them must be made anew. */
  hasGrown = false;
  readonly #surface: Surface;
  #polygonCount: number;
  #vertexCount: number;
  /** By number of corners. */
  readonly #freePolygons: number[][] = [];
  readonly #freeVertices: number[] = [];

  constructor(surface: Surface, waysOut: Int32Array) {
    const { topology } = surface;
    this.#surface = surface;
    this.source = topology;
    this.waysOut = waysOut;
    this.liveCount = this.#polygonCount = topology.count;
    this.#vertexCount = topology.juts.length;
    this.isLive = new Uint8Array(topology.count).fill(1);
    this.sourceVertex = topology.vertex;
    this.uses = new Int32Array(topology.juts.length);
    for (const vertex of topology.vertex) this.uses[vertex]++;
    this.#grow(Math.ceil(LEAST_SPARE + SPARE_SHARE * topology.count));
  }

  /** Makes room for so many more polygons at once. */
  reserve(count: number): void {
    const lacking = count - (this.isLive.length - this.liveCount);
    if (lacking > 0) this.#grow(lacking);
  }

  takePolygon(corners: number): number {
    const free = this.#freePolygons[corners]?.pop();
    if (free !== undefined) return free;
    const polygon = this.#polygonCount++;
    const first = this.#surface.topology.start[polygon];
    if (polygon === this.isLive.length || first + corners > this.sourceVertex.length) this.#double(corners);
    const { start, next, polygon: owner } = this.#surface.topology;
    start[polygon + 1] = first + corners;
    for (let i = 0; i < corners; i++) {
      next[first + i] = first + ((i + 1) % corners);
      owner[first + i] = polygon;
    }
    return polygon;
  }

  freePolygon(polygon: number): void {
    const { start } = this.#surface.topology;
    const corners = start[polygon + 1] - start[polygon];
    this.#surface.gateOf[polygon] = this.#surface.areaOf[polygon] = -1;
    this.#freePolygons[corners] ??= [];
    this.#freePolygons[corners].push(polygon);
  }

  /** The source's own vertex if that is given and free, or else a new one. */
  takeVertex(own: number): number {
    if (own >= 0 && this.uses[own] === 0) return own;
    if (this.#freeVertices.length === 0 && this.#vertexCount === this.uses.length) this.#double(0);
    return this.#freeVertices.pop() ?? this.#vertexCount++;
  }

  /** Takes a corner from its vertex. */
  release(corner: number): void {
    const { vertex } = this.#surface.topology;
    const old = vertex[corner];
    vertex[corner] = -1;
    if (old >= 0 && --this.uses[old] === 0 && old >= this.source.juts.length) this.#freeVertices.push(old);
  }

  #double(least: number): void {
    this.#grow(Math.max(this.isLive.length - this.source.count, least));
  }

  #grow(extra: number): void {
    const surface = this.#surface;
    const old = surface.topology;
    const count = old.count + extra;
    const corners = old.next.length + CORNERS_PER_POLYGON * extra;
    const vertices = old.juts.length + 2 * extra;
    surface.topology = {
      count,
      start: widen(old.start, count + 1),
      x: widen(old.x, corners),
      y: old.y,
      z: widen(old.z, corners),
      next: widen(old.next, corners),
      polygon: widen(old.polygon, corners),
      twin: widen(old.twin, corners, -1),
      neighbour: widen(old.neighbour, corners, -1),
      vertex: widen(old.vertex, corners, -1),
      juts: widen(old.juts, vertices),
      island: old.island,
    };
    for (const name of ['gateOf', 'areaOf', 'originOf', 'firstPassage'] as const)
      surface[name] = widen(surface[name], count, -1);
    this.isLive = widen(this.isLive, count);
    this.leftAt = widen(this.leftAt, count);
    this.waysOut = widen(this.waysOut, count, -1);
    this.sourceVertex = widen(this.sourceVertex, corners, -1);
    this.uses = widen(this.uses, vertices);
    this.homeOf = widen(this.homeOf, vertices);
    this.hasGrown = true;
  }
}
