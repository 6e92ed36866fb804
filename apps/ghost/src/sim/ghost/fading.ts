// The base decides when a ghost is due in view, and its kind decides what comes of that.
import { STEP } from '@tickwork/demo-kit/sim';
import { GHOST } from '../settings';
import { countDown } from '../timers';
import type { Ghost } from './ghost';

/** Begins a spell in view or out of it, and tells the kind. */
export function beginSpell(ghost: Ghost, visible: boolean): void {
  ghost.state.look.due = visible;
  ghost.state.look.spell = ghost.world.draw(visible ? GHOST.shown : GHOST.unseen);
  ghost.kind.onVisibility(ghost, visible);
}

/** Begins to fade in or out. */
export function fade({ state: { look }, world, position }: Ghost, visible: boolean): void {
  if (look.shown === visible) return;
  look.shown = visible;
  world.emit({ type: visible ? 'ghostAppeared' : 'ghostVanished', position });
}

/** Runs the spell down, except during a hunt, and moves the opacity. */
export function stepFading(ghost: Ghost): void {
  const { look, target } = ghost.state;
  if (target === null) look.spell = countDown(look.spell);
  if (look.spell === 0) beginSpell(ghost, !look.due);
  look.opacity = Math.min(Math.max(look.opacity + (look.shown ? STEP : -STEP) / GHOST.fade, 0), 1);
}
