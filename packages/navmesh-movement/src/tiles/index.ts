export type { Pixel, PixelSpace, PixelSpaceOptions } from '../api/pixels';
export type {
  OutlineMeshSource,
  SavedTileMap,
  Tile,
  TileChange,
  TileContent,
  TileMap,
  TileMapOptions,
  TilePath,
  TilePathOptions,
  TileSight,
  TileSightOptions,
  TileWalkOptions,
} from '../api/tiles';
export { createOutlineMesh } from './outline-mesh';
export { createPixelSpace } from './pixels';
export { createTileSight } from './sight';
export { createTileMap } from './tile-map';
export { createTileWalk } from './walk';
