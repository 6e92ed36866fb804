import { STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { settings } from './settings';
import type { Kind, Spark } from './state';
import type { World } from './world';

/** Throws sparks from a target that was hit. */
export function burst({ pools, random }: World, kind: Kind, x: number, z: number): void {
  const { perHit, speed, lift } = settings.spark;
  const spread = (): number => (random() * 2 - 1) * speed;
  for (let i = 0; i < perHit; i++) {
    const spark = pools.spark.acquire() as Spark;
    spark.kind = kind;
    spark.x = x;
    spark.y = settings.cannon.height;
    spark.z = z;
    spark.vx = spread();
    spark.vy = spread() + lift;
    spark.vz = spread();
  }
}

/** Flies every spark one step, and releases those that have burnt out. */
export function moveSparks({ pools }: World): void {
  pools.spark.forEach((spark) => {
    spark.vy -= settings.spark.gravity * STEP;
    spark.x += spark.vx * STEP;
    spark.y += spark.vy * STEP;
    spark.z += spark.vz * STEP;
    if (++spark.age === stepsIn(settings.spark.seconds)) pools.spark.release(spark);
  });
}
