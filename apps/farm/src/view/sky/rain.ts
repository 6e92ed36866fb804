import { createRandom } from '@tickwork/replay/math';
import {
  BoxGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshBasicMaterial,
  RingGeometry,
  type Vector3,
} from 'three';
import { scenes } from '../../sim/content/scenes';
import type { Sim } from '../../sim/sim-types';
import type { Layer } from '../layer';

const DROPS = 1100;
/** Drops fall in a square of this side, which wraps around the camera's focus. */
const SPAN = 46;
const HEIGHT = 12;
const SLANT = 0.16;
const SPLASH_SHARE = 0.25;

/** Streaks and splashes, while it rains. */
export function createRain(sim: Sim, focus: Vector3): Layer {
  const random = createRandom(7);
  const drops = Array.from({ length: DROPS }, () => ({
    x: random() * SPAN,
    z: random() * SPAN,
    phase: random(),
  }));
  const material = new MeshBasicMaterial({
    color: '#dcebff',
    transparent: true,
    opacity: 0.38,
    depthWrite: false,
  });
  const streaks = new InstancedMesh(new BoxGeometry(0.024, 0.75, 0.024).rotateZ(-SLANT), material, DROPS);
  const splashes = new InstancedMesh(new RingGeometry(0.17, 0.21, 10).rotateX(-Math.PI / 2), material, DROPS);
  streaks.frustumCulled = splashes.frustumCulled = false;
  const root = new Group().add(streaks, splashes);
  const matrix = new Matrix4();
  const wrap = (value: number, centre: number): number =>
    centre + MathUtils.euclideanModulo(value - centre, SPAN) - SPAN / 2;
  return {
    root,
    update({ time }) {
      root.visible = sim.raining;
      if (!root.visible) return;
      streaks.count = splashes.count = 0;
      for (const drop of drops) {
        const [x, z] = [wrap(drop.x, focus.x), wrap(drop.z, focus.z - 3)];
        // None fall in the roofless house, nor between it and the camera.
        if (
          sim.cast.scene === 'home' &&
          Math.abs(x + 1) < scenes.home.width / 2 + 1.5 &&
          z > -scenes.home.depth / 2 - 0.5
        )
          continue;
        const age = (drop.phase + time * 0.9) % 1;
        const y = HEIGHT * (1 - age);
        streaks.setMatrixAt(streaks.count++, matrix.makeTranslation(x + y * SLANT, y, z));
        const size = age / SPLASH_SHARE;
        if (size < 1)
          splashes.setMatrixAt(splashes.count++, matrix.makeScale(size, 1, size).setPosition(x, 0.1, z));
      }
      streaks.instanceMatrix.needsUpdate = splashes.instanceMatrix.needsUpdate = true;
    },
  };
}
