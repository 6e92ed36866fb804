import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { Vec3 } from '@tickwork/scene-routing';
import type { SceneId } from './scenes';

/** A point on the ground. */
export const at = (x: number, z: number): Vec3 => ({ x, y: 0, z });

/** A door, with the direction in which one walks to go through it from `from`. The way back is the opposite. */
export interface Doorway {
  id: string;
  from: SceneId;
  to: SceneId;
  fromAt: Vec3;
  toAt: Vec3;
  direction: GroundPoint;
}

/** The doors between the scenes. */
export const doors: readonly Doorway[] = [
  {
    id: 'front door',
    from: 'home',
    to: 'farm',
    fromAt: at(0, 3.3),
    toAt: at(-8, -4.8),
    direction: { x: 0, z: 1 },
  },
  {
    id: 'farm gate',
    from: 'farm',
    to: 'town',
    fromAt: at(15.2, 0),
    toAt: at(-21.2, 0),
    direction: { x: 1, z: 0 },
  },
  {
    id: 'ranch gate',
    from: 'town',
    to: 'ranch',
    fromAt: at(21.2, 0),
    toAt: at(-15.2, 0),
    direction: { x: 1, z: 0 },
  },
  {
    id: 'forest path',
    from: 'town',
    to: 'forest',
    fromAt: at(0.2, -14.2),
    toAt: at(0, 12.2),
    direction: { x: 0, z: -1 },
  },
];

/** The doors of a scene, each turned so that it leads out. */
export function exitsOf(scene: SceneId): Doorway[] {
  return doors.flatMap((door) => {
    const { from, to, fromAt, toAt, direction } = door;
    if (from === scene) return door;
    return to === scene
      ? {
          ...door,
          from: to,
          to: from,
          fromAt: toAt,
          toAt: fromAt,
          direction: { x: -direction.x, z: -direction.z },
        }
      : [];
  });
}
