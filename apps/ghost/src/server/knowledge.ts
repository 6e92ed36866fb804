// What a player may know. Whatever is not let through here never leaves the server.
import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import type { GameEvent, PlayerId, Snapshot } from '../sim/protocol';
import { watchedBy } from '../sim/watched';

/** The camera looks over walls, and shows about this many metres around a player. */
export const VIEW_RANGE = 14;

/** What one player has in view. */
export interface Outlook {
  seesGhost: boolean;
  isNear(point: GroundPoint): boolean;
}

/** The ghost is seen while it has faded in, near whoever the player's camera follows. */
export function outlookOf(now: Snapshot, seat: PlayerId): Outlook {
  const watched = watchedBy(now, seat);
  const isNear = (point: GroundPoint): boolean =>
    watched.some(({ position }) => distance(position, point) <= VIEW_RANGE);
  return { isNear, seesGhost: now.ghost.opacity > 0 && isNear(now.ghost.position) };
}

/** An event as this player learns of it, if they do. */
export function censor(event: GameEvent, { seesGhost, isNear }: Outlook): GameEvent[] {
  switch (event.type) {
    case 'stateChanged':
    case 'ghostHeard':
      return [];
    case 'ghostStirred':
    case 'ghostShrieked':
      return [seesGhost ? event : { type: event.type }];
    case 'ghostAppeared':
    case 'ghostVanished':
    case 'attackBegan':
    case 'attackStruck':
      return seesGhost ? [event] : [];
    case 'machineHit':
    case 'machineDestroyed':
      return [event];
    default:
      return !('position' in event && event.position) || isNear(event.position) ? [event] : [];
  }
}
