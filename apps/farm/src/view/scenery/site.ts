import type { Sketch, Triple } from '@tickwork/demo-kit';
import type { Box3, Vector3 } from 'three';
import type { Prop } from '../../sim/content/scenes';
import type { SeasonColors } from '../colors';
import type { LightPool } from '../materials';

/** A scene while it is being drawn. The sketches share one frame. */
export interface Site {
  solid: Sketch;
  /** What lies flat, and so casts no shadow. */
  ground: Sketch;
  /** Panes, which light up at night. */
  glass: Sketch;
  flames: Sketch;
  season: SeasonColors;
  random(): number;
  /** The bounds of whatever could hide the player. */
  screens: Box3[];
  pools: LightPool[];
  chimneys: Vector3[];
  lanterns: Vector3[];
}

/** Draws a prop about the origin, facing +Z. */
export type PropArt = (site: Site, prop: Prop) => void;

/** For what comes in pairs. */
export const SIDES = [-1, 1] as const;
/** A quarter turn. */
export const QUARTER: number = Math.PI / 2;

/** A random number from `low` to `high`. */
export const between = ({ random }: Site, low: number, high: number): number => low + random() * (high - low);

/** A random one of `options`. */
export const pick = <Option>({ random }: Site, options: readonly Option[]): Option =>
  options[Math.floor(random() * options.length)];

/** The middles of `count` equal parts of a length that is centred on 0. */
export const spread = (length: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => ((i + 0.5) / count - 0.5) * length);

/** Casts lamplight around a point of the present frame. */
export function shine(site: Site, at: Triple, radius: number, strength: number): void {
  const { x, z } = site.solid.locate(at);
  site.pools.push({ x, z, radius, strength });
}

/** A level oval that faces up. A `roundness` below 1 squares it off. */
export function oval([x, y, z]: Triple, width: number, depth: number, corners = 12, roundness = 1): Triple[] {
  const bend = (value: number): number => (Math.sign(value) * Math.abs(value) ** roundness) / 2;
  return spread(2 * Math.PI, corners).map((angle) => [
    x + bend(Math.sin(angle)) * width,
    y,
    z + bend(Math.cos(angle)) * depth,
  ]);
}
