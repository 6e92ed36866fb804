import type { Triple } from '@tickwork/demo-kit';
import { colors, shade } from '../colors';
import { between, oval, type PropArt, pick, type Site, spread } from './site';

const anyTurn = ({ random }: Site): Triple => [random(), random() * 6, random()];

/** A leafy tree, about 4.5 m tall. */
export function tree(site: Site): void {
  const leaves = pick(site, site.season.leaves);
  site.solid.taper(colors.wood, [0.6, 2.4, 0.6], [0, 1.1, 0]);
  site.solid.stone(leaves, [2.8, 2.5, 2.8], [0, 3.3, 0], anyTurn(site));
  const start = site.random() * 6;
  for (const angle of spread(2 * Math.PI, 3)) {
    const at: Triple = [
      Math.sin(start + angle) * 1.05,
      between(site, 2.3, 2.9),
      Math.cos(start + angle) * 1.05,
    ];
    site.solid.lump(shade(leaves, between(site, 0.85, 1.15)), between(site, 1.5, 2), at, anyTurn(site));
  }
}

/** A conifer, about 5 m tall. */
export function pine(site: Site): void {
  const light = between(site, 0.8, 1.25);
  site.solid.taper(colors.timber, [0.55, 1.4, 0.55], [0, 0.6, 0]);
  for (let tier = 0; tier < 4; tier++) {
    const width = 2.9 - tier * 0.58;
    const color = (tier === 3 && site.season.snow) || shade(site.season.pine, light + tier * 0.12);
    site.solid.cone(color, [width, 1.7, width], [0, 1.9 + tier * 0.8, 0], [0, site.random() * 6, 0]);
  }
}

/** A bush, about `size` across, perhaps in flower. */
export function bush(site: Site, [x, y, z]: Triple, size: number): void {
  const { solid, season } = site;
  solid.stone(
    shade(season.hedge, between(site, 0.85, 1.3)),
    [size, size * 0.85, size],
    [x, y + size * 0.3, z],
    anyTurn(site),
  );
  if (season.flowers.length === 0 || site.random() > 0.3) return;
  const color = pick(site, season.flowers);
  for (const angle of spread(5, 5))
    solid.lump(color, 0.15, [
      x + Math.sin(angle) * size * 0.33,
      y + size * between(site, 0.58, 0.68),
      z + Math.cos(angle) * size * 0.33,
    ]);
}

/** A few flowers of one colour, in season. */
export function flowers(site: Site, [x, y, z]: Triple, reach: number): void {
  if (site.season.flowers.length === 0) return;
  const color = pick(site, site.season.flowers);
  for (let i = 0; i < 4; i++) {
    const [east, south] = [x + between(site, -reach, reach), z + between(site, -reach, reach)];
    site.ground.spike(colors.leaf, [0.14, 0.26, 0.14], [east, y + 0.13, south]);
    site.ground.lump(color, [0.17, 0.12, 0.17], [east, y + 0.26, south]);
  }
}

/** Three blades of grass. */
export function tuft(site: Site, [x, y, z]: Triple): void {
  const color = shade(site.season.grass, between(site, 0.75, 1.2));
  for (const lean of spread(1.2, 3))
    site.ground.spike(
      color,
      [0.13, between(site, 0.25, 0.42), 0.13],
      [x - lean * 0.25, y + 0.13, z],
      [0, 0, lean],
    );
}

/** A boulder with a stone beside it. */
export function rock(site: Site, { width }: { width: number }): void {
  site.solid.stone(colors.stone, [width * 1.1, width * 0.85, width], [0, width * 0.25, 0], anyTurn(site));
  site.solid.stone(colors.stoneDark, width * 0.42, [width * 0.42, 0.1, width * 0.3], anyTurn(site));
}

/** Water with a bank, stones, reeds and lilies. */
export const pond: PropArt = (site, { width, depth }) => {
  const { ground, solid, season } = site;
  const rim = (y: number, grow: number): Triple[] => oval([0, y, 0], width + grow, depth + grow, 30, 0.65);
  ground.face(shade(season.path, 0.85), rim(0.035, 0.9));
  for (const [ring, light] of [1.3, 1, 0.82].entries())
    ground.face(shade(season.water, light), rim(0.045 + ring * 0.008, -ring * 1.1));
  for (const [x, , z] of rim(0, 0.1)) {
    const kind = site.random();
    if (kind < 0.5)
      solid.stone(
        shade(colors.stone, between(site, 0.7, 1.05)),
        between(site, 0.35, 0.75),
        [x, 0.05, z],
        anyTurn(site),
      );
    else if (kind < 0.8 && z < 1) {
      for (const offset of spread(0.7, 4)) {
        const height = between(site, 0.8, 1.3);
        solid.spike(
          season.hedge,
          [0.13, height * 1.2, 0.13],
          [x + offset, height * 0.6, z + offset * offset],
        );
        solid.box(colors.wood, [0.08, 0.22, 0.08], [x + offset, height, z + offset * offset]);
      }
    }
  }
  if (season.snow) return;
  for (const x of spread(width * 0.75, 6)) {
    const z = between(site, -0.33, 0.33) * depth;
    ground.face(colors.leafLight, oval([x, 0.075, z], 0.55, 0.55, 7));
    if (site.random() < 0.5) ground.lump(colors.pink, 0.2, [x, 0.15, z]);
  }
};
