// Each swims toward +Z, and is about a metre long before it is scaled.
import { palette, type Sketch, type Triple } from '@tickwork/demo-kit';
import type { BufferGeometry } from 'three';
import { around, buildModel, tube } from './model';

const GIRTH = [
  [-0.36, 0.06],
  [-0.18, 0.36],
  [0, 0.5],
  [0.14, 0.5],
  [0.32, 0.36],
  [0.5, 0],
] as const;

function fish(sketch: Sketch, height: number, bands: readonly string[], fin: string): void {
  const flanks = (): void => {
    for (let i = 1; i < GIRTH.length; i++)
      tube(sketch, bands[(i - 1) % bands.length], 4, GIRTH.slice(i - 1, i + 1));
  };
  sketch.within([0, 0, 0], flanks, [Math.PI / 2, 0, 0], [0.2, 1, height]);
  for (const side of [-1, 1]) {
    sketch.face(fin, [
      [0, 0, -0.3],
      [0, side * (0.1 + height * 0.3), -0.64],
      [0, 0, -0.52],
    ]);
    sketch.face(fin, [
      [0, side * height * 0.45, 0.16],
      [0, side * height * 0.72, -0.22],
      [0, side * height * 0.25, -0.24],
    ]);
    const x = side * 0.08;
    sketch.face(palette.ink, [
      [x, 0.01, 0.31],
      [x, 0.045, 0.35],
      [x, 0.08, 0.31],
      [x * 1.1, 0.045, 0.27],
    ]);
  }
}

/** Blue with yellow fins. */
export const tang = (): BufferGeometry =>
  buildModel((body) => fish(body, 0.56, ['#2a55e8', '#3d7ff0'], palette.yellow));

/** Orange with white bands. */
export const clownfish = (): BufferGeometry =>
  buildModel((body) =>
    fish(body, 0.44, ['#ff7a1f', palette.white, '#ff7a1f', palette.white, '#ff7a1f'], '#ff6414'),
  );

/** Tall and yellow, with a dark band. */
export const butterflyfish = (): BufferGeometry =>
  buildModel((body) =>
    fish(body, 0.72, ['#ffd21f', '#ffd21f', palette.white, palette.ink, '#ffd21f'], '#ffe45c'),
  );

/** Slim and silver. */
export const sardine = (): BufferGeometry =>
  buildModel((body) => fish(body, 0.24, ['#a8dcff', '#e4f6ff'], '#6fb4f0'));

/** Slim, and alight all over. */
export const lanternfish = (): BufferGeometry =>
  buildModel((_body, glowing) => fish(glowing, 0.3, ['#20d8c0', '#1888d8'], '#40d0d0'));

/** A manta, two metres across. */
export function manta(): BufferGeometry {
  return buildModel((body) => {
    for (const side of [-1, 1]) {
      const at = (x: number, y: number, z: number): Triple => [x * side, y, z];
      for (const [color, y] of [
        ['#3b5478', 0.11],
        [palette.white, -0.07],
      ] as const) {
        body.face(color, [
          at(0, y, 0.1),
          at(0, 0, 0.46),
          at(0.2, 0, 0.46),
          at(0.55, 0, 0.26),
          at(0.5, 0, -0.2),
          at(0, 0, -0.5),
        ]);
      }
      body.face('#4a668f', [at(0.55, 0, 0.26), at(0.85, 0, 0.06), at(0.8, 0, -0.17), at(0.5, 0, -0.2)]);
      body.face('#5b79a3', [at(0.85, 0, 0.06), at(1.1, 0, -0.25), at(0.8, 0, -0.17)]);
      body.face(palette.white, [at(0.1, 0, 0.45), at(0.14, -0.03, 0.66), at(0.2, 0, 0.45)]);
      body.face('#3b5478', [at(0, 0.03, -0.45), at(0.03, 0, -0.45), at(0, 0, -1.3)]);
    }
  });
}

/** A shining bell with trailing arms. */
export function jellyfish(): BufferGeometry {
  return buildModel((_body, glowing) => {
    tube(glowing, '#b06cff', 8, [
      [-0.08, 0.42],
      [0.06, 0.48],
    ]);
    tube(glowing, '#f07ae0', 8, [
      [0.06, 0.48],
      [0.3, 0.38],
    ]);
    tube(glowing, '#ffb8ee', 8, [
      [0.3, 0.38],
      [0.44, 0.18],
      [0.47, 0],
    ]);
    around(
      glowing,
      7,
      () => 0,
      (i) => {
        const z = i % 2 ? 0.32 : 0.14;
        for (let joint = 0; joint < 4; joint++) {
          const [wide, narrow] = [0.04 - joint * 0.01, 0.03 - joint * 0.01];
          const [top, bottom] = [-joint * 0.4, -(joint + 1) * 0.4];
          glowing.face(i % 2 ? '#8f8cff' : '#f59ae0', [
            [-wide, top, z],
            [wide, top, z],
            [narrow, bottom, z],
            [-narrow, bottom, z],
          ]);
        }
      },
    );
  });
}
