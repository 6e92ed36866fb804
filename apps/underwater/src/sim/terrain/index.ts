export { DOWNWIND } from './brushes/erosion/wind';
export { type Footprint, rimOf } from './brushes/shapes';
export { takeSample } from './brushes/stamp';
export {
  type BrushName,
  type Dab,
  type Sample,
  type Shape,
  type TerrainCommand,
  terrainCommand,
  type Wind,
} from './commands';
export {
  BEDROCK,
  CELL,
  CHUNK,
  CHUNK_CELLS,
  FULL_TINT,
  splitsFromOrigin,
  TERRAIN_LIMITS,
  TILE,
} from './grid';
export type { Colouring, Ground, Tile } from './heightfield';
export { LANDMARKS } from './landmarks';
export {
  createTerrain,
  type ReadonlyTerrain,
  type Terrain,
} from './terrain';
export { canAddTile } from './tiles';
