import { element, type Hud, type ScreenPoint, type Stage } from '@tickwork/demo-kit';
import { Vector3 } from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { STATE_COLORS } from './look';

/** How far from the middle of the screen the arrows are, as a share of its shorter side. This keeps them clear of the thumbs. */
const RING = 0.36;
/** In pixels: the room that an arrow needs round its middle, and the nearest that it comes to the player. */
const MARGIN = 18;
const NEAREST = 30;

/** Where on the ring an arrow goes. It comes nearer the middle where the HUD's card, in the top left corner, is in its way. */
export function placeMarker(angle: number, screen: ScreenPoint, cardCorner: ScreenPoint): ScreenPoint {
  const [across, down] = [Math.sin(angle), -Math.cos(angle)];
  const [right, bottom] = [cardCorner.x + MARGIN - screen.x / 2, cardCorner.y + MARGIN - screen.y / 2];
  let radius = RING * Math.min(screen.x, screen.y);
  if (across * radius < right && down * radius < bottom)
    radius = Math.max(across < 0 && right < 0 ? right / across : 0, down < 0 ? bottom / down : 0, NEAREST);
  return { x: screen.x / 2 + across * radius, y: screen.y / 2 + down * radius };
}

/** Returns the function that points at the living skeletons that are off the screen, or under the HUD. */
export function showMarkers(sim: Sim, { camera }: Stage, hud: Hud, overlay: HTMLElement): () => void {
  const markers = Array.from({ length: settings.poolSizes.skeleton }, () =>
    element('div', { className: 'marker', ariaHidden: 'true' }),
  );
  overlay.append(...markers);
  const point = new Vector3();
  return () => {
    const screen = { x: overlay.clientWidth, y: overlay.clientHeight };
    const { corner } = hud;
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
      const underCard = ((1 + x) / 2) * screen.x < corner.x && ((1 - y) / 2) * screen.y < corner.y;
      marker.hidden = Math.max(Math.abs(x), Math.abs(y)) < 1 && !underCard;
      const at = placeMarker(angle, screen, corner);
      Object.assign(marker.style, {
        left: `${at.x}px`,
        top: `${at.y}px`,
        rotate: `${angle}rad`,
        background: STATE_COLORS[state],
      });
    }
  };
}
