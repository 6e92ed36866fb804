// Corals are drawn in greys, and take their colours from each instance's tint.
import type { Triple } from '@tickwork/demo-kit';
import type { BufferGeometry } from 'three';
import { around, buildModel, tube } from './model';

/** Antlers with shining tips. */
export function staghorn(): BufferGeometry {
  return buildModel((body, glowing) =>
    around(
      body,
      6,
      (i) => 0.1 + i * 0.15,
      (i) => {
        const fork = 0.55 + (i % 3) * 0.13;
        tube(body, '#d0d0d0', 3, [
          [-0.2, 0.12],
          [fork + 0.05, 0.08],
        ]);
        for (const side of [-0.5, 0.4])
          body.within([0, fork, 0], () => {
            tube(body, '#eeeeee', 3, [
              [0, 0.075],
              [0.4, 0.06],
            ]);
            tube(glowing, '#ffffff', 3, [
              [0.4, 0.06],
              [0.66, 0],
            ]);
          }, [-0.3, 0, side]);
      },
    ),
  );
}

/** A cluster of domes. */
export function brainCoral(): BufferGeometry {
  return buildModel((body) => {
    body.stone('#ffffff', [1.3, 1, 1.3], [0, 0.2, 0]);
    body.lump('#d8d8d8', [0.7, 0.6, 0.7], [0.7, 0.1, 0.3]);
  });
}

/** Three plates on a stalk, with shining rims. */
export function tableCoral(): BufferGeometry {
  return buildModel((body, glowing) =>
    around(
      body,
      3,
      (i) => 0.22 - i * 0.07,
      (i) =>
        body.within([0, 0, 0.35 - i * 0.15], () => {
          const [top, radius] = [0.35 + i * 0.32, 0.85 - i * 0.14];
          tube(body, '#b8b8b8', 7, [
            [-0.3, 0.1],
            [top - 0.2, 0.13],
            [top, radius],
          ]);
          tube(glowing, '#ffffff', 7, [
            [top, radius],
            [top + 0.05, radius * 0.95],
          ]);
          tube(body, '#e0e0e0', 7, [
            [top + 0.05, radius * 0.95],
            [top + 0.02, 0],
          ]);
        }),
    ),
  );
}

/** Hollow pipes with shining mouths. */
export function sponge(): BufferGeometry {
  return buildModel((body, glowing) =>
    around(
      body,
      4,
      (i) => 0.08 + i * 0.09,
      (i) =>
        body.within([0, 0, 0.16], () => {
          const top = 1.4 - i * 0.26;
          tube(body, '#dddddd', 5, [
            [-0.2, 0.1],
            [top, 0.19],
          ]);
          tube(glowing, '#ffffff', 5, [
            [top, 0.19],
            [top + 0.09, 0.13],
          ]);
        }),
    ),
  );
}

/** A flat fan of ribs. */
export function seaFan(): BufferGeometry {
  return buildModel((body, glowing) => {
    for (let rib = -4; rib <= 4; rib++) {
      const top = 1.55 - 0.035 * rib * rib + (rib % 2 ? 0.12 : 0);
      body.within([0, -0.05, 0], () => {
        body.face(rib % 2 ? '#ffffff' : '#cccccc', [
          [0, 0, 0],
          [0.13, top - 0.2, 0.04],
          [-0.13, top - 0.2, -0.04],
        ]);
        glowing.face('#ffffff', [
          [0.13, top - 0.2, 0.04],
          [0, top, 0],
          [-0.13, top - 0.2, -0.04],
        ]);
      }, [0, 0, rib * 0.23]);
    }
  });
}

/** The height of {@link kelp} in metres. */
export const KELP_HEIGHT = 7;

/** A stalk with leaves all the way up, and floats that shine. */
export function kelp(): BufferGeometry {
  return buildModel((body, glowing) => {
    const joints = 13;
    const rise = (KELP_HEIGHT - 0.6) / joints;
    around(
      body,
      joints,
      () => 0,
      (i) => {
        const y = i * rise;
        const root: Triple = [0, y + 0.2, 0];
        body.face('#6d8a34', [
          [-0.04, y - 0.2, 0],
          [0.04, y - 0.2, 0],
          [0.03, y + rise, 0],
          [-0.03, y + rise, 0],
        ]);
        for (const side of [-1, 1])
          body.face(i % 2 ? '#9cc43f' : '#68ad48', [
            root,
            [0.17, y + 0.5, 0.42 * side],
            [0, y + 1.15, 0.75 * side],
            [-0.17, y + 0.7, 0.25 * side],
          ]);
        if (i % 3 === 1)
          tube(glowing, '#e6ff8a', 3, [
            [y, 0.02],
            [y + 0.1, 0.1],
            [y + 0.24, 0],
          ]);
      },
    );
  });
}

/** Lanterns on stalks, which light the deep. */
export function seaLantern(): BufferGeometry {
  return buildModel((body, glowing) =>
    around(
      body,
      5,
      (i) => 0.08 + i * 0.11,
      (i) => {
        const top = 1.9 - i * 0.28;
        tube(body, '#888888', 3, [
          [-0.3, 0.04],
          [top / 2, 0.03],
          [top, 0.02],
        ]);
        tube(glowing, '#ffffff', 4, [
          [top, 0.02],
          [top + 0.13, 0.12],
          [top + 0.36, 0],
        ]);
      },
    ),
  );
}
