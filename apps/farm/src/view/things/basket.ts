import type { Sketch } from '@tickwork/demo-kit';
import { SPOTS } from '../../sim/content/scenes';
import type { Sim } from '../../sim/sim-types';
import { colors } from '../colors';
import { type Layer, redrawn } from '../layer';
import type { Materials } from '../materials';
import { SIDES, spread } from '../scenery/site';
import { drawItem } from './items';

/** A basket of berries that stands on the origin, 0.75 m to the top of its handle. */
export function drawBasket(sketch: Sketch): void {
  sketch.drum(colors.straw, [0.62, 0.3, 0.62], [0, 0.15, 0]);
  sketch.drum(colors.wood, [0.68, 0.06, 0.68], [0, 0.3, 0]);
  for (const side of SIDES) sketch.box(colors.wood, [0.05, 0.45, 0.07], [side * 0.3, 0.52, 0]);
  sketch.box(colors.wood, [0.65, 0.05, 0.07], [0, 0.75, 0]);
  for (const angle of spread(2 * Math.PI, 4))
    sketch.within([Math.sin(angle) * 0.16, 0.32, Math.cos(angle) * 0.16], () => drawItem(sketch, 'berry'));
}

/** The basket that an errand leaves in the yard. */
export function createBasket(sim: Sim, materials: Materials): Layer {
  return redrawn(
    materials.plain,
    () => sim.state.errand.basket > 0,
    (sketch, isThere) => {
      if (isThere)
        sketch.within([SPOTS.basket.x, 0, SPOTS.basket.z], () => drawBasket(sketch), [0, 0, 0], 1.4);
    },
  );
}
