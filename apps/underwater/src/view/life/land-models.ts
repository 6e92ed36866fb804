import { palette, type Sketch, type Triple } from '@tickwork/demo-kit';
import type { BufferGeometry } from 'three';
import { around, buildModel, tube } from './model';

/** A leaf that arches along +Z, folded at its rib. */
function frond(sketch: Sketch, color: string, length: number): void {
  const widths = [0.02, 0.13, 0.15, 0.1, 0];
  const at = (joint: number, side: number): Triple => {
    const along = joint / 4;
    const width = widths[joint] * length;
    return [
      side * width,
      length * along * (0.45 - 0.7 * along) - Math.abs(side) * width * 0.55,
      along * length,
    ];
  };
  for (let joint = 0; joint < 4; joint++)
    for (const side of [-1, 1])
      sketch.face(color, [at(joint, 0), at(joint + 1, 0), at(joint + 1, side), at(joint, side)]);
}

/** A leaning palm, about 7 m tall. */
export function palm(): BufferGeometry {
  return buildModel((body) => {
    const grow = (joint: number): void => {
      if (joint === 6) {
        around(
          body,
          11,
          (i) => 0.35 - i * 0.1,
          (i) => frond(body, i % 2 ? palette.leaf : palette.leafLight, 3.6 - i * 0.09),
        );
        return;
      }
      const radius = 0.24 - joint * 0.018;
      tube(body, joint % 2 ? '#b08a5e' : '#9a744c', 5, [
        [-0.1, radius * 0.85],
        [1.2, radius * 1.08],
      ]);
      body.within([0, 1.17, 0], () => grow(joint + 1), [-0.06, 0, 0]);
    };
    body.within([0, -0.3, 0], () => grow(0), [0.36, 0, 0]);
  });
}

/** A fern with flowers that shine at night. */
export function fern(): BufferGeometry {
  return buildModel((body, glowing) => {
    around(
      body,
      7,
      (i) => -0.45 - i * 0.09,
      (i) => frond(body, i % 2 ? palette.pine : palette.leaf, 1.3),
    );
    around(
      body,
      3,
      () => 0.35,
      (i) => {
        tube(body, palette.leaf, 3, [
          [0, 0.02],
          [0.9 + i * 0.1, 0.01],
        ]);
        tube(glowing, i ? palette.pink : palette.yellow, 5, [
          [0.85 + i * 0.1, 0.01],
          [1 + i * 0.1, 0.11],
        ]);
      },
    );
  });
}

/** A tuft of grass, for dunes and for the sea bed. It takes its colour from a tint. */
export function tuft(): BufferGeometry {
  return buildModel((body) =>
    around(
      body,
      8,
      (i) => 0.12 + (i % 4) * 0.14,
      (i) =>
        body.face(i % 2 ? '#ffffff' : '#cfd8c0', [
          [-0.05, -0.1, 0.08],
          [0.05, -0.1, 0.08],
          [0, 0.55 + (i % 3) * 0.15, 0.1],
        ]),
    ),
  );
}

/** A starfish. It takes its colour from a tint. */
export function starfish(): BufferGeometry {
  return buildModel((body) => {
    for (let arm = 0; arm < 5; arm++)
      body.within([0, 0.02, 0], () => {
        for (const x of [-0.06, 0.06])
          body.face('#ffffff', [
            [0, 0.07, 0],
            [x, 0, 0.08],
            [0, 0.01, 0.24],
          ]);
      }, [0, (arm * 2 * Math.PI) / 5, 0]);
  });
}

/** A boulder with a smaller one beside it. */
export function rock(): BufferGeometry {
  return buildModel((body) => {
    body.stone(palette.stone, [1.6, 1.15, 1.3], [0, 0.2, 0], [0.3, 0, 0.2]);
    body.lump(palette.stoneDark, [0.8, 0.6, 0.7], [0.9, 0.05, 0.4], [0.5, 1, 0]);
  });
}
