import { createPixelSpace, createTileMap, type TileMap } from '@tickwork/navmesh-movement/tiles';
import type { Tilemaps } from 'phaser';
import type { Level } from './sim';

// #region space
/** A tile is 64 pixels and one metre. */
export const space = createPixelSpace({ pixelsPerMetre: 64 });
// #endregion space

/** Reads what the rules need from the map that Phaser has loaded. */
export function readLevel(map: Tilemaps.Tilemap): Level {
  // #region tiles
  // Copies, since the scene changes the layer as walls come and go.
  const [walls, ground] = ['walls', 'ground'].map(
    (name) => map.getLayer(name)?.data.map((row) => row.map((tile) => ({ ...tile.properties }))) ?? [],
  );
  const createTiles = (): TileMap =>
    createTileMap({
      width: map.width,
      height: map.height,
      agentRadius: 0.3,
      blocked: (column, row) => walls[row][column].collides === true,
      area: (column, row) => ground[row][column].area,
      costs: { road: 0.5 },
    });
  // #endregion tiles
  // #region places
  const objects = map.getObjectLayer('places')?.objects ?? [];
  const places = Object.fromEntries(objects.map(({ name, x = 0, y = 0 }) => [name, space.toPoint({ x, y })]));
  const { x = 0, y = 0, polygon = [] } = objects.find(({ name }) => name === 'patrol') ?? {};
  const patrol = polygon.map((corner) => space.toPoint({ x: x + corner.x, y: y + corner.y }));
  // #endregion places
  return { createTiles, walls, places, patrol };
}
