import type { Prop } from '../../sim/content/scenes';
import { colors, shade } from '../colors';
import { awning, barrel, door, lantern, pane, roof } from './house-parts';
import { bush } from './plants';
import { type PropArt, QUARTER, SIDES, type Site, spread } from './site';

interface Style {
  wall: string;
  tiles: string;
  /** The door and the shutters. */
  trim: string;
  height: number;
  rise: number;
  /** Whether the gable faces the street, and not the eaves. */
  gabled?: boolean;
  cladding: 'beams' | 'boards' | 'logs';
}

/** Walls and a roof. Returns the Z of the front. */
function shell(site: Site, prop: Prop, { wall, tiles, height, rise, gabled, cladding }: Style): number {
  const { solid } = site;
  const [width, depth] = [prop.width - 0.3, prop.depth - 0.3];
  const corner = cladding === 'boards' ? colors.white : colors.timber;
  solid.box(wall, [width, height, depth], [0, height / 2, 0]);
  solid.box(colors.stoneDark, [width + 0.14, 0.4, depth + 0.14], [0, 0.2, 0]);
  for (const x of SIDES)
    for (const z of SIDES)
      solid.box(corner, [0.24, height, 0.24], [(x * (width - 0.1)) / 2, height / 2, (z * (depth - 0.1)) / 2]);
  solid.box(corner, [width + 0.12, 0.18, depth + 0.12], [0, height - 0.08, 0]);
  if (cladding !== 'beams') {
    for (let y = 0.6; y < height - 0.2; y += 0.36)
      solid.box(
        shade(wall, 0.72),
        [width + 0.03, cladding === 'logs' ? 0.11 : 0.04, depth + 0.03],
        [0, y, 0],
      );
  }
  solid.within(
    [0, height, 0],
    () => roof(site, gabled ? [depth, rise, width] : [width, rise, depth], tiles, wall),
    [0, gabled ? QUARTER : 0, 0],
  );
  return depth / 2;
}

/** A building that someone lives in, with its door in the middle of the front. */
function house(site: Site, prop: Prop, style: Style): number {
  const { solid } = site;
  const { width } = prop;
  const { height, rise, gabled, trim, tiles, wall } = style;
  const front = shell(site, prop, style);
  door(site, front, trim);
  lantern(site, [0.92, 1.85, front + 0.25], 3, 0.6);
  for (const side of SIDES) {
    pane(site, [side * (width / 4 + 0.42), 1.45, front], trim, width > 6.5 ? 1.2 : 0.75);
    solid.within([side * (width / 2 - 0.15), 0, 0], () => pane(site, [0, 1.45, 0], trim), [
      0,
      side * QUARTER,
      0,
    ]);
    bush(site, [side * (width / 2 - 0.1), 0, front + 0.05], 0.85);
  }
  if (gabled) pane(site, [0, height + rise * 0.33, front], undefined, 0.75);
  else {
    solid.within([0, height + 0.1, front - 1.2], () => {
      solid.box(wall, [1.6, 1.3, 2.1], [0, 0.65, 0]);
      pane(site, [0, 0.85, 1.05]);
      solid.within([0, 1.3, 0], () => roof(site, [2.1, 0.65, 1.6], tiles, wall), [0, QUARTER, 0]);
    });
  }
  const [x, top] = [width * 0.28, height + rise + 0.55];
  solid.box(colors.brick, [0.7, rise + 0.5, 0.7], [x, top - rise / 2 - 0.25, -0.5]);
  solid.box(colors.stone, [0.88, 0.16, 0.88], [x, top, -0.5]);
  solid.box(colors.ink, [0.45, 0.18, 0.45], [x, top + 0.01, -0.5]);
  site.chimneys.push(solid.locate([x, top, -0.5]));
  return front;
}

const COTTAGES: Omit<Style, 'height' | 'rise'>[] = [
  { wall: '#f8d9d2', tiles: '#b9566a', trim: '#5e9c86', cladding: 'beams' },
  { wall: colors.cream, tiles: '#dcb05a', trim: colors.blue, cladding: 'beams' },
  { wall: '#c6dff0', tiles: '#7a6bb0', trim: colors.gold, cladding: 'boards', gabled: true },
  { wall: '#f3efd8', tiles: '#55936f', trim: colors.brick, cladding: 'beams' },
];

