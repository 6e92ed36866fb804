import { createTable, element, setText, type Widget } from '@tickwork/demo-kit';
import type { VillagerId } from '../../sim/content/villagers';
import type { Sim } from '../../sim/sim-types';

/** Why a villager is where they are and, folded away, why each other row of their timetable lost. */
export function createExplanation(sim: Sim, chosen: () => VillagerId): Widget {
  const summary = element('p', { className: 'why' });
  const others = createTable(['Row', 'Why not'], () =>
    sim.world.explain(chosen()).others.map(({ row, reason }) => [String(row.go), reason]),
  );
  const details = element(
    'details',
    {},
    element('summary', { className: 'muted' }, 'The other rows'),
    others.element,
  );
  return {
    element: element('div', {}, summary, details),
    refresh() {
      const explanation = sim.world.explain(chosen());
      setText(summary, explanation.summary);
      summary.classList.toggle('blocked', explanation.blockedBy.length > 0);
      if (details.open) others.refresh?.();
    },
  };
}
