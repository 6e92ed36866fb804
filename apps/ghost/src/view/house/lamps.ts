import type { Sketch, Triple } from '@tickwork/demo-kit';
import { distance } from '@tickwork/demo-kit/sim';
import { ConeGeometry, Group, MathUtils, Mesh, MeshBasicMaterial, type Object3D, type Vector3 } from 'three';
import type { Snapshot } from '../../sim/protocol';
import { colors } from './colors';
import { createHalo } from './halo';
import type { Glow, LightMap } from './light-map';

const FLAME = new ConeGeometry(0.055, 0.2, 5).translate(0, 0.1, 0);
const [WARM, COLD] = ['#ffb866', '#6fa8e8'];
/** Lamps begin to gutter when the ghost is this near, seen or not. */
const CHILL_RANGE = 8;

/** The candles and fires, which gutter and burn blue near the ghost. */
export class Lamps {
  readonly root = new Group();
  readonly #lights: LightMap;
  readonly #lamps: { flame: Object3D; glow: Glow; size: number; tint(color: string): void }[] = [];

  constructor(lights: LightMap) {
    this.#lights = lights;
  }

  /** Draws a candlestick into `sketch`, and lights it. */
  candle(sketch: Sketch, [x, y, z]: Triple): void {
    sketch.cone(colors.brass, [0.22, 0.16, 0.22], [x, y + 0.08, z]);
    sketch.drum(colors.linen, [0.08, 0.26, 0.08], [x, y + 0.23, z]);
    this.light(sketch.locate([x, y + 0.36, z]), 1);
  }

  /** Adds a bare flame, `size` times a candle's. Returns it, for a lamp that goes with a wall. */
  light(at: Vector3, size: number): Object3D {
    const flame = new Mesh(FLAME, new MeshBasicMaterial());
    const halo = createHalo(WARM, size > 1 ? 0.6 : 1.1);
    flame.add(halo).position.copy(at);
    this.root.add(flame);
    const glow = this.#lights.add({ x: at.x, z: at.z, color: WARM, radius: 4 + size * 0.5, strength: 1 });
    const tint = (color: string): void => {
      glow.color = color;
      halo.material.color.set(color);
      flame.material.color.set(color === WARM ? colors.flame : '#bfe4ff');
    };
    this.#lamps.push({ flame, glow, size, tint });
    return flame;
  }

  /** With `calm`, for those who ask for less motion, the lamps dim without flickering. */
  draw({ ghost, players, phase }: Snapshot, time: number, calm: boolean): void {
    for (const [index, { flame, glow, size, tint }] of this.#lamps.entries()) {
      const chill =
        phase === 'won' ? 0 : 1 - MathUtils.smoothstep(distance(glow, ghost.position), 2, CHILL_RANGE);
      const waver = calm ? 0 : Math.sin(time * 9 + index * 5) * Math.sin(time * 5.3 + index);
      const strength = 0.7 + waver * 0.05 - chill * (0.25 + waver * 0.42);
      // The house closes in: a lamp far from everyone lights little.
      const away = Math.min(...players.map(({ position }) => distance(position, glow)));
      glow.strength = strength * (1 - 0.5 * MathUtils.smoothstep(away, 4, 12));
      flame.scale.set(size, size * (strength + 0.2), size);
      flame.rotation.z = waver * (0.1 + chill * 0.6);
      tint(chill > 0.75 ? COLD : WARM);
    }
  }
}
