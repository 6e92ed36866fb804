// A navmesh as paths to draw.
import type { MeshEditor, NavMesh, Shape } from '@tickwork/navmesh-movement';
import { Subscriptions } from '../watching/subscriptions';
import { type Bounds, fill, grow, NO_BOUNDS, type Pen, stroke, trace } from './map-view';

const AREA_COLORS = ['#7a6a4a', '#3f6f8c', '#6a5a8c', '#4a7a6a'];
/** The edges of more polygons than this would be a blur. */
const MOST_OUTLINED = 1500;
/** A mesh that keeps changing is traced again after this many times what it last took, which keeps that to 2% of the time. */
const PATIENCE = 50;

export interface Ground {
  readonly id: number;
  readonly bounds: Bounds;
  readonly polygonCount: number;
  readonly polygons: Path2D;
  readonly walls: Path2D;
  readonly links: Path2D;
  readonly obstacles: Path2D;
  readonly areas: Map<string, Path2D>;
  readonly gates: Map<string, Path2D>;
  /** In milliseconds: when it may be traced again. */
  readonly freshUntil: number;
}

let traceCount = 0;

function traceShape(path: Path2D, shape: Shape): void {
  if ('points' in shape) trace(path, shape.points);
  else if ('radius' in shape) {
    path.moveTo(shape.centre.x + shape.radius, shape.centre.z);
    path.arc(shape.centre.x, shape.centre.z, shape.radius, 0, 2 * Math.PI);
  } else {
    const { centre, size, heading = 0 } = shape;
    const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
    const corner = (across: number, along: number): { x: number; z: number } => {
      const [x, z] = [(across * size.x) / 2, (along * size.z) / 2];
      return { x: centre.x + x * cos + z * sin, z: centre.z - x * sin + z * cos };
    };
    trace(path, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)]);
  }
}

function traceGround(mesh: NavMesh, editors: readonly MeshEditor[]): Ground {
  const began = performance.now();
  const [polygons, walls, links, obstacles] = Array.from({ length: 4 }, () => new Path2D());
  const [areas, gates] = [new Map<string, Path2D>(), new Map<string, Path2D>()];
  const pathIn = (paths: Map<string, Path2D>, name: string): Path2D =>
    paths.get(name) ?? (paths.set(name, new Path2D()).get(name) as Path2D);
  let bounds = NO_BOUNDS;
  const all = mesh.polygons();
  for (const { corners, walls: isWall, area, gate, gates: own = gate === undefined ? [] : [gate] } of all) {
    // `closePath` takes longer the longer the path is.
    const ring = [...corners, corners[0]];
    trace(polygons, ring);
    if (area !== undefined) trace(pathIn(areas, area), ring);
    for (const name of own) trace(pathIn(gates, name), ring);
    corners.forEach((corner, i) => {
      bounds = grow(bounds, corner);
      if (isWall[i]) trace(walls, [corner, ring[i + 1]]);
    });
  }
  for (const { from, to } of mesh.links) trace(links, [from, to]);
  for (const editor of editors.filter(({ meshes }) => meshes.includes(mesh)))
    for (const edit of editor.names.map((name) => editor.get(name)))
      if (edit?.kind === 'obstacle') for (const shape of edit.shapes) traceShape(obstacles, shape);
  const freshUntil = began + PATIENCE * (performance.now() - began);
  return {
    id: traceCount++,
    bounds,
    polygonCount: all.length,
    polygons,
    walls,
    links,
    obstacles,
    areas,
    gates,
    freshUntil,
  };
}

/** The traces of the meshes that are showing. */
export class Grounds {
  readonly #traced = new Map<NavMesh, Ground>();
  readonly #changed = new Set<NavMesh>();
  readonly #meshes = new Subscriptions<NavMesh>((mesh) => {
    const end = mesh.events.on('changed', () => this.#changed.add(mesh));
    return () => {
      end();
      this.#traced.delete(mesh);
      this.#changed.delete(mesh);
    };
  });

  /** Says which those are. */
  keep(meshes: readonly NavMesh[]): void {
    this.#meshes.follow(meshes);
  }

  of(mesh: NavMesh, editors: readonly MeshEditor[] = []): Ground {
    const known = this.#traced.get(mesh);
    if (known && !(this.#changed.has(mesh) && performance.now() >= known.freshUntil)) return known;
    const ground = traceGround(mesh, editors);
    this.#traced.set(mesh, ground);
    this.#changed.delete(mesh);
    return ground;
  }
}

/** Differs whenever the gates look different. */
export const gatesKey = (mesh: NavMesh): string => mesh.gates.map((gate) => +mesh.isOpen(gate)).join('');

export function drawGround(pen: Pen, ground: Ground, mesh: NavMesh, isPlain = false): void {
  fill(pen, '#38573f', ground.polygons);
  for (const [i, path] of [...ground.areas.values()].entries())
    fill(pen, AREA_COLORS[i % AREA_COLORS.length], path);
  for (const [gate, path] of ground.gates)
    if (mesh.gates.includes(gate)) fill(pen, mesh.isOpen(gate) ? '#6fe0b070' : '#e8504f', path);
  if (!isPlain && ground.polygonCount <= MOST_OUTLINED) stroke(pen, '#ffffff12', 1, ground.polygons);
  stroke(pen, isPlain ? '#5d9668' : '#8fb897', 1.5, ground.walls);
  fill(pen, '#b39a78', ground.obstacles);
  stroke(pen, '#c9a4ff', 2, ground.links, 4);
}
