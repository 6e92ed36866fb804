import { ITEM_IDS } from '../../sim/content/items';
import { FORAGE, type PropKind, scenes } from '../../sim/content/scenes';
import { settings } from '../../sim/settings';
import type { Sim } from '../../sim/sim-types';
import { colors } from '../colors';
import { type Layer, redrawn } from '../layer';
import type { Materials } from '../materials';
import { spread } from '../scenery/site';
import { drawItem } from './items';

/** The most that are drawn in the nest or the bin. */
const HEAP = 6;

/** What is in the trough, the nest, the incubator and the shipping bin. */
export function createCoopThings(sim: Sim, materials: Materials): Layer {
  return redrawn(
    materials.plain,
    () => {
      const { chickens, eggs, incubating, bin } = sim.state;
      const shipped = ITEM_IDS.flatMap((item) =>
        Array.from({ length: Math.min(bin[item], 3) }, () => item),
      ).slice(0, HEAP);
      return {
        boxes: chickens.map(({ boxFilled }) => boxFilled),
        eggs: Math.min(eggs, HEAP),
        incubating,
        shipped,
      };
    },
    (sketch, { boxes, eggs, incubating, shipped }) => {
      const on = (kind: PropKind, draw: (width: number) => void): void => {
        for (const prop of scenes.farm.props)
          if (prop.kind === kind) sketch.within([prop.x, 0, prop.z], () => draw(prop.width));
      };
      on('trough', (width) => {
        for (const [box, x] of spread(width, settings.chickens.most).entries())
          if (boxes[box]) sketch.ball(colors.gold, [0.56, 0.36, 0.62], [x, 0.38, 0]);
      });
      on('nest', () => {
        for (const angle of spread(2 * Math.PI, eggs))
          sketch.within(
            [Math.sin(angle) * 0.2, 0.22, Math.cos(angle) * 0.2 - 0.05],
            () => drawItem(sketch, 'egg'),
            [0, 0, 0],
            1.25,
          );
      });
      on('incubator', () => {
        if (!incubating) return;
        sketch.within([0, 0.6, 0.05], () => drawItem(sketch, 'egg'), [0, 0, 0], 1.5);
        sketch.ball(colors.yellow, 0.26, [0, 1.38, 0]);
      });
      on('bin', () => {
        for (const [i, item] of shipped.entries())
          sketch.within([((i % 3) - 1) * 0.42, 0.82, i < 3 ? 0.17 : -0.17], () => drawItem(sketch, item));
      });
    },
  );
}

/** The forest's berry bushes and mushroom patches, picked or not. */
export function createForage(sim: Sim, materials: Materials): Layer {
  return redrawn(
    materials.plain,
    () => sim.state.forage,
    (sketch, grown) => {
      for (const [index, { x, z, item }] of FORAGE.entries()) {
        const isBush = item === 'berry';
        sketch.stone(isBush ? colors.leaf : colors.soil, isBush ? [1.1, 0.9, 1.1] : [1.2, 0.16, 1.2], [
          x,
          isBush ? 0.3 : 0,
          z,
        ]);
        if (!grown[index]) continue;
        for (const [i, angle] of spread(2 * Math.PI, isBush ? 5 : 3).entries())
          sketch.within(
            [x + Math.sin(angle) * 0.36, isBush ? 0.45 + (i % 2) * 0.12 : 0.03, z + Math.cos(angle) * 0.36],
            () => drawItem(sketch, item),
            [0, angle, 0],
            isBush ? 1 : 1.1 + i * 0.3,
          );
      }
    },
  );
}
