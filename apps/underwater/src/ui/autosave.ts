import type { Sim } from '../sim/state';

/** Strokes that follow each other within this time share one save. */
const DELAY_MS = 600;

/** Calls `save` soon after each edit and each dawn, and at once if the page is hidden meanwhile. */
export function autosave(sim: Sim, save: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => {
    clearTimeout(timer);
    timer = undefined;
  };
  const flush = (): void => {
    if (timer === undefined) return;
    cancel();
    // A finished game would leave Continue nothing to play.
    if (sim.state.phase === 'playing') save();
  };
  const soon = (): void => {
    timer ??= setTimeout(flush, DELAY_MS);
  };
  sim.events.on('edited', soon);
  sim.events.on('dawn', soon);
  sim.events.on('restored', cancel);
  document.addEventListener('visibilitychange', flush);
}
