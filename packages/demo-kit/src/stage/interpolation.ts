import { MathUtils, type Object3D } from 'three';
import { angleBetween } from '../sim';

/** Where a thing in a sim stands. */
export interface Pose {
  readonly x: number;
  readonly z: number;
  readonly heading?: number;
}

/** A thing's last two poses, to draw it between steps. */
export interface PoseTrail {
  /** Call it after every step. */
  record(pose: Pose): void;
  /** Moves and turns `object` to `alpha` of the way from the older pose to the newer. */
  place(object: Object3D, alpha: number): void;
  /** How far it moved in the last step. */
  stride(): number;
}

/** Starts a trail at rest in `start`. */
export function createPoseTrail(start: Pose): PoseTrail {
  const newer = { x: start.x, z: start.z, heading: start.heading ?? 0 };
  const older = { ...newer };
  return {
    record({ x, z, heading = 0 }) {
      Object.assign(older, newer);
      Object.assign(newer, { x, z, heading });
    },
    place(object, alpha) {
      object.position.x = MathUtils.lerp(older.x, newer.x, alpha);
      object.position.z = MathUtils.lerp(older.z, newer.z, alpha);
      object.rotation.y = older.heading + angleBetween(older.heading, newer.heading) * alpha;
    },
    stride: () => Math.hypot(newer.x - older.x, newer.z - older.z),
  };
}
