import type { PlayerId, PlayerSnapshot, Snapshot } from './protocol';

/** Whom a screen follows: its own player while they live, or else the living, or else all. A shared screen has no `own`. */
export function watchedBy({ players }: Snapshot, own?: PlayerId): PlayerSnapshot[] {
  const living = players.filter(({ activity }) => activity !== 'dead');
  const self = living.find(({ id }) => id === own);
  if (self) return [self];
  return living.length > 0 ? living : players;
}
