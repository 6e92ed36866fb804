import { element, type Stage } from '@tickwork/demo-kit';
import { Vector3 } from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { listOf } from '../sim/world';
import { STATE_COLORS } from './look';

/** Returns the function that points from the edge of the screen at living skeletons beyond it. */
export function showMarkers(sim: Sim, { camera }: Stage, overlay: HTMLElement): () => void {
  const markers = Array.from({ length: settings.poolSizes.skeleton }, () =>
    element('div', { className: 'marker', ariaHidden: 'true' }),
  );
  overlay.append(...markers);
  const point = new Vector3();
  return () => {
    const skeletons = listOf(sim.skeletons);
    for (const [i, marker] of markers.entries()) {
      const skeleton = skeletons.at(i);
      const state = skeleton?.machine?.current ?? 'die';
      marker.hidden = !skeleton || state === 'die';
      if (!skeleton || marker.hidden) continue;
      // Dividing by the depth's size keeps the direction right for a point behind the camera.
      point.set(skeleton.x, 1, skeleton.z).applyMatrix4(camera.matrixWorldInverse);
      const { x, y } = point.setZ(-Math.abs(point.z) - 1e-6).applyMatrix4(camera.projectionMatrix);
      const beyond = Math.max(Math.abs(x), Math.abs(y));
      marker.hidden = beyond < 1;
      Object.assign(marker.style, {
        left: `${50 + (x / beyond) * 45}%`,
        top: `${50 - (y / beyond) * 42}%`,
        rotate: `${Math.atan2(x * camera.aspect, y)}rad`,
        background: STATE_COLORS[state],
      });
    }
  };
}
