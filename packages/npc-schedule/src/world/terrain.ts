import { TERRAIN, type Terrain } from '@tickwork/internal';
import type { SceneGraph } from '@tickwork/scene-routing';

/** The terrain of a map whose `walk` comes from `createMeshWalk` or `createTileWalk`. */
export function terrainOf({ walk }: SceneGraph): Terrain | undefined {
  return (walk as { [TERRAIN]?: Terrain } | undefined)?.[TERRAIN];
}
