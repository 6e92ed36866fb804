import { createEventBus } from '@tickwork/event-bus';
import { createCrowd, createNavMesh, type Vec3 } from '@tickwork/navmesh-movement';
import { createPool } from '@tickwork/object-pool';

/** The game's state and its rules. */
export type Sim = ReturnType<typeof createSim>;

/** A walker who goes where it is sent, and throws sparks on arriving. It knows nothing of React or three. */
export function createSim() {
  const bus = createEventBus<{ stepping: void; scored: number }>();
  const floor = { positions: [-5, 0, -5, 5, 0, -5, 5, 0, 5, -5, 0, 5], polygons: [[0, 1, 2, 3]] };
  const crowd = createCrowd(createNavMesh(floor));
  const walker = crowd.add({ position: { x: 0, y: 0, z: 0 } });
  const sparks = createPool({ create: () => ({ x: 0, z: 0, heading: 0, age: 0 }) });
  let score = 0;
  let order: Vec3 | undefined;

  crowd.events.on('arrived', () => {
    const { x, z } = walker.position;
    for (let i = 0; i < 12; i++)
      Object.assign(sparks.acquire(), { x, z, heading: (i * Math.PI) / 6, age: 0 });
    bus.emit('scored', ++score);
  });

  return {
    walker,
    sparks,
    events: bus.view,
    score: (): number => score,
    /** Keeps the order until the next step takes it. */
    send({ x, y, z }: Vec3): void {
      order = { x, y, z };
    },
    step(dt: number): void {
      bus.emit('stepping');
      if (order) walker.moveTo(order);
      order = undefined;
      crowd.update(dt);
      sparks.forEach((spark) => {
        spark.age += dt;
        if (spark.age > 1) sparks.release(spark);
      });
    },
  };
}
