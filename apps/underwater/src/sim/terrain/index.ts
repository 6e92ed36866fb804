export { type BridgeEnd, type BrushName, type Dab, type TerrainCommand, terrainCommand } from './commands';
export {
  BEDROCK,
  CELL,
  CHUNK,
  CHUNK_CELLS,
  splitsFromOrigin,
  TERRAIN_LIMITS,
  TILE,
  TILE_CELLS,
} from './grid';
export type { Ground, Tile } from './heightfield';
export { LANDMARKS } from './landmarks';
export type { TerrainSave } from './save';
export {
  type Bounds,
  createTerrain,
  type ReadonlyTerrain,
  type Terrain,
  type TerrainResult,
} from './terrain';
export { type AddedTile, canAddTile } from './tiles';
