import { scenes } from '../../sim/content/scenes';
import { colors, shade } from '../colors';
import { drawItem } from '../things/items';
import { pane } from './house-parts';
import { bush, flowers } from './plants';
import { between, oval, type PropArt, pick, QUARTER, SIDES, type Site, shine, spread } from './site';

const HEIGHT = 3;
const TEAL = '#3f8f86';

/** The farmhouse with its roof and south wall cut away. */
export function room(site: Site): void {
  const { solid, ground } = site;
  const { width, depth } = scenes.home;
  const back = -depth / 2;
  ground.box(colors.timber, [width + 0.6, 0.04, depth + 0.6]);
  for (const z of spread(depth, 16)) {
    const joint = between(site, -3, 3);
    for (const side of SIDES) {
      const length = width / 2 - side * joint;
      ground.box(
        shade(colors.plank, between(site, 0.85, 1.1)),
        [length - 0.03, 0.04, 0.475],
        [joint + (side * length) / 2, 0.012, z],
      );
    }
  }
  const wall = (length: number, height: number): void => {
    solid.box(colors.cream, [length, height, 0.3], [0, height / 2, -0.15]);
    solid.box(
      '#7fb0a0',
      [length + 0.02, Math.min(height - 0.02, 0.95), 0.36],
      [0, Math.min(height, 0.95) / 2, -0.15],
    );
    solid.box(colors.timber, [length + 0.1, 0.14, 0.42], [0, height, -0.15]);
  };
  solid.within([0, 0, back], () => wall(width + 0.6, HEIGHT));
  for (const side of SIDES) {
    solid.within([(side * width) / 2, 0, -depth / 4], () => {
      wall(depth / 2, HEIGHT);
      pane(site, [0, 1.85, 0]);
    }, [0, -side * QUARTER, 0]);
    solid.within([(side * width) / 2, 0, depth / 4], () => wall(depth / 2, 1), [0, -side * QUARTER, 0]);
    solid.within([side * (width / 4 + 0.6), 0, depth / 2 + 0.3], () => wall(width / 2 - 0.6, 0.45));
    for (const z of [back, 0])
      solid.box(colors.timber, [0.44, HEIGHT + 0.2, 0.3], [side * (width / 2 + 0.13), HEIGHT / 2, z]);
    pane(site, [side * 2.1, 1.85, back], undefined, 1);
    for (const edge of SIDES)
      solid.box('#d9695a', [0.28, 1.3, 0.12], [side * 2.1 + edge * 0.62, 1.8, back + 0.12]);
    solid.taper(colors.brick, 0.45, [side * (width / 2 - 0.3), 0.24, depth / 2 - 0.35], [Math.PI, 0, 0]);
    solid.stone(colors.leaf, [0.65, 0.8, 0.65], [side * (width / 2 - 0.3), 0.8, depth / 2 - 0.35]);
    for (const x of [2, 3.2, 4.4]) {
      bush(site, [side * x, 0, depth / 2 + 0.95], 0.8);
      flowers(site, [side * (x + 0.5), 0, depth / 2 + 1.5], 0.4);
    }
  }
  solid.box(colors.gold, [0.95, 0.75, 0.08], [-3.9, 2.1, back]);
  solid.box(colors.skyTop, [0.8, 0.6, 0.1], [-3.9, 2.1, back]);
  solid.wedge(colors.leaf, [0.8, 0.4, 0.12], [-3.9, 2, back]);
  for (const [ring, color] of ['#b8483e', colors.cream, '#d9695a', colors.straw].entries())
    ground.face(color, oval([-1, 0.04 + ring * 0.004, 0.5], 4 - ring * 0.7, 3 - ring * 0.7, 18));
  ground.box(TEAL, [1.5, 0.03, 0.8], [0, 0.04, depth / 2 - 0.5]);
  for (const x of SIDES) for (const z of SIDES) shine(site, [x * 2.6, 0, z * 1.8], 5.4, 0.85);
}

