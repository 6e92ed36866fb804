import type { Stage } from '@tickwork/demo-kit';
import { MathUtils } from 'three';

/** Looks over the cannon's shoulder. On a tall screen the camera climbs and widens, so that every lane still fits. */
export function placeCamera({ camera, renderer }: Stage): void {
  const { clientWidth, clientHeight } = renderer.domElement;
  if (clientWidth === 0 || clientHeight === 0) return;
  const aspect = clientWidth / clientHeight;
  const tall = 1 - MathUtils.smoothstep(aspect, 0.5, 1.25);
  camera.position.set(0, MathUtils.lerp(7.5, 15, tall), MathUtils.lerp(9.5, 14, tall));
  camera.lookAt(0, 0.7, -10.5);
  camera.fov = Math.max(50, 2 * MathUtils.radToDeg(Math.atan(0.31 / aspect)));
  camera.updateProjectionMatrix();
}
