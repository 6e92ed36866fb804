// A shape as one mesh sees it: grown for that mesh's agents, with the range of floors that it touches.
import type { MeshEdit, Shape } from '../../api/editor';
import type { Box } from '../../mesh/polygon-math';
import { footprintOf, heightsOf } from './footprint';
import { boxOf, CORNER, type Ring } from './ring';

/** In metres: a floor that only touches the top of a shape, or an agent's head its bottom, is clear of it. */
const TOUCH = 0.002;
/** As a share of an agent's height: how far above a floor an area may hover, and still mark it. */
const AREA_REACH = 0.25;

/** The agents that a mesh is for. */
export interface AgentSize {
  readonly radius: number;
  readonly height: number;
}

/**
 * One ring of an edit. A gate has two for each shape, if it grows: its door, and that with its clearance. A `line` is an underlay's.
 * Its ring leads there and back, and covers nothing.
 */
export interface Part {
  readonly name: string;
  readonly kind: 'obstacle' | 'gate' | 'door' | 'area' | 'line';
  readonly ring: Ring;
  readonly box: Box;
  /** What it was grown from. */
  readonly shape: Shape | undefined;
  /** It touches ground that lies between these heights. */
  readonly low: number;
  readonly high: number;
  /** While it is set: the source polygons that it touches. */
  readonly polygons: number[];
}

/** The parts of an edit, in the order of {@link compareParts}, and each only once. */
export function partsOf(edit: MeshEdit | undefined, { radius, height }: AgentSize): Part[] {
  if (edit === undefined || edit.kind === 'link') return [];
  const parts: Part[] = [];
  for (const shape of edit.shapes) {
    const [bottom, top] = heightsOf(shape);
    const low = bottom - height * (edit.kind === 'area' ? AREA_REACH : 1) + TOUCH;
    const high = Math.max(top - TOUCH, (bottom + 3 * top) / 4);
    const add = (kind: Part['kind'], margin: number): void => {
      const ring = footprintOf(shape, margin);
      parts.push({ name: edit.name, kind, ring, box: boxOf(ring), shape, low, high, polygons: [] });
    };
    add(edit.kind, edit.kind === 'area' ? 0 : radius);
    if (edit.kind === 'gate' && radius > 0) add('door', 0);
  }
  if (parts.length < 2) return parts;
  return parts.sort(compareParts).filter((part, i) => i === 0 || compareParts(parts[i - 1], part) !== 0);
}

const NOWHERE: Box = { minX: 0, minZ: 0, maxX: 0, maxZ: 0 };

/** A line that lies within one source polygon. A map has very many, so they share the list that names it, and have no box. */
export function lineOf(ring: Ring, polygons: number[]): Part {
  return { name: '', kind: 'line', ring, box: NOWHERE, shape: undefined, low: 0, high: 0, polygons };
}

/** The ring of a part without its clearance. */
export function coreOf({ shape }: Part): Ring {
  return shape ? footprintOf(shape, 0) : [];
}

/** An order that depends only on what the parts are. It is 0 for two that are alike. */
export function compareParts(a: Part, b: Part): number {
  if (a.name !== b.name) return a.name < b.name ? -1 : 1;
  if (a.kind !== b.kind) return a.kind < b.kind ? -1 : 1;
  let order = a.ring.length - b.ring.length;
  for (let at = 0; order === 0 && at < a.ring.length; at += CORNER)
    order = a.ring[at] - b.ring[at] || a.ring[at + 1] - b.ring[at + 1];
  return order || a.low - b.low || a.high - b.high;
}
