import { element, type Stage } from '@tickwork/demo-kit';
import { Vector3 } from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { STATE_COLORS } from './look';

/** How far from the middle of the screen the arrows are, which keeps them clear of the HUD and the thumbs. */
const RING = 36;

/** Returns the function that points at the living skeletons that are off the screen. */
export function showMarkers(sim: Sim, { camera }: Stage, overlay: HTMLElement): () => void {
  const markers = Array.from({ length: settings.poolSizes.skeleton }, () =>
    element('div', { className: 'marker', ariaHidden: 'true' }),
  );
  overlay.append(...markers);
  const point = new Vector3();
  return () => {
    const skeletons = [...sim.skeletons];
    for (const [i, marker] of markers.entries()) {
      const skeleton = skeletons.at(i);
      const state = skeleton?.machine?.current ?? 'die';
      marker.hidden = !skeleton || state === 'die';
      if (!skeleton || marker.hidden) continue;
      // Dividing by the depth's size keeps the direction right for a point behind the camera.
      point.set(skeleton.x, 1, skeleton.z).applyMatrix4(camera.matrixWorldInverse);
      const { x, y } = point.setZ(-Math.abs(point.z) - 1e-6).applyMatrix4(camera.projectionMatrix);
      const angle = Math.atan2(x * camera.aspect, y);
      marker.hidden = Math.max(Math.abs(x), Math.abs(y)) < 1;
      Object.assign(marker.style, {
        left: `calc(50% + ${Math.sin(angle) * RING}vmin)`,
        top: `calc(50% - ${Math.cos(angle) * RING}vmin)`,
        rotate: `${angle}rad`,
        background: STATE_COLORS[state],
      });
    }
  };
}
