import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createBodies, createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

export const at = (x, z = 0) => ({ x, y: 0, z });
export const gap = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** Two rooms, and about the origin a 1.2 m door, which leaves 0.6 m of mesh for a radius of 0.3 m. */
export function rooms() {
  const floors = [
    [-10, -8, -0.5, 8],
    [0.5, -8, 10, 8],
    [-0.5, -0.3, 0.5, 0.3],
  ];
  return createNavMesh({
    positions: floors.flatMap(([x0, z0, x1, z1]) => [x0, 0, z0, x1, 0, z0, x1, 0, z1, x0, 0, z1]),
    polygons: floors.map((_, i) => [4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3]),
    gates: { arch: [2] },
  });
}

export const PLACES = {
  bed: { scene: 'home', position: at(7, 0), facing: 1 },
  well: { scene: 'town', position: at(-6, -6), facing: -1 },
  counter: { scene: 'town', position: at(6, 6), facing: 2 },
  bus: { scene: 'town', position: at(8, -6), offstage: true },
};

/** Ben leaves his bed at 08:00, is in town at 08:02, and crosses it through the arch. */
const BEN = {
  home: 'bed',
  schedule: [
    { at: '08:00', go: 'counter', do: 'work' },
    { at: '09:00', go: 'bed' },
  ],
};

export function town({
  npcs = { ben: BEN },
  places = PLACES,
  start = '07:59',
  porch = at(-6, 6),
  ...time
} = {}) {
  const meshes = { home: rooms(), town: rooms() };
  const clock = createClock({ start, ...time });
  const map = createSceneGraph({
    scenes: ['home', 'town'],
    doors: [{ id: 'porch', from: 'home', to: 'town', fromAt: at(4), toAt: porch }],
    walk: createMeshWalk(meshes),
  });
  const world = createNpcWorld({ clock, map, places, npcs });
  const shown = [];
  return {
    meshes,
    clock,
    map,
    world,
    show(scene = 'town', options = {}) {
      const crowd = createCrowd(meshes[scene]);
      const log = [];
      const bodies = createBodies({
        world,
        scene,
        crowd,
        spawn: ({ id }) => log.push(`+${id}`),
        remove: ({ id }) => log.push(`-${id}`),
        ...options,
      });
      shown.push(bodies);
      return { crowd, bodies, log };
    },
    run(seconds, afterFrame = () => {}, fps = 60) {
      for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
        clock.update(1 / fps);
        for (const bodies of shown) bodies.update(1 / fps);
        afterFrame();
      }
    },
    /** The metres between a body and its NPC. */
    lag: (body) => gap(body.agent.position, world.where(body.id).position),
    save: () => JSON.parse(JSON.stringify({ clock: clock.save(), map: map.save(), world: world.save() })),
    load(saved) {
      clock.restore(saved.clock);
      map.restore(saved.map);
      world.restore(saved.world);
    },
  };
}
