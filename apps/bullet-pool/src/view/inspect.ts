import {
  createGraph,
  createLog,
  createSelect,
  createTable,
  createToggle,
  type Inspector,
  palette,
} from '@tickwork/demo-kit';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { ALLOCATIONS, POLICIES } from '../sim/state';
import type { Controls } from './controls';

/** Fills the inspector, and returns the function that graphs the milliseconds that a step took. */
export function inspect(sim: Sim, controls: Controls, inspector: Inspector): (milliseconds: number) => void {
  const counts = (): string[][] =>
    Object.entries(sim.pools).map(([tag, { active, free, made, peak }]) => [
      tag,
      ...[active, free, made, peak].map((count) => count.toLocaleString('en')),
    ]);
  inspector.add(
    'Pools',
    'One set, three tags, each with its own size.',
    createTable(['Tag', 'Live', 'Free', 'Made', 'Peak'], counts),
  );

  const log = createLog();
  sim.events.on('refused', () => log.add('refused', 'acquire() gave undefined, so nothing fired'));
  sim.events.on('recycled', () => log.add('recycled', 'the oldest bullet left the air to be fired again'));
  sim.events.on('jammed', (message) => log.add('threw', message));
  inspector.add(
    'A full pool',
    `Hold fire to use up all ${settings.poolSizes.bullet} bullets.`,
    createSelect(
      'Policy',
      POLICIES,
      () => controls.options.policy,
      (policy) => controls.choose({ policy }),
    ),
    log,
  );

  const graph = createGraph('Sim time per step', 'ms', { pool: palette.gold, plain: palette.water });
  inspector.add(
    'Sim time per step',
    'Plain allocation can be as fast or faster. The pool saves garbage: watch "Made".',
    createToggle(
      `Storm of ${settings.storm.bullets.toLocaleString('en')}`,
      () => controls.options.storm,
      (storm) => controls.choose({ storm }),
    ),
    createSelect(
      'Bullets from',
      ALLOCATIONS,
      () => controls.options.allocation,
      (allocation) => controls.choose({ allocation }),
    ),
    graph,
  );

  let timed = sim.state.options;
  return (milliseconds) => {
    const { options } = sim.state;
    if (options.storm !== timed.storm) graph.clear();
    // A step that turned a switch also built new pools, which is not the cost being compared.
    if (options === timed) graph.add(options.allocation, milliseconds);
    timed = options;
  };
}
