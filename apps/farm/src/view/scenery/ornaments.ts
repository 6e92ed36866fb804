import type { Triple } from '@tickwork/demo-kit';
import { distance, headingOf } from '@tickwork/demo-kit/sim';
import type { Prop } from '../../sim/content/scenes';
import { colors } from '../colors';
import { drawItem } from '../things/items';
import { awning } from './house-parts';
import { bush, flowers } from './plants';
import { type PropArt, SIDES, type Site, spread } from './site';

const FLAGS = [colors.red, colors.yellow, colors.blue, colors.white, colors.green];
/** Bunting hangs between lamps that are nearer to each other than this. */
const LONGEST_STRING = 7;

/** Strings of flags between neighbouring lamps. */
export function drawBunting({ solid }: Site, props: readonly Prop[]): void {
  const lamps = props.filter(({ kind }) => kind === 'lamp');
  for (const [index, from] of lamps.entries()) {
    for (const to of lamps.slice(index + 1)) {
      const length = distance(from, to);
      if (length > LONGEST_STRING) continue;
      const count = Math.round(length / 0.45);
      const turn: Triple = [0, headingOf({ x: to.x - from.x, z: to.z - from.z }) - Math.PI / 2, 0];
      solid.within(
        [(from.x + to.x) / 2, 2.7, (from.z + to.z) / 2],
        () => {
          for (const [i, along] of spread(2, count).entries()) {
            solid.within([(along * length) / 2, 0.45 * along ** 2, 0], () => {
              solid.box(colors.cream, [(1.05 * length) / count, 0.03, 0.03]);
              solid.wedge(FLAGS[i % FLAGS.length], [0.32, 0.38, 0.02], [0, -0.19, 0], [Math.PI - 0.3, 0, 0]);
            }, [0, 0, Math.atan((1.8 * along) / length)]);
          }
        },
        turn,
      );
    }
  }
}

/** How the props that are only there for their looks are drawn. */
export const ornaments = {
  planter(site, { width, depth }) {
    site.solid.box(colors.brick, [width, 0.36, depth], [0, 0.18, 0]);
    site.solid.box(site.season.snow ?? colors.timber, [width - 0.2, 0.38, depth - 0.2], [0, 0.19, 0]);
    for (const x of spread(width - 0.2, Math.round(width * 2))) {
      bush(site, [x, 0.3, -0.1], 0.55);
      flowers(site, [x, 0.5, 0.05], 0.28);
    }
  },
  stall(site, { width, depth }) {
    const { solid } = site;
    solid.box(colors.plank, [width - 0.1, 0.75, depth - 0.1], [0, 0.38, 0]);
    solid.box(colors.cream, [width, 0.1, depth], [0, 0.78, 0]);
    for (const side of SIDES)
      solid.box(colors.wood, [0.1, 2.5, 0.1], [side * (width / 2 - 0.05), 1.25, -depth / 2]);
    awning(site, [0, 2.55, -depth / 2 - 0.1], width + 0.2, colors.gold);
    const wares = ['berry', 'turnip', 'pumpkin', 'egg'] as const;
    for (const [i, x] of spread(width - 0.2, wares.length).entries())
      solid.within([x, 0.83, 0.2], () => drawItem(solid, wares[i]));
  },
  scarecrow({ solid }) {
    solid.box(colors.wood, [0.1, 1.6, 0.1], [0, 0.8, 0]);
    solid.box(colors.straw, [1.6, 0.1, 0.1], [0, 1.35, 0]);
    solid.box('#4d76ab', [1.25, 0.2, 0.2], [0, 1.35, 0]);
    solid.taper('#4d76ab', [0.65, 0.75, 0.4], [0, 1.05, 0]);
    solid.box(colors.red, [0.16, 0.16, 0.05], [0.08, 0.95, 0.18]);
    solid.ball(colors.sand, 0.46, [0, 1.7, 0]);
    for (const side of SIDES) solid.box(colors.ink, 0.06, [side * 0.09, 1.7, 0.2]);
    solid.cone(colors.wood, [0.75, 0.4, 0.75], [0, 2.03, -0.08], [-0.3, 0, 0.15]);
  },
} satisfies Record<string, PropArt>;
