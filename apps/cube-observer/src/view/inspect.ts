import { createLog, createStateDiagram, createTable, type Inspector } from '@tickwork/demo-kit';
import type { EventArguments } from '@tickwork/event-bus';
import type { GameEvents } from '../sim/events';
import { seekerBrain } from '../sim/seeker';
import type { Sim } from '../sim/sim';
import { STATE_COLORS } from './level-view';

function describe(...[name, payload]: EventArguments<GameEvents>): string {
  if (name === 'clicked') return `clicked ${payload.x.toFixed(1)}, ${payload.z.toFixed(1)}`;
  if (name === 'scored') return `scored ${payload.change}, total ${payload.total}`;
  if (name === 'stateChanged') return `stateChanged to ${payload.to}: ${payload.reason}`;
  return `${name} ${payload ?? ''}`;
}

/** Fills the inspector: the state diagram, each event with the listeners it reached, and the living singletons. */
export function inspect(sim: Sim, inspector: Inspector): void {
  const log = createLog();
  const record = (...event: EventArguments<GameEvents>): void => {
    const reached = sim.events.listeners(event[0]).filter((label) => label !== 'inspector');
    log.add(describe(...event), `→ ${reached.join(', ') || 'nobody else listens'}`);
  };
  // It goes first, so that it sees the listeners before any of them unsubscribes.
  sim.events.onAny(record, { label: 'inspector', priority: Infinity });

  const singletons = (): string[][] =>
    sim.singletons().map(({ name, scope, dependencies }) => [name, scope, dependencies.join(', ')]);
  inspector.add(
    'State machine',
    "A click drives the player cube's colour.",
    createStateDiagram(seekerBrain.outline(), () => sim.seeker, STATE_COLORS),
  );
  inspector.add('Events', 'Each event, and the listeners it reached.', log);
  inspector.add(
    'Singletons',
    "A level's own end with it.",
    createTable(['Name', 'Scope', 'Needs'], singletons),
  );
}
