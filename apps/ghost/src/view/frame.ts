import { angleBetween, type GroundPoint } from '@tickwork/demo-kit/sim';
import { MathUtils, type Object3D } from 'three';
import type { PlayerId, PlayerSnapshot, Snapshot } from '../sim/protocol';
import { PLAYER } from '../sim/settings';

/** Where snapshots come from: a sim on this page, or a server. */
export interface Source {
  /** The last two snapshots. */
  readonly before: Snapshot;
  readonly now: Snapshot;
  /** Online, this screen's own seat. */
  readonly me?: PlayerId;
}

/** All that a frame is drawn from. */
export interface Frame extends Source {
  /** How far the frame is from one snapshot to the other. */
  alpha: number;
  /** Seconds since the last frame, and since the page opened. Both stand still during a pause. */
  dt: number;
  time: number;
  /** The players whom the camera follows. */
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
export function dreadOf({ now, watched }: Frame): number {
  if (now.phase !== 'playing') return 0;
  const each = watched
    .filter(({ activity }) => activity !== 'dead')
    .map(({ nearness, hunted, sanity }) =>
      hunted ? 1 : Math.max(0.8 * MathUtils.smoothstep(nearness, 0, 1), 0.5 * (1 - sanity / PLAYER.sanity)),
    );
  return Math.max(0, ...each);
}
