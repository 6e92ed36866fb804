import { between, type GroundPoint } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { TERRAIN_LIMITS } from './grid';
import type { AddedTile } from './tiles';

/** The brushes that need only a place, a size and a strength. */
const PLAIN_BRUSHES = [
  'raise',
  'smooth',
  'terrace',
  'noise',
  'contrast',
  'sharpen',
  'flattenSlopes',
  'erosion',
  'holes',
  'stamp',
  'pinch',
  'twist',
] as const;

/** One end of a bridge. */
export interface BridgeEnd extends GroundPoint {
  y: number;
}

/** One touch of a brush. Dabs up to the next `endStroke` are undone together. */
export type Dab = {
  type: 'dab';
  x: number;
  z: number;
  /** From 5 to 60 m. No ground changes beyond it. */
  radius: number;
  /** From 0 to 1. */
  strength: number;
  /** Lowers, fills holes, stamps or twists the other way, or spreads instead of pinching. Other brushes ignore it. */
  invert?: boolean;
} & (
  | { brush: (typeof PLAIN_BRUSHES)[number] }
  | { brush: 'setHeight'; height: number }
  | { brush: 'clone'; from: GroundPoint }
  | { brush: 'smudge'; from: GroundPoint }
  | { brush: 'bridge'; from: BridgeEnd; to: BridgeEnd }
);

/** The name of one of the sixteen brushes. */
export type BrushName = Dab['brush'];

/** A change to the terrain, as plain JSON. */
export type TerrainCommand =
  Dab | { type: 'endStroke' | 'undo' | 'redo' } | ({ type: 'addTile' } & AddedTile);

const { lowest, highest, minRadius, maxRadius, tilesOut } = TERRAIN_LIMITS;
const FARTHEST = 10_000;
const height = between(lowest, highest);
const point = { x: between(-FARTHEST, FARTHEST), z: between(-FARTHEST, FARTHEST) };
const end = v.object({ ...point, y: height });
const tileIndex = v.pipe(between(-tilesOut, tilesOut), v.integer());
const tile = { x: tileIndex, z: tileIndex, mode: v.picklist(['mirror', 'clamp']) };
const dab = {
  type: v.literal('dab'),
  ...point,
  radius: between(minRadius, maxRadius),
  strength: between(0, 1),
  invert: v.optional(v.boolean()),
};

/** Checks an {@link AddedTile}. */
export const addedTile: v.GenericSchema<AddedTile> = v.object(tile);

/** Checks a {@link TerrainCommand}. One that passes never throws when it is applied. */
export const terrainCommand: v.GenericSchema<TerrainCommand> = v.variant('type', [
  v.variant('brush', [
    v.object({ ...dab, brush: v.picklist(PLAIN_BRUSHES) }),
    v.object({ ...dab, brush: v.literal('setHeight'), height }),
    v.object({ ...dab, brush: v.literal('clone'), from: v.object(point) }),
    v.object({ ...dab, brush: v.literal('smudge'), from: v.object(point) }),
    v.object({ ...dab, brush: v.literal('bridge'), from: end, to: end }),
  ]),
  v.object({ type: v.picklist(['endStroke', 'undo', 'redo']) }),
  v.object({ type: v.literal('addTile'), ...tile }),
]);
