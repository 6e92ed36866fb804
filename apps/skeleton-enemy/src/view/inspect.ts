import { createLog, createStateDiagram, createTable, createToggle, type Inspector } from '@tickwork/demo-kit';
import { distance } from '@tickwork/demo-kit/sim';
import { brain } from '../sim/brain';
import { settings } from '../sim/settings';
import { enemiesOf, eyeOf } from '../sim/sight';
import type { Sim, SkeletonView } from '../sim/sim';
import type { Controls } from './controls';
import { STATE_COLORS } from './look';

const { sightRange, attackDistance, hitsToDie } = settings.skeleton;

/** Fills the inspector, and returns the function that says whether cones are to be drawn. */
export function inspect(sim: Sim, controls: Controls, inspector: Inspector): () => boolean {
  const away = (skeleton: SkeletonView): number => distance(skeleton, sim.state.player);
  const nearestFirst = (): SkeletonView[] => [...sim.skeletons].sort((a, b) => away(a) - away(b));

  const log = createLog();
  sim.events.on('changed', ({ id, from, to, reason }) => log.add(`#${id} ${from} → ${to}`, reason));
  inspector.add(
    'Brain',
    "The nearest skeleton's state, and the reason for every change. Eyes glow in the state's colour.",
    createStateDiagram(brain.outline(), () => nearestFirst()[0]?.machine, STATE_COLORS),
    log,
  );

  let drawn = true;
  const rows = (): string[][] => {
    const player = enemiesOf(sim.state).find(({ id }) => id === 'player');
    return nearestFirst().map((skeleton) => {
      const { id, machine, target, hits, senses } = skeleton;
      const sighting = player && hits < hitsToDie ? senses.explain(eyeOf(skeleton), player) : '–';
      return [`#${id}`, machine?.current ?? '', target ?? '–', sighting];
    });
  };
  inspector.add(
    'Senses',
    `The fan is ${sightRange} m of sight, and the ring ${attackDistance} m of reach. Walls block both.`,
    createToggle(
      'Sight cone (off: all round)',
      () => controls.cone,
      (on) => {
        controls.cone = on;
      },
    ),
    createToggle(
      'Draw cones and ranges',
      () => drawn,
      (on) => {
        drawn = on;
      },
    ),
    createTable(['Id', 'State', 'Target', 'You are'], rows),
  );

  const counts = (): (string | number)[][] =>
    (['skeletons', 'shots'] as const).map((name) => {
      const { active, free, made, peak } = sim[name];
      return [name, active, free, made, peak];
    });
  inspector.add(
    'Pools',
    'Later waves reuse the bones of earlier ones.',
    createTable(['Pool', 'Live', 'Free', 'Made', 'Peak'], counts),
  );
  return () => drawn && inspector.open;
}
