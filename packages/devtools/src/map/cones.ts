import type { Observer } from '../panels/senses';
import { circle, fill, isNear, type Pen, stroke, trace } from './map-view';

/** In canvas pixels: how far an endless range is drawn. */
const FARTHEST = 5000;

/** Beside the picked one. More would hide the map; zooming in shows others. */
const MOST_CONES = 16;

/** From yellow at no awareness to red at full. */
const colorAt = (awareness: number, opacity: number): string =>
  `hsl(${48 - 48 * awareness} 100% 65% / ${opacity})`;

/** Draws each observer's cone and alert range, and where the picked one last knew its targets to be. Cones ignore walls. */
export function drawCones(pen: Pen, observers: readonly Observer[]): void {
  const { context, pixel } = pen;
  const inView = observers.filter(({ eye, senses }) =>
    isNear(pen.view, eye.position, senses.sight?.range ?? 0),
  );
  for (const { senses, eye, isPicked } of inView.filter(
    (observer, i) => observer.isPicked || i < MOST_CONES,
  )) {
    const { position, forward } = eye;
    const { sight, alertRange } = senses;
    const memories = senses.memories();
    const awareness = memories.reduce((most, memory) => Math.max(most, memory.awareness), 0);
    if (sight) {
      const facing = Math.atan2(forward.z, forward.x);
      const half = sight.fieldOfView / 2;
      context.beginPath();
      if (half < Math.PI) context.moveTo(position.x, position.z);
      context.arc(
        position.x,
        position.z,
        Math.min(sight.range, FARTHEST * pixel),
        facing - half,
        facing + half,
      );
      context.closePath();
      fill(pen, colorAt(awareness, isPicked ? 0.24 : 0.1));
      stroke(pen, colorAt(awareness, isPicked ? 0.9 : 0.35), 1.5);
    }
    circle(pen, position, 4 * pixel);
    fill(pen, colorAt(awareness, 1));
    if (!isPicked) continue;
    if (alertRange) {
      circle(pen, position, Math.min(alertRange, FARTHEST * pixel));
      stroke(pen, colorAt(awareness, 0.8), 1.5, undefined, 4);
    }
    for (const memory of memories.slice(0, 20)) {
      const { x, z } = memory.position;
      const arm = 7 * pixel;
      context.beginPath();
      trace(context, [position, memory.position]);
      stroke(pen, colorAt(memory.awareness, 0.7), 1.5, undefined, senses.canSense(memory.id) ? 0 : 5);
      context.beginPath();
      for (const side of [-arm, arm])
        trace(context, [
          { x: x - arm, z: z - side },
          { x: x + arm, z: z + side },
        ]);
      stroke(pen, colorAt(memory.awareness, 1), 2.5);
    }
  }
}