/** How the furniture is drawn. */
export const furniture = {
  bed({ solid }, { width, depth }) {
    solid.box(colors.wood, [width, 0.35, depth], [0, 0.25, 0]);
    solid.box(colors.wood, [width, 1.25, 0.14], [0, 0.62, 0.07 - depth / 2]);
    solid.box(colors.wood, [width, 0.75, 0.14], [0, 0.37, depth / 2 - 0.05]);
    solid.box(colors.white, [width - 0.14, 0.24, depth - 0.2], [0, 0.52, 0]);
    solid.ball(colors.white, [1.15, 0.32, 0.6], [0, 0.72, 0.5 - depth / 2]);
    for (const [i, x] of spread(width - 0.06, 4).entries())
      for (const [j, z] of spread(1.6, 4).entries())
        solid.box((i + j) % 2 ? '#4d76ab' : '#a9cdec', [(width - 0.06) / 4, 0.3, 0.4], [x, 0.55, z + 0.35]);
  },
  table(site, { width, depth }) {
    const { solid } = site;
    solid.box(colors.wood, [width, 0.1, depth], [0, 0.8, 0]);
    solid.box(colors.white, [width * 0.45, 0.13, depth + 0.04], [0, 0.8, 0]);
    for (const x of SIDES)
      for (const z of SIDES)
        solid.box(colors.timber, [0.13, 0.78, 0.13], [x * (width / 2 - 0.15), 0.39, z * (depth / 2 - 0.15)]);
    solid.drum(TEAL, [0.55, 0.45, 0.55], [0, 0.23, depth / 2 - 0.1]);
    solid.drum(colors.cream, [0.11, 0.3, 0.11], [0, 1, -0.2]);
    site.flames.cone(colors.gold, [0.1, 0.18, 0.1], [0, 1.25, -0.2]);
    site.lanterns.push(solid.locate([0, 1.2, -0.2]));
    solid.drum(colors.white, [0.48, 0.04, 0.48], [-0.62, 0.87, 0.25]);
    solid.ball(colors.straw, [0.38, 0.2, 0.24], [-0.62, 0.95, 0.25]);
    solid.within([0.62, 0.85, 0.1], () => drawItem(solid, 'berry'));
  },
  stove(site, { width, depth }) {
    const { solid } = site;
    solid.box(colors.brick, [width, 1, depth], [0, 0.5, 0]);
    solid.box(colors.iron, [width + 0.1, 0.1, depth + 0.1], [0, 1.03, 0]);
    solid.box(colors.ink, [1, 0.62, 0.06], [0, 0.48, depth / 2]);
    solid.drum(colors.iron, [0.34, 2.2, 0.34], [0.35, 2.15, -0.2]);
    solid.ball(TEAL, [0.46, 0.4, 0.46], [-0.35, 1.25, 0.1]);
    solid.cone(TEAL, [0.12, 0.3, 0.12], [-0.62, 1.32, 0.1], [0, 0, 0.9]);
    for (const [i, x] of spread(0.8, 3).entries())
      site.flames.cone(i % 2 ? colors.yellow : colors.orange, [0.32, 0.48, 0.1], [x, 0.44, depth / 2 + 0.06]);
    site.chimneys.push(solid.locate([0.35, 3.2, -0.2]));
    shine(site, [0, 0, 1], 3, 0.9);
  },
  shelf(site, { width, depth }) {
    const { solid } = site;
    solid.box(colors.timber, [width, 2.2, 0.1], [0, 1.1, -depth / 2]);
    for (const side of SIDES) solid.box(colors.wood, [0.1, 2.2, depth], [(side * width) / 2, 1.1, 0]);
    solid.box(colors.wood, [width + 0.2, 0.1, depth], [0, 2.2, 0]);
    solid.within([0.5, 2.25, 0], () => drawItem(solid, 'pumpkin'));
    for (const y of [0.12, 0.8, 1.48]) {
      solid.box(colors.wood, [width, 0.08, depth], [0, y, 0]);
      for (const x of spread(width - 0.2, 10)) {
        const height = between(site, 0.3, 0.5);
        if (site.random() < 0.85)
          solid.box(
            pick(site, ['#b8483e', TEAL, colors.straw, '#4d76ab', colors.cream]),
            [0.17, height, 0.36],
            [x, y + height / 2, 0.14],
          );
      }
    }
  },
} satisfies Record<string, PropArt>;
