import { distance } from '@tickwork/demo-kit/sim';
import type { Devtools } from '@tickwork/devtools';
import { settings } from '../sim/settings';
import type { Sim, SkeletonView } from '../sim/sim';
import type { Controls } from './controls';
import { STATE_COLORS } from './look';

const { sightRange, attackDistance } = settings.skeleton;

/** Fills the inspector, and returns the function that says whether cones are to be drawn. */
export function inspect(sim: Sim, controls: Controls, inspector: Devtools): () => boolean {
  const away = (skeleton: SkeletonView): number => distance(skeleton, sim.state.player);
  const nearestFirst = (): SkeletonView[] => [...sim.skeletons].sort((a, b) => away(a) - away(b));
  inspector.watch('Brains', nearestFirst, {
    only: ['machine'],
    note: "The nearest is first. Eyes glow in the state's colour.",
    colors: STATE_COLORS,
  });

  let drawn = true;
  inspector.addSection('Sight', (ui) => {
    ui.toggle('Sight cone (off: all round)', controls.cone, (on) => {
      controls.cone = on;
    });
    ui.toggle('Draw cones and ranges', drawn, (on) => {
      drawn = on;
    });
  });
  inspector.watch('Senses', nearestFirst, {
    only: ['senses'],
    note: `The fan is ${sightRange} m of sight, and the ring ${attackDistance} m of reach. Walls block both.`,
  });
  inspector.watch('Graveyard', () => sim.crowd, { readOnly: true });
  inspector.watch('Pools', () => ({ skeletons: sim.skeletons, shots: sim.shots }), {
    note: 'Later waves reuse the bones of earlier ones.',
    only: ['pool'],
  });
  return () => drawn && inspector.open;
}
