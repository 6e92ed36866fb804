import { palette } from '@tickwork/demo-kit';
import type { Devtools } from '@tickwork/devtools';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { ALLOCATIONS, POLICIES } from '../sim/state';
import type { Controls } from './controls';

/** Fills the inspector, and returns the function that graphs the milliseconds that a step took. */
export function inspect(sim: Sim, controls: Controls, inspector: Devtools): (milliseconds: number) => void {
  inspector.watch('Pools', () => sim.pools, { note: 'One set, three tags, each with its own size.' });

  const log = inspector.createLog();
  sim.events.on('refused', () => log.add('refused', 'acquire() gave undefined, so nothing fired'));
  sim.events.on('recycled', () => log.add('recycled', 'the oldest bullet left the air to be fired again'));
  sim.events.on('jammed', (message) => log.add('threw', message));
  inspector.addSection(
    'A full pool',
    (ui) => {
      ui.select('Policy', POLICIES, controls.options.policy, (policy) => controls.choose({ policy }));
      ui.log(log);
    },
    { note: `Hold fire to use up all ${settings.poolSizes.bullet} bullets.` },
  );

  const series = { pool: palette.gold, plain: palette.water };
  const graph = inspector.createGraph({ label: 'Sim time per step', unit: 'ms', series });
  inspector.addSection(
    'Pooled or plain',
    (ui) => {
      const { options } = controls;
      ui.toggle(`Storm of ${settings.storm.bullets.toLocaleString('en')}`, options.storm, (storm) =>
        controls.choose({ storm }),
      );
      ui.select('Bullets from', ALLOCATIONS, options.allocation, (allocation) =>
        controls.choose({ allocation }),
      );
      ui.text(`Bullets made: ${sim.pools.bullet.made.toLocaleString('en')}`);
      ui.graph(graph);
    },
    { note: 'Plain allocation can be as fast or faster. The pool saves garbage: watch the bullets made.' },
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
