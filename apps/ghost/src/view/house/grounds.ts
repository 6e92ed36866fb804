import type { Sketch } from '@tickwork/demo-kit';
import { BOUNDS } from '../../sim/house';
import { colors } from './colors';

function drawDeadTree(sketch: Sketch, random: () => number, length: number, forks: number): void {
  sketch.taper('#5a5160', [length * 0.2, length, length * 0.2], [0, length / 2, 0]);
  if (forks === 0) return;
  for (const side of [0, 2.1, 4.2])
    sketch.within([0, length * 0.92, 0], () => drawDeadTree(sketch, random, length * 0.62, forks - 1), [
      0.45 + random() * 0.5,
      side + random(),
      0,
    ]);
}

/** Draws the lawn about the house, with its porch, graves and dead trees. */
export function drawGrounds(sketch: Sketch, random: () => number): void {
  const [east, south] = [BOUNDS.width / 2, BOUNDS.depth / 2];
  // Four strips, so that no lawn is drawn under the floors.
  for (const side of [-1, 1]) {
    sketch.box('#3a5a50', [160, 0.1, 60], [0, -0.25, side * (south + 30)]);
    sketch.box('#3a5a50', [60, 0.1, BOUNDS.depth], [side * (east + 30), -0.25, 0]);
    sketch.box(colors.iron, [BOUNDS.width + 0.6, 0.2, 0.6], [0, -0.11, side * south]);
    sketch.box(colors.iron, [0.6, 0.2, BOUNDS.depth], [side * east, -0.11, 0]);
  }
  sketch.box(colors.stone, [3.4, 0.2, 1.4], [-4.5, -0.08, south + 0.9]);
  for (let i = 0; i < 9; i++)
    sketch.stone(
      colors.stone,
      [1.3, 0.12, 0.8],
      [-4.5 + Math.sin(i) * 0.4, -0.19, south + 2.3 + i],
      [0, random(), 0],
    );
  for (let i = 0; i < 620; i++) {
    const [x, z] = [(random() - 0.5) * 64, (random() - 0.5) * 48];
    const out = Math.max(Math.abs(x) - east, Math.abs(z) - south);
    if (out < 0.8 || (z > 0 && Math.abs(x + 4.5) < 2.2)) continue;
    const draw = (): void => {
      if (i % 13 === 0 && out > 3) drawDeadTree(sketch, random, 1.5, 2);
      else if (i % 9 === 0) {
        sketch.box(colors.stone, [0.6, 0.7, 0.16], [0, 0.3, 0]);
        sketch.drum(colors.stone, [0.6, 0.15, 0.6], [0, 0.65, 0], [Math.PI / 2, 0, 0]);
      } else if (i % 5 === 0) sketch.lump('#2f5a4c', [1.2, 0.8, 1], [0, 0.2, 0]);
      else
        for (const lean of [-0.4, 0, 0.4])
          sketch.spike('#4f7560', [0.12, 0.5, 0.12], [-lean * 0.3, 0.2, 0], [0, 0, lean]);
    };
    sketch.within([x, -0.2, z], draw, [0, random() - 0.5, (random() - 0.5) * 0.25]);
  }
}
