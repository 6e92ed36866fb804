import { flatMaterial, palette } from '@tickwork/demo-kit';
import { STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { createPoolMesh, type PoolMesh, type PoolMeshOptions } from '@tickwork/object-pool/three';
import {
  Color,
  IcosahedronGeometry,
  MathUtils,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  OctahedronGeometry,
  TetrahedronGeometry,
} from 'three';
import type { PoolView } from '../sim/pools';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import type { Bullet, Kind, Spark } from '../sim/state';
import { createTargetArt } from './target-art';

const { red, orange, yellow, green, blue, purple, ink, white } = palette;
const ARM_COLORS = [red, orange, yellow, green, blue, purple].map((color) => new Color(color));
const SPARK_COLORS: Record<Kind, Color[]> = {
  duck: [new Color(yellow), new Color(white)],
  bullseye: [new Color(red), new Color(white)],
  star: [new Color(yellow), new Color(purple)],
  bomb: [new Color(orange), new Color(ink)],
};

/** Draws some objects of whichever pool is current, since the sim makes new pools when its options change. */
function drawPool<T>(
  current: () => PoolView<T>,
  shows: (item: T) => boolean,
  options: PoolMeshOptions<T>,
): PoolMesh<T> {
  const source = {
    get active() {
      return current().active;
    },
    free: 0,
    forEach: (visit: (item: T) => void) => current().forEach(visit),
  };
  return createPoolMesh(source, { ...options, filter: shows });
}

/** Adds bullets, sparks and targets, one instanced draw for each look, and returns the function that updates them. */
export function showPooledThings(sim: Sim, parent: Object3D): (alpha: number) => void {
  /** How many steps the picture is behind the sim. */
  let lag = 0;
  const fly = ({ x, y, z, vx, vy, vz }: Bullet | Spark, { position }: Object3D): void => {
    position.set(x - vx * lag * STEP, y - vy * lag * STEP, z - vz * lag * STEP);
  };

  const shots = drawPool<Bullet>(
    () => sim.pools.bullet,
    ({ arm }) => arm === 0,
    {
      geometry: new IcosahedronGeometry(settings.bullet.radius * 1.3, 1),
      material: flatMaterial(blue),
      place: fly,
    },
  );
  // Ten thousand bullets get eight faces each, and no shadows.
  const storm = drawPool<Bullet>(
    () => sim.pools.bullet,
    ({ arm }) => arm > 0,
    {
      geometry: new OctahedronGeometry(settings.bullet.radius * 0.6),
      material: new MeshLambertMaterial({ color: new Color().setScalar(1.6), flatShading: true }),
      place: fly,
      tint: ({ arm }, color) => color.copy(ARM_COLORS[(arm - 1) % ARM_COLORS.length]),
    },
  );
  storm.mesh.name = 'storm';
  const sparks = drawPool(
    () => sim.pools.spark,
    ({ y }) => y > 0,
    {
      geometry: new TetrahedronGeometry(0.26),
      material: new MeshBasicMaterial(),
      place(spark, transform) {
        const age = Math.max(spark.age - lag, 0);
        fly(spark, transform);
        transform.rotation.set(age * spark.vx * 0.06, age * spark.vz * 0.06, 0);
        transform.scale.setScalar(1 - age / stepsIn(settings.spark.seconds));
      },
      tint: ({ kind, vz }, color) => color.copy(SPARK_COLORS[kind][vz > -1 ? 0 : 1]),
    },
  );
  const targets = (Object.keys(settings.points) as Kind[]).map((kind) => {
    const { geometry, material } = createTargetArt(kind);
    return drawPool(
      () => sim.pools.target,
      (target) => target.kind === kind,
      {
        geometry,
        material,
        place({ lane, x, fallen }, transform) {
          const { z, speed, reach } = settings.lanes[lane];
          const at = fallen ? x : x - speed * lag * STEP;
          const fall = MathUtils.smoothstep(fallen - lag, 0, stepsIn(settings.target.fallSeconds) / 2);
          transform.position.set(at, -0.2 * fall, z);
          transform.rotation.set((-fall * Math.PI) / 2, 0, Math.sin(at * 2) * 0.05);
          transform.scale.setScalar(MathUtils.smoothstep(reach - Math.abs(at), -0.2, 0.4));
        },
      },
    );
  });

  const all = [shots, storm, sparks, ...targets];
  for (const { mesh } of [shots, ...targets]) mesh.castShadow = true;
  parent.add(...all.map(({ mesh }) => mesh));
  return (alpha) => {
    lag = 1 - alpha;
    for (const each of all) each.update();
  };
}
