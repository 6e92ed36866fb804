import type { Vec3 } from '@tickwork/navmesh-movement';
import { createTileWalk, type TileMap } from '@tickwork/navmesh-movement/tiles';
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';

/** Three villagers on a timetable. They keep to the roads, and go round any wall that is built in their way. */
export function createVillagers(clock: Clock, tiles: TileMap, points: Record<string, Vec3>) {
  // #region villagers
  const walk = createTileWalk({ village: tiles }, { alongTiles: true });
  const map = createSceneGraph({ scenes: ['village'], doors: [], walk });
  const places = Object.fromEntries(
    Object.entries(points).map(([name, position]) => [name, { scene: 'village' as const, position }]),
  );
  const day = (stops: Record<string, string>) => Object.entries(stops).map(([at, go]) => ({ at, go }));
  const npcs = {
    baker: { home: 'bakery', schedule: day({ '08:05': 'stall', '12:00': 'mill', '16:00': 'bakery' }) },
    farmer: { home: 'cottage', schedule: day({ '08:05': 'field', '10:30': 'market', '15:00': 'cottage' }) },
    miller: { home: 'mill', schedule: day({ '08:05': 'well', '11:00': 'river', '14:00': 'orchard' }) },
  };
  const world = createNpcWorld({ clock, map, places, npcs });
  // #endregion villagers
  return { map, world };
}
