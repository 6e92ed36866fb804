import type { WebGLRenderer } from 'three';

/** A frame longer than this is slow. A browser that saves power by drawing 30 a second is not. */
const SLOW_SECONDS = 1 / 22;
const SLOW_FRAMES = 8;
const COARSEST = 0.75;

/** Draws fewer pixels where the scene is too much for the device. Call the result with each frame's real seconds. */
export function adaptResolution(renderer: WebGLRenderer): (seconds: number) => void {
  let slowInARow = 0;
  return (seconds) => {
    slowInARow = seconds > SLOW_SECONDS ? slowInARow + 1 : 0;
    if (slowInARow < SLOW_FRAMES || renderer.getPixelRatio() <= COARSEST) return;
    slowInARow = 0;
    renderer.setPixelRatio(Math.max(renderer.getPixelRatio() * 0.75, COARSEST));
  };
}