/** How each building is drawn. */
export const buildings = {
  farmhouse(site, prop) {
    house(site, prop, {
      wall: colors.cream,
      tiles: '#d25b47',
      trim: '#3f8f86',
      height: 2.9,
      rise: 2.2,
      cladding: 'boards',
    });
  },
  cottage(site, prop) {
    // By where it stands, so that neighbours differ and none changes from visit to visit.
    const style = COTTAGES[prop.z > 0 ? (prop.x < 0 ? 0 : 3) : prop.x < 0 ? 1 : 2];
    house(site, prop, { ...style, height: 2.7, rise: style.gabled ? 2.3 : 1.8 });
  },
  cabin(site, prop) {
    house(site, prop, {
      wall: '#a9764a',
      tiles: '#5f8450',
      trim: '#b8483e',
      height: 2.6,
      rise: 2.2,
      gabled: true,
      cladding: 'logs',
    });
  },
  bakery(site, prop) {
    const front = house(site, prop, {
      wall: '#fbe3b0',
      tiles: '#d9764a',
      trim: '#b8483e',
      height: 3.1,
      rise: 2.4,
      gabled: true,
      cladding: 'beams',
    });
    for (const side of SIDES) awning(site, [side * 2.17, 2.75, front], 2.1, colors.red);
    site.solid.box(colors.timber, [1.4, 0.65, 0.12], [0, 2.62, front + 0.08]);
    site.solid.ball(colors.straw, [1.05, 0.42, 0.25], [0, 2.62, front + 0.16]);
    for (const x of spread(0.75, 3))
      site.solid.box(colors.cream, [0.06, 0.26, 0.1], [x, 2.64, front + 0.25], [0, 0, -0.5]);
  },
  inn(site, prop) {
    const { solid } = site;
    const front = house(site, prop, {
      wall: colors.cream,
      tiles: '#4d76ab',
      trim: '#a8433f',
      height: 4.5,
      rise: 1.9,
      cladding: 'beams',
    });
    solid.box(colors.timber, [prop.width - 0.15, 0.2, prop.depth - 0.15], [0, 2.45, 0]);
    for (const x of spread(prop.width - 0.4, 4)) pane(site, [x, 3.35, front]);
    for (const x of spread((prop.width - 0.4) * 0.75, 3))
      solid.box(colors.timber, [0.16, 2, 0.12], [x, 3.45, front]);
    solid.box(colors.iron, [1.3, 0.07, 0.07], [-prop.width / 2 - 0.45, 3.3, front]);
    solid.box('#a8433f', [0.9, 0.9, 0.08], [-prop.width / 2 - 0.55, 2.8, front]);
    solid.box(colors.gold, [0.36, 0.42, 0.14], [-prop.width / 2 - 0.55, 2.72, front]);
    solid.ball(colors.white, [0.48, 0.22, 0.2], [-prop.width / 2 - 0.55, 2.97, front]);
    barrel(site, [-1.25, 0, front + 0.2]);
  },
  shop(site, prop) {
    const front = house(site, prop, {
      wall: '#a9d6c0',
      tiles: '#9c5f48',
      trim: '#2f7f6b',
      height: 3.3,
      rise: 1.8,
      cladding: 'boards',
    });
    awning(site, [0, 2.95, front + 0.1], prop.width - 0.4, '#2f9f7b');
  },
  barn(site, prop) {
    const { solid } = site;
    const front = shell(site, prop, {
      wall: '#c4473f',
      tiles: '#6d7486',
      trim: colors.white,
      height: 3.6,
      rise: 2.8,
      gabled: true,
      cladding: 'boards',
    });
    solid.box(colors.white, [3.9, 3.05, 0.12], [0, 1.52, front + 0.04]);
    for (const side of SIDES) {
      solid.box('#9c352f', [1.7, 2.7, 0.18], [side * 0.92, 1.5, front + 0.04]);
      for (const lean of SIDES)
        solid.box(
          colors.white,
          [0.14, 3.1, 0.22 + lean * 0.01],
          [side * 0.92, 1.5, front + 0.04],
          [0, 0, lean * 0.55],
        );
      pane(site, [side * 3.2, 1.9, front]);
      lantern(site, [side * 2.3, 2.6, front + 0.25], 4, 0.7);
    }
    solid.box(colors.white, [1.6, 1.4, 0.1], [0, 4.55, front]);
    solid.box(colors.timber, [1.3, 1.1, 0.14], [0, 4.55, front]);
    solid.stone(colors.straw, [1.25, 0.6, 0.5], [0, 4.2, front + 0.1]);
  },
  coop(site, prop) {
    const front = shell(site, prop, {
      wall: '#e9b457',
      tiles: '#b8483e',
      trim: colors.white,
      height: 1.9,
      rise: 1.5,
      gabled: true,
      cladding: 'boards',
    });
    site.solid.box(colors.white, [1.05, 1.2, 0.12], [-0.9, 0.95, front + 0.03]);
    site.solid.box(colors.timber, [0.8, 1, 0.18], [-0.9, 0.92, front + 0.03]);
    site.solid.box(colors.plank, [0.8, 0.06, 0.75], [-0.9, 0.22, front + 0.35], [0.6, 0, 0]);
    pane(site, [1.2, 1.2, front], undefined, 0.7);
    lantern(site, [0, 2.3, front + 0.25], 4, 0.7);
  },
} satisfies Record<string, PropArt>;
