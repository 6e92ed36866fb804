import { distance, type GroundPoint, headingOf } from '@tickwork/demo-kit/sim';
import { colors, shade } from '../colors';
import { drawItem } from '../things/items';
import { lantern, roof } from './house-parts';
import { between, oval, type PropArt, QUARTER, SIDES, type Site, spread } from './site';

/** Posts and two rails between two points. */
export function fence({ solid }: Site, from: GroundPoint, to: GroundPoint, color: string): void {
  const length = distance(from, to);
  const bays = Math.max(Math.round(length / 1.7), 1);
  solid.within([from.x, 0, from.z], () => {
    for (let post = 0; post < bays + 1; post++)
      solid.box(shade(color, 0.85), [0.18, 1.05, 0.18], [0, 0.52, (post * length) / bays]);
    for (const y of [0.42, 0.82]) solid.box(color, [0.08, 0.14, length], [0, y, length / 2]);
  }, [0, headingOf({ x: to.x - from.x, z: to.z - from.z }), 0]);
}

/** How the small things out of doors are drawn. What they hold is drawn with the state that says so. */
export const fittings = {
  lamp(site) {
    site.solid.taper(colors.iron, [0.34, 0.5, 0.34], [0, 0.25, 0]);
    site.solid.drum(colors.iron, [0.12, 2.5, 0.12], [0, 1.25, 0]);
    lantern(site, [0, 2.7, 0], 6, 1.1);
  },
  bench({ solid }, { width, depth }) {
    for (const z of spread(depth, 2)) solid.box(colors.plank, [width, 0.08, depth * 0.44], [0, 0.46, z]);
    for (const y of [0.72, 0.96]) solid.box(colors.plank, [width, 0.18, 0.07], [0, y, -depth / 2]);
    for (const side of SIDES) {
      solid.box(colors.iron, [0.1, 0.44, depth], [side * width * 0.4, 0.22, 0]);
      solid.box(colors.iron, [0.1, 1, 0.08], [side * width * 0.4, 0.5, -depth / 2 - 0.06]);
    }
  },
  well(site, { width }) {
    const { solid } = site;
    const radius = width / 2 - 0.22;
    for (let course = 0; course < 3; course++) {
      for (const around of spread(2 * Math.PI, 11)) {
        const angle = around + course * 0.28;
        solid.box(
          shade(colors.stone, between(site, 0.65, 1.05)),
          [0.64, 0.27, 0.34],
          [Math.sin(angle) * radius, 0.14 + course * 0.28, Math.cos(angle) * radius],
          [0, angle, 0],
        );
      }
    }
    solid.drum(shade(site.season.water, 0.7), [radius * 2, 0.6, radius * 2], [0, 0.3, 0]);
    for (const side of SIDES) solid.box(colors.wood, [0.16, 1.7, 0.16], [side * radius, 1.6, 0]);
    solid.drum(colors.plank, [0.16, radius * 2.4, 0.16], [0, 1.75, 0], [0, 0, QUARTER]);
    solid.box(colors.straw, [0.04, 0.5, 0.04], [0, 1.5, 0]);
    solid.taper(colors.wood, 0.36, [0, 1.15, 0], [Math.PI, 0, 0]);
    solid.within([0, 2.45, 0], () => roof(site, [width - 0.7, 0.45, 1], '#d25b47', colors.wood));
  },
  counter({ solid }, { width, depth }) {
    solid.box('#2f7f6b', [width - 0.15, 0.8, depth - 0.15], [0, 0.4, 0]);
    solid.box(colors.plank, [width, 0.1, depth], [0, 0.85, 0]);
    for (const x of spread(width - 0.3, 4))
      solid.box('#a9d6c0', [0.6, 0.5, 0.06], [x, 0.42, depth / 2 - 0.07]);
    for (const [x, item] of [
      [-1.35, 'pumpkin'],
      [-0.75, 'turnip'],
      [0.6, 'carrotSeeds'],
      [0.95, 'turnipSeeds'],
      [1.38, 'feed'],
    ] as const)
      solid.within([x, 0.9, 0.1], () => drawItem(solid, item));
  },
  bin({ solid }, { width, depth }) {
    for (const y of [0.14, 0.42, 0.7]) solid.box(colors.plank, [width - 0.06, 0.25, depth - 0.06], [0, y, 0]);
    solid.box('#3d2a20', [width - 0.24, 0.84, depth - 0.24], [0, 0.42, 0]);
    for (const side of SIDES)
      solid.box(colors.wood, [0.14, 0.88, depth], [side * (width / 2 - 0.05), 0.44, 0]);
    solid.box('#3f8f86', [width, depth, 0.09], [0, 0.82 + depth / 2, -depth / 2 - 0.1], [-0.25, 0, 0]);
    solid.drum(colors.gold, [0.42, 0.1, 0.42], [0, 0.45, depth / 2], [QUARTER, 0, 0]);
  },
  trough({ solid }, { width, depth }) {
    solid.box(colors.timber, [width - 0.05, 0.26, depth - 0.05], [0, 0.15, 0]);
    for (const side of SIDES) solid.box(colors.plank, [width, 0.32, 0.08], [0, 0.26, (side * depth) / 2]);
    for (const x of spread(width * 1.25, 5)) solid.box(colors.plank, [0.08, 0.36, depth], [x, 0.26, 0]);
  },
  nest({ solid }, { width }) {
    solid.drum(shade(colors.straw, 0.55), [width * 0.9, 0.22, width * 0.9], [0, 0.11, 0]);
    for (const angle of spread(2 * Math.PI, 9))
      solid.lump(
        colors.straw,
        [0.5, 0.28, 0.22],
        [Math.sin(angle) * width * 0.45, 0.2, Math.cos(angle) * width * 0.45],
        [0, angle, 0.2],
      );
  },
  incubator({ solid }, { width }) {
    solid.box('#3f8f86', [width * 0.9, 0.55, width * 0.9], [0, 0.28, 0]);
    solid.drum(colors.straw, [width * 0.75, 0.1, width * 0.75], [0, 0.58, 0]);
    solid.box(colors.iron, [0.07, 1.7, 0.07], [0, 0.85, -0.45]);
    solid.box(colors.iron, [0.07, 0.07, 0.5], [0, 1.68, -0.22]);
    solid.cone(colors.red, [0.5, 0.28, 0.5], [0, 1.55, 0]);
  },
  hay({ solid }, { width }) {
    for (const [y, z] of [
      [0.3, -0.38],
      [0.3, 0.38],
      [0.9, 0],
    ]) {
      solid.box(shade(colors.straw, 0.95 + z * 0.2), [width * 0.95, 0.58, 0.72], [0, y, z]);
      for (const side of SIDES) solid.box(colors.soil, [0.06, 0.6, 0.74], [side * 0.4, y, z]);
    }
  },
  logs({ solid }, { width, depth }) {
    for (let row = 0; row < 3; row++) {
      for (const x of spread((width * (5 - row)) / 5, 5 - row)) {
        solid.drum(colors.wood, [0.48, depth, 0.48], [x, 0.24 + row * 0.4, 0], [QUARTER, 0, 0]);
        solid.drum(colors.sand, [0.36, depth + 0.03, 0.36], [x, 0.24 + row * 0.4, 0], [QUARTER, 0, 0]);
      }
    }
  },
  paddock(site, { width, depth }) {
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, z]) => ({ x: x * (width / 2 - 0.1), z: z * (depth / 2 - 0.1) }));
    for (const [i, corner] of corners.entries()) fence(site, corner, corners[(i + 1) % 4], colors.white);
    site.ground.face(site.season.meadow, oval([0, 0.012, 0], width - 0.5, depth - 0.5, 20, 0.4));
    site.solid.drum(colors.stoneDark, [1.3, 0.5, 0.9], [width / 2 - 1.1, 0.25, 0.9 - depth / 2]);
    site.solid.drum(site.season.water, [1.1, 0.52, 0.7], [width / 2 - 1.1, 0.25, 0.9 - depth / 2]);
  },
} satisfies Record<string, PropArt>;
