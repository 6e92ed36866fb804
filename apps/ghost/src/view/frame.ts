import { angleBetween, distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { MathUtils, type Object3D } from 'three';
import type { PlayerSnapshot, Snapshot } from '../sim/protocol';
import { PLAYER } from '../sim/settings';

/** All that a frame is drawn from. */
export interface Frame {
  /** The last two snapshots, and how far the frame is from one to the other. */
  before: Snapshot;
  now: Snapshot;
  alpha: number;
  /** Seconds since the last frame, and since the page opened. Both stand still during a pause. */
  dt: number;
  time: number;
  /** The players whom the camera follows: the living, or all if none is. */
  watched: readonly PlayerSnapshot[];
  /** Whether the visitor has asked for less motion, which also means no flashing. */
  calm: boolean;
}

type Placed = { position: GroundPoint; heading: number };

/** Stands `object` between two poses. */
export function placeBetween(object: Object3D, from: Placed, to: Placed, alpha: number): void {
  object.position.x = MathUtils.lerp(from.position.x, to.position.x, alpha);
  object.position.z = MathUtils.lerp(from.position.z, to.position.z, alpha);
  object.rotation.y = from.heading + angleBetween(from.heading, to.heading) * alpha;
}

/** How frightened the players should be, from 0 to 1: by the ghost's nearness, a chase, or low sanity. */
export function dreadOf({ players, ghost, phase }: Snapshot): number {
  if (phase !== 'playing') return 0;
  const each = players
    .filter(({ activity }) => activity !== 'dead')
    .map(({ position, hunted, sanity }) =>
      hunted
        ? 1
        : Math.max(
            0.8 * (1 - MathUtils.smoothstep(distance(position, ghost.position), 3, 13)),
            0.5 * (1 - sanity / PLAYER.sanity),
          ),
    );
  return Math.max(0, ...each);
}
