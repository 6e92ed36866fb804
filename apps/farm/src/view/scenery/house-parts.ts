import type { Triple } from '@tickwork/demo-kit';
import { colors, shade } from '../colors';
import { between, pick, QUARTER, SIDES, type Site, shine, spread } from './site';

/** A tiled roof over a rectangle about the origin, with its ridge along X and `wall`-coloured gables. */
export function roof(site: Site, [length, rise, span]: Triple, tiles: string, wall: string): void {
  const { solid } = site;
  const pitch = Math.atan2(rise, span / 2);
  const slope = Math.hypot(rise, span / 2) + 0.45;
  const [rows, columns] = [Math.round(slope / 0.55), Math.round(length / 0.7)];
  solid.wedge(wall, [span, rise, length], [0, rise / 2, 0], [0, QUARTER, 0]);
  for (const turn of [0, Math.PI]) {
    solid.within([0, rise + 0.1, 0], () => {
      solid.box(colors.timber, [length + 0.8, 0.16, slope], [0, -0.06, slope / 2]);
      for (const [row, z] of spread(slope, rows).entries()) {
        const color = (row < rows - 1 && site.season.snow) || tiles;
        for (const x of spread(length + 0.7, columns))
          solid.box(
            shade(color, between(site, 0.88, 1.08)),
            [(length + 0.7) / columns, 0.08, slope / rows + 0.08],
            [x, 0.08, z + slope / 2],
            [-0.12, 0, 0],
          );
      }
    }, [pitch, turn, 0]);
  }
  solid.box(shade(site.season.snow ?? tiles, 0.75), [length + 0.85, 0.2, 0.3], [0, rise + 0.2, 0]);
}

/** A window in a wall that faces +Z. With a colour for `shutters`, it has them and a flower box. */
export function pane(site: Site, at: Triple, shutters?: string, width = 0.85): void {
  const { solid, glass, season } = site;
  solid.within(at, () => {
    solid.box(colors.white, [width + 0.18, 1.03, 0.1]);
    glass.box('white', [width, 0.85, 0.13]);
    solid.box(colors.white, [0.06, 0.85, 0.16]);
    solid.box(colors.white, [width, 0.06, 0.16]);
    if (!shutters) return;
    shine(site, [0, 0, 1], 2.4, 0.45);
    for (const side of SIDES) solid.box(shutters, [0.26, 1, 0.08], [side * (width / 2 + 0.24), 0, 0.02]);
    solid.box(colors.wood, [width + 0.25, 0.2, 0.3], [0, -0.62, 0.15]);
    for (const x of spread(width + 0.2, 5)) {
      solid.lump(season.snow ?? season.hedge, 0.26, [x, -0.5, 0.17]);
      if (season.flowers.length > 0) solid.lump(pick(site, season.flowers), 0.16, [x, -0.4, 0.26]);
    }
  });
}

/** A lantern that lights the ground below it. */
export function lantern(site: Site, [x, y, z]: Triple, radius: number, size = 1): void {
  site.glass.taper('white', [0.38 * size, 0.42 * size, 0.38 * size], [x, y, z], [Math.PI, 0, 0]);
  site.solid.cone(colors.iron, [0.52 * size, 0.24 * size, 0.52 * size], [x, y + 0.32 * size, z]);
  site.solid.drum(colors.iron, [0.3 * size, 0.06, 0.3 * size], [x, y - 0.23 * size, z]);
  site.lanterns.push(site.solid.locate([x, y, z]));
  shine(site, [x, 0, z + 0.4], radius, 0.85 * size);
}

/** A front door with a step, in a wall that faces +Z. */
export function door({ solid, glass }: Site, z: number, color: string): void {
  solid.box(colors.timber, [1.35, 2.15, 0.14], [0, 1.07, z]);
  solid.box(color, [1.08, 1.9, 0.2], [0, 1.05, z]);
  glass.drum('white', [0.4, 0.24, 0.4], [0, 1.55, z], [QUARTER, 0, 0]);
  solid.lump(colors.gold, 0.12, [0.36, 1, z + 0.14]);
  solid.box(colors.stone, [1.6, 0.12, 0.55], [0, 0.06, z + 0.25]);
}

/** A striped awning that slopes down from `at` toward +Z. */
export function awning({ solid }: Site, at: Triple, width: number, color: string): void {
  const stripes = 2 * Math.round(width / 0.8) + 1;
  solid.within(at, () => {
    for (const [i, x] of spread(width, stripes).entries()) {
      const cloth = i % 2 ? colors.white : color;
      solid.box(cloth, [width / stripes, 0.05, 1.1], [x, -0.22, 0.5], [0.42, 0, 0]);
      solid.box(cloth, [width / stripes, 0.2, 0.04], [x, -0.53, 1]);
    }
  });
}

/** A barrel that stands on `at`. */
export function barrel({ solid }: Site, [x, y, z]: Triple): void {
  solid.drum(colors.plank, [0.62, 0.85, 0.62], [x, y + 0.42, z]);
  for (const height of [0.2, 0.66]) solid.drum(colors.iron, [0.65, 0.06, 0.65], [x, y + height, z]);
}
