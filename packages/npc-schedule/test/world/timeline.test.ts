import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import { createNpcWorld } from '../../src';

test('the timeline names the place that was taken of the choice in force, and the first of any other', () => {
  const clock = createClock({ start: { day: 1, hour: 6 } });
  const at = (x: number) => ({ scene: 'town', position: { x, y: 0, z: 0 } }) as const;
  const npc = { home: 'bed', schedule: [{ at: '09:00', until: '12:00', go: ['bench', 'pond'] }] } as const;
  const world = createNpcWorld({
    clock,
    map: createSceneGraph({ scenes: ['town'], doors: [] }),
    places: { bed: at(0), bench: at(10), pond: at(20) },
    npcs: { ada: npc, ben: npc },
  });
  const places = ['08:00', '09:00', '11:00', '13:00'].map((time) => {
    clock.skipTo(time);
    return world
      .timeline('ben')
      .map(({ place }) => place)
      .join(' ');
  });
  expect(places).toEqual(['bed bench bed', 'bed pond bed', 'bed pond bed', 'bed bench bed']);
});
