export { type BrushName, type Dab, type TerrainCommand, terrainCommand } from './commands';
export {
  BEDROCK,
  CELL,
  CHUNK,
  CHUNK_CELLS,
  splitsFromOrigin,
  TERRAIN_LIMITS,
  TILE,
} from './grid';
export type { Ground, Tile } from './heightfield';
export { LANDMARKS } from './landmarks';
export type { TerrainSave } from './save';
export {
  createTerrain,
  type ReadonlyTerrain,
  type Terrain,
} from './terrain';
export { canAddTile } from './tiles';
