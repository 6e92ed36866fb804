import { createNavMesh } from '@tickwork/navmesh-movement';
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';

function createHall(options) {
  const positions = [0, 4, 5, 9].flatMap((x) => [x, 0, 0, x, 0, 2]);
  const mesh = createNavMesh({
    positions,
    polygons: [0, 2, 4].map((i) => [i, i + 1, i + 3, i + 2]),
    gates: { door: [1] },
  });
  const clock = createClock({ start: '06:00' });
  const map = createSceneGraph({
    scenes: ['hall'],
    doors: [],
    walk: createMeshWalk({ hall: mesh }, options),
  });
  const place = (x) => ({ scene: 'hall', position: { x, y: 0, z: 1 } });
  const schedule = [{ at: '08:00', until: '12:00', go: 'desk' }];
  const world = createNpcWorld({
    clock,
    map,
    places: { bed: place(1), desk: place(8) },
    npcs: { bo: { home: 'bed', schedule } },
  });
  return { mesh, clock, map, world };
}

test('an NPC heeds a gate that closes across a walk that it knows, and goes on when it opens', () => {
  const { mesh, clock, world } = createHall();
  clock.skip({ days: 1 });
  mesh.close('door');
  clock.skipTo('09:00');
  expect(world.where('bo').status).toBe('blocked');
  mesh.open('door');
  clock.skipTo('10:00');
  expect(world.where('bo')).toMatchObject({ status: 'at', place: 'desk' });
});

test.each([{ closedGates: 'wait' }, { keys: ['door'] }])(
  'with %o, a gate leaves the map as it is',
  (options) => {
    const { mesh, map } = createHall(options);
    const { revision } = map;
    mesh.close('door');
    expect(map.revision).toBe(revision);
  },
);
