import type { NavMesh } from '@tickwork/navmesh-movement';
import type { NpcWorld } from '@tickwork/npc-schedule';
import type { SceneGraph } from '@tickwork/scene-routing';
import type { ComponentChildren } from 'preact';
import type { Marker, WatchOptions } from '../api';
import { colorOf } from '../ui/format';
import { isKind } from '../watching/kinds';
import type { Census } from './census';
import { Dots } from './dots';
import { drawGround, Grounds, gatesKey } from './ground';
import {
  type Bounds,
  circle,
  fill,
  grow,
  MapView,
  NO_BOUNDS,
  type Pen,
  type Point,
  stroke,
  trace,
  write,
} from './map-view';
import { boundsOf, layOut, type Plot, placed } from './scene-layout';

const NPC_COLORS = ['#ffb81f', '#7cc7ee', '#ff8fab', '#6fe0b0', '#c9a4ff', '#ff9d5c', '#d5e86a', '#8fa8ff'];
/** More NPCs than this are dots with no letter. */
const MOST_LETTERED = 60;
/** In metres: the room around the doors and places of a scene that has no ground. */
const PADDING = 3;

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, z: a.z + b.z });

/** All scenes side by side, with their doors and everyone in them. */
export class SceneMap {
  readonly #options: WatchOptions;
  readonly #view: MapView;
  readonly #grounds = new Grounds();
  readonly #dots = new Dots();
  #layout: { id: number; of: object; plots: Map<string, Plot>; bounds: Bounds } | undefined;
  #layoutCount = 0;
  #census: Census | undefined;

