import { createNpcWorld } from '@tickwork/npc-schedule';
import { createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import type { Level } from './level';

/** The clock, and a shopkeeper who keeps to it. */
export function createShop({ mesh }: Level) {
  const clock = createClock({ start: '08:55', minutesPerSecond: 5 });
  const world = createNpcWorld({
    clock,
    map: createSceneGraph({ scenes: ['market'], doors: [], walk: createMeshWalk({ market: mesh }) }),
    places: {
      house: { scene: 'market', position: { x: -8, y: 0, z: -2.4 }, offstage: true },
      counter: { scene: 'market', position: { x: -4, y: 0, z: 3 } },
    },
    npcs: {
      mara: {
        home: 'house',
        schedule: [{ at: '09:00', until: '17:00', go: 'counter', do: 'trade' }],
      },
    },
  });
  function isOpen(): boolean {
    const { status, place } = world.where('mara');
    return status === 'at' && place === 'counter';
  }
  return { clock, world, isOpen };
}
