import { useCallback, useSyncExternalStore } from 'react';
import type { Sim } from './sim';

/** The score as React state: the component renders again when it changes, and not on other frames. */
export function useScore(sim: Sim): number {
  const subscribe = useCallback((changed: () => void) => sim.events.on('scored', changed), [sim]);
  return useSyncExternalStore(subscribe, sim.score);
}
