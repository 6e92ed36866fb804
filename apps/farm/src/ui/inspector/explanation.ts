import { createTable, element, setText, type Widget } from '@tickwork/demo-kit';
import type { VillagerId } from '../../sim/content/villagers';
import type { Sim } from '../../sim/sim-types';
import { dayPlans, otherEntries, todaysPlan, whereAndWhy } from './reasons';

/** A table that is folded away, and kept up to date only while it is open. */
function folded(title: string, table: Widget): Widget {
  const details = element('details', {}, element('summary', { className: 'muted' }, title), table.element);
  return {
    element: details,
    refresh() {
      if (details.open) table.refresh?.();
    },
  };
}

/** The plan that a villager took for the day and, folded away, why they took no other. */
export function createDayPlan(sim: Sim, chosen: () => VillagerId): Widget {
  const name = element('b', { className: 'plan' });
  const plans = folded(
    'How it was chosen',
    createTable(['Plan', 'Outcome'], () => dayPlans(sim, chosen())),
  );
  return {
    element: element(
      'div',
      { className: 'day-plan' },
      element('p', {}, "Today's plan: ", name),
      plans.element,
    ),
    refresh() {
      setText(name, todaysPlan(sim, chosen()));
      plans.refresh?.();
    },
  };
}

/** Why a villager is where they are and, folded away, why no other entry of their day applies. */
export function createExplanation(sim: Sim, chosen: () => VillagerId): Widget {
  const summary = element('p', { className: 'why' });
  const others = folded(
    'The other entries',
    createTable(['Entry', 'Why not now'], () => otherEntries(sim, chosen())),
  );
  return {
    element: element('div', {}, summary, others.element),
    refresh() {
      setText(summary, whereAndWhy(sim, chosen()));
      summary.classList.toggle('blocked', sim.world.explain(chosen()).blockedBy.length > 0);
      others.refresh?.();
    },
  };
}
