import { Sketch } from '@tickwork/demo-kit';
import type { GroundPoint } from '@tickwork/demo-kit/sim';
import {
  AdditiveBlending,
  Color,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
} from 'three';
import { colors } from './colors';
import type { LightMap } from './light-map';

/** A window in an outer wall, which looks into the house along `heading`. */
export interface Pane extends GroundPoint {
  heading: number;
}

/** Every window. */
export const WINDOWS: readonly Pane[] = [
  ...[-7.4, -3.7, 3.7, 9.2, 14.2].map((x) => ({ x, z: -11, heading: 0 })),
  ...[-7.8, 6.6].map((z) => ({ x: -18, z, heading: Math.PI / 2 })),
  ...[-8, 3.9].map((z) => ({ x: 18, z, heading: -Math.PI / 2 })),
  ...[-14.5, -2, 1.8, 14.6].map((x) => ({ x, z: 11, heading: Math.PI })),
];

const GLASS = new MeshBasicMaterial({ color: colors.moon });
const [SILL, HEAD, HALF] = [1.05, 2.55, 0.6];

/** Draws a window's frame and curtains about the present frame of `sketch`, and returns its glass. */
export function drawWindow(sketch: Sketch, { heading }: Pane): Object3D {
  const middle = (SILL + HEAD) / 2;
  for (const x of [-HALF, 0, HALF]) sketch.box(colors.darkWood, [0.07, HEAD - SILL, 0.06], [x, middle, 0.21]);
  for (const y of [SILL, SILL + 0.5, HEAD - 0.5, HEAD])
    sketch.box(colors.darkWood, [HALF * 2, 0.06, 0.06], [0, y, 0.21]);
  for (const side of [-1, 1])
    sketch.taper(colors.velvet, [0.42, 1.8, 0.2], [side * (HALF + 0.14), middle, 0.25], [Math.PI, 0, 0]);
  const glass = new Mesh(new PlaneGeometry(HALF * 2, HEAD - SILL), GLASS);
  glass.position.copy(sketch.locate([0, middle, 0.18]));
  glass.rotation.y = heading;
  return glass;
}

/** Lays each window's moonlight on the floor. Returns the function that brightens it by a `flash` of lightning, from 0 to 1. */
export function showMoonlight(parent: Object3D, lights: LightMap): (flash: number) => void {
  const sketch = new Sketch();
  const onFloor = (x: number, z: number): [number, number, number] => [x + z * 0.25, 0.045, z];
  const glows = WINDOWS.map(({ x, z, heading }) => {
    const draw = (): void => {
      for (const left of [-HALF, 0.05])
        for (const [row, near] of [1.1, 1.85, 2.6].entries()) {
          const [right, far] = [left + HALF - 0.05, near + 0.65];
          sketch.face(new Color(colors.moon).multiplyScalar(1 - row * 0.27), [
            onFloor(left, near),
            onFloor(left, far),
            onFloor(right, far),
            onFloor(right, near),
          ]);
        }
    };
    sketch.within([x, 0, z], draw, [0, heading, 0]);
    return lights.add({
      x: x + Math.sin(heading) * 1.6,
      z: z + Math.cos(heading) * 1.6,
      color: colors.moon,
      radius: 4,
      strength: 0,
    });
  });
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    blending: AdditiveBlending,
    depthWrite: false,
    side: DoubleSide,
    fog: false,
  });
  parent.add(new Mesh(sketch.toGeometry(), material));
  return (flash) => {
    material.opacity = 0.2 + flash * 0.5;
    GLASS.color.set(colors.moon).multiplyScalar(0.6 + flash * 2);
    for (const glow of glows) Object.assign(glow, { strength: 0.45 + flash * 0.55, radius: 4 + flash * 4 });
  };
}
