import type { Demo } from '@tickwork/demo-kit';
import { watchedBy } from '../sim/watched';
import type { Source } from './frame';
import { type Layer, showScene } from './scene';
import { showMap } from './ui/map';
import { showPrompts } from './ui/prompts';
import { showStatus } from './ui/status';

/** What the offline and the online page both show. After `cut`, the camera jumps to its place. */
export function showHouseAndHud(
  { stage, hud, overlay }: Pick<Demo, 'stage' | 'hud' | 'overlay'>,
  source: Source,
): { layers: Layer[]; cut(): void } {
  const scene = showScene(stage);
  return {
    layers: [scene, showPrompts(stage, overlay), showStatus(source, hud, overlay), showMap(overlay)],
    cut: scene.cut,
  };
}

/** Returns the function that draws a frame. */
export function drawLayers(source: Source, layers: Layer[]): (dt: number, alpha: number) => void {
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let time = 0;
  return (dt, alpha) => {
    const { before, now, me } = source;
    time += dt;
    const frame = { before, now, me, alpha, dt, time, watched: watchedBy(now, me), calm: lessMotion.matches };
    for (const layer of layers) layer.draw(frame);
  };
}