  constructor(options: WatchOptions, pick: (npc: string) => void) {
    this.#options = options;
    this.#view = new MapView('Where everyone is', (point, reach) => {
      const npc = this.#nearest(point, reach);
      if (npc !== undefined) pick(npc);
    });
  }

  colorOf(npc: string, index: number): string {
    return colorOf(this.#options.colors, npc) ?? NPC_COLORS[index % NPC_COLORS.length];
  }

  draw(graph: SceneGraph, world: NpcWorld | undefined, census: Census, pickedAt: number): ComponentChildren {
    const picked: string | undefined = census.npcs[pickedAt];
    const meshes = this.#meshesOf(graph);
    this.#grounds.keep([...meshes.values()]);
    if (this.#layout?.of !== (world ?? graph)) {
      const plots = layOut(this.#extentsOf(graph, world, meshes), graph.doors);
      this.#layout = { id: this.#layoutCount++, of: world ?? graph, plots, bounds: boundsOf(plots.values()) };
    }
    this.#census = census;
    const view = this.#view;
    view.frame(this.#layout.bounds);
    const looks = [...meshes.values()].map((mesh) => [this.#grounds.of(mesh).id, gatesKey(mesh)]);
    view.paintBack([this.#layout.id, graph.revision, looks], (pen) => this.#paintScenes(pen, graph, meshes));

    const pen = view.paintFront();
    const isMany = census.npcs.length > MOST_LETTERED;
    if (isMany) this.#paintDots(pen, census);
    if (world && picked !== undefined) {
      const { scene } = world.where(picked);
      pen.context.beginPath();
      trace(
        pen.context,
        world.motion(picked).points.map((point) => this.#at(scene, point)),
      );
      stroke(pen, '#fbfaf5', 2.5, undefined, 5);
    }
    if (!isMany)
      for (const [index, npc] of census.npcs.entries())
        if (npc !== picked) this.#paintNpc(pen, census, index, false);
    if (picked !== undefined) this.#paintNpc(pen, census, pickedAt, true);
    for (const marker of this.#options.markers?.() ?? []) this.#paintMarker(pen, marker);
    return view.node();
  }

  release(): void {
    this.#layout = undefined;
    this.#grounds.keep([]);
  }

  #meshesOf({ scenes }: SceneGraph): Map<string, NavMesh> {
    const meshes = new Map<string, NavMesh>();
    for (const scene of this.#options.ground ? scenes : []) {
      const ground = this.#options.ground?.(scene) as { mesh?: unknown } | undefined;
      const mesh = [ground, ground?.mesh].find((each) => isKind(each, 'mesh'));
      if (mesh) meshes.set(scene, mesh as NavMesh);
    }
    return meshes;
  }

  #extentsOf(
    { scenes, doors }: SceneGraph,
    world: NpcWorld | undefined,
    meshes: Map<string, NavMesh>,
  ): Map<string, Bounds> {
    const extents = new Map<string, Bounds>();
    const add = (scene: string, point: Point): unknown =>
      extents.set(scene, grow(extents.get(scene) ?? NO_BOUNDS, point, PADDING));
    for (const { from, fromAt, to, toAt } of doors) {
      add(from, fromAt);
      add(to, toAt);
    }
    for (const { scene, position } of Object.values(world?.places ?? {})) add(scene, position);
    for (const [scene, mesh] of meshes)
      if (mesh.report.polygons > 0) extents.set(scene, this.#grounds.of(mesh).bounds);
    return new Map(
      scenes.map((scene) => [scene, extents.get(scene) ?? grow(NO_BOUNDS, { x: 0, z: 0 }, PADDING)]),
    );
  }

  #at(scene: string | undefined, point: Point): Point {
    return plus(point, this.#layout?.plots.get(scene as string)?.offset ?? { x: Number.NaN, z: 0 });
  }

  #placeOf({ tallies, scenes, xs, zs }: Census, index: number): Point {
    return this.#at(tallies[scenes[index]]?.scene, { x: xs[index], z: zs[index] });
  }

  #paintScenes(pen: Pen, graph: SceneGraph, meshes: Map<string, NavMesh>): void {
    const { context, pixel } = pen;
    const plots = [...(this.#layout?.plots ?? [])];
    for (const [scene, plot] of plots) {
      const { left, top, right, bottom } = placed(plot);
      const mesh = meshes.get(scene);
      context.beginPath();
      context.roundRect(left, top, right - left, bottom - top, 4 * pixel);
      // What the ground leaves out is houses, trees and ponds.
      fill(pen, mesh ? '#75664f' : '#38573f');
      if (!mesh) continue;
      context.save();
      context.translate(plot.offset.x, plot.offset.z);
      drawGround(pen, this.#grounds.of(mesh), mesh, true);
      context.restore();
    }
    const isDense = graph.doors.length > 40;
    for (const isOpen of [true, false]) {
      context.beginPath();
      for (const { id, from, fromAt, to, toAt } of graph.doors)
        if (graph.isOpen(id) === isOpen) trace(context, [this.#at(from, fromAt), this.#at(to, toAt)]);
      stroke(pen, isOpen ? `#e6cf9a${isDense ? '30' : ''}` : '#e8504f', isDense && isOpen ? 1 : 6);
    }
    for (const [scene, plot] of plots) {
      const { left, top, right, bottom } = placed(plot);
      // In a small scene, it would lie under those who are there.
      const z = bottom - top < 60 * pixel ? top - 11 * pixel : bottom - 12 * pixel;
      if ((right - left) / pixel > Math.max(7 * Math.min(scene.length, 16), plots.length > 20 ? 70 : 0))
        write(pen, scene.slice(0, 24), { x: (left + right) / 2, z }, 17, '#e4efe0');
    }
  }

  #paintDots(pen: Pen, { tallies, scenes, statuses, xs, zs }: Census): void {
    const [dots, plots] = [this.#dots, this.#layout?.plots];
    const [walking, blocked, standing] = ['#7cc7ee', '#ff6b6b', '#d5d9e8'].map(Dots.pack);
    dots.begin(pen);
    const offsets = tallies.map(({ scene }) => plots?.get(scene)?.offset);
    for (let i = 0; i < xs.length; i++) {
      const offset = offsets[scenes[i]];
      const status = statuses[i];
      if (!offset || status === 'offstage') continue;
      dots.add(
        xs[i] + offset.x,
        zs[i] + offset.z,
        status === 'walking' ? walking : status === 'blocked' ? blocked : standing,
      );
    }
    dots.end(pen);
  }

  #paintNpc(pen: Pen, census: Census, index: number, isPicked: boolean): void {
    const [npc, status, point] = [census.npcs[index], census.statuses[index], this.#placeOf(census, index)];
    if (Number.isNaN(point.x)) return;
    pen.context.globalAlpha = status === 'offstage' ? 0.5 : 1;
    circle(pen, point, 12 * pen.pixel);
    fill(pen, this.colorOf(npc, index));
    if (status === 'blocked') stroke(pen, '#e8504f', 5);
    else if (isPicked) stroke(pen, '#fbfaf5', 3.5);
    write(pen, ([...npc][0] ?? '').toUpperCase(), point, 16, '#14182a');
    pen.context.globalAlpha = 1;
  }

  #paintMarker(pen: Pen, { scene, position, heading }: Marker): void {
    const { x, z } = this.#at(scene, position);
    const corner = (turn: number, radius: number): Point => ({
      x: x + Math.sin((heading ?? 0) + turn) * radius * pen.pixel,
      z: z + Math.cos((heading ?? 0) + turn) * radius * pen.pixel,
    });
    if (heading === undefined) circle(pen, { x, z }, 7 * pen.pixel);
    else {
      pen.context.beginPath();
      trace(pen.context, [
        corner(0, 15),
        corner(2.3, 15),
        corner(Math.PI, 5),
        corner(-2.3, 15),
        corner(0, 15),
      ]);
    }
    fill(pen, '#fbfaf5');
    stroke(pen, '#14182a', 2);
  }

  #nearest({ x, z }: Point, reach: number): string | undefined {
    const census = this.#census;
    let best: string | undefined;
    let least = reach;
    census?.npcs.forEach((npc, index) => {
      const point = this.#placeOf(census, index);
      const distance = Math.hypot(point.x - x, point.z - z);
      if (distance < least) [best, least] = [npc, distance];
    });
    return best;
  }
}
