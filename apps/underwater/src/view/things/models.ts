import { palette, type Sketch } from '@tickwork/demo-kit';
import type { ThingKind } from '../../sim/state';
import { around, tube } from '../life/model';

/** Draws each thing to eat or drink, standing on the origin. */
export const THING_MODELS: Record<ThingKind, (body: Sketch, glowing: Sketch) => void> = {
  spring(body, glowing) {
    around(
      body,
      13,
      () => 0,
      (i) => body.stone(i % 2 ? palette.stone : palette.stoneDark, [0.62, 0.8, 0.5], [0, 0.08, 0.95]),
    );
    glowing.drum(palette.water, [1.8, 0.7, 1.8]);
    tube(glowing, '#c8f4ff', 5, [
      [0.3, 0.05],
      [0.95, 0.08],
      [1.1, 0.2],
      [1.2, 0],
    ]);
    around(
      body,
      6,
      () => 0,
      (i) => glowing.lump('#c8f4ff', 0.1, [0, 1.05 - i * 0.1, 0.28 + i * 0.04]),
    );
  },
  coconut(body, glowing) {
    body.ball('#7a4a28', 0.52, [-0.25, 0.22, 0]);
    body.ball('#8fae3c', 0.5, [0.1, 0.2, -0.4]);
    body.within([0.3, 0.05, 0.15], () => {
      tube(body, '#7a4a28', 8, [
        [-0.05, 0.08],
        [0.08, 0.24],
        [0.28, 0.29],
      ]);
      tube(glowing, palette.white, 8, [
        [0.28, 0.29],
        [0.29, 0.21],
        [0.12, 0],
      ]);
    }, [0.4, 0, 0]);
  },
  berries(body, glowing) {
    body.ball(palette.pine, [1.15, 1, 1.15], [0, 0.4, 0]);
    body.within([0, 0.4, 0], () =>
      around(
        body,
        18,
        (i) => 0.25 + i * 0.08,
        () => glowing.lump('#ff3355', 0.18, [0, 0.54, 0]),
      ),
    );
  },
  clam(body, glowing) {
    const shell = (): void => {
      for (let rib = -3; rib <= 3; rib++)
        body.within(
          [0, 0, 0],
          () => body.lump(rib % 2 ? palette.pink : palette.white, [0.3, 0.16, 1], [0, 0, 0.45]),
          [0, rib * 0.25, 0],
        );
    };
    for (const gape of [-0.1, -1.1]) body.within([0, 0.15, -0.4], shell, [gape, 0, 0]);
    glowing.ball('#fff2c8', 0.32, [0, 0.42, 0.1]);
  },
  seaGrapes(body, glowing) {
    around(
      body,
      5,
      (i) => 0.08 + i * 0.12,
      () => {
        tube(body, palette.pine, 3, [
          [-0.1, 0.03],
          [1.1, 0.02],
        ]);
        around(
          body,
          7,
          () => 0,
          (i) => glowing.lump(i % 2 ? '#9dff4a' : '#5fe04a', 0.19, [0, 0.4 + i * 0.12, 0.08]),
        );
      },
    );
  },
  glowcap(body, glowing) {
    around(
      body,
      3,
      (i) => 0.1 + i * 0.25,
      (i) =>
        body.within(
          [0, 0, i * 0.14],
          () => {
            tube(body, palette.white, 5, [
              [-0.1, 0.12],
              [0.65, 0.07],
            ]);
            tube(glowing, '#ffa53d', 8, [
              [0.62, 0.05],
              [0.58, 0.45],
              [0.8, 0.32],
            ]);
            tube(glowing, '#ffd878', 8, [
              [0.8, 0.32],
              [0.92, 0],
            ]);
          },
          [0, 0, 0],
          1 - i * 0.22,
        ),
    );
  },
  dewflower(body, glowing) {
    tube(body, palette.leaf, 4, [
      [-0.1, 0.05],
      [0.8, 0.03],
    ]);
    around(
      body,
      4,
      () => 0.9,
      () => body.lump(palette.leaf, [0.24, 0.7, 0.05], [0, 0.35, 0]),
    );
    body.within([0, 0.78, 0], () =>
      around(
        body,
        8,
        () => 0.95,
        (i) => glowing.lump(i % 2 ? '#ffffff' : '#b8c8ff', [0.26, 0.56, 0.05], [0, 0.27, 0]),
      ),
    );
    glowing.ball('#4fd8ff', 0.28, [0, 0.98, 0]);
  },
  moonJelly(body, glowing) {
    tube(glowing, '#ffd878', 9, [
      [1, 0.5],
      [1.15, 0.55],
    ]);
    tube(glowing, '#fff6d8', 9, [
      [1.15, 0.55],
      [1.42, 0.42],
      [1.58, 0],
    ]);
    around(
      body,
      8,
      () => 0,
      (i) => glowing.spike('#ffe9b0', [0.1, 0.85, 0.1], [0, 0.65, i % 2 ? 0.38 : 0.18], [Math.PI, 0, 0]),
    );
  },
};
