import { createTileMap, createTileWalk } from '@tickwork/navmesh-movement/tiles';
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';

test.each([false, true])(
  'one who is given back in the wall of a shut hut comes out on its outside (along tiles: %s)',
  (alongTiles) => {
    const rows = ['.......', '..###..', '..#.#..', '..###..'];
    const town = createTileMap({
      width: 7,
      height: 4,
      agentRadius: 0.2,
      blocked: (column, row) => rows[row][column] === '#',
    });
    const clock = createClock();
    const world = createNpcWorld({
      clock,
      map: createSceneGraph({ scenes: ['town'], doors: [], walk: createTileWalk({ town }, { alongTiles }) }),
      places: { bed: { scene: 'town', position: { x: 0.5, y: 0, z: 3.5 } } },
      npcs: { ada: { home: 'bed' } },
    });
    world.takeOver('ada');
    world.giveBack('ada', { scene: 'town', position: { x: 3.5, y: 0, z: 1.7 } });
    clock.skipTo('12:00');
    expect(world.where('ada')).toMatchObject({ status: 'at', place: 'bed' });
  },
);
