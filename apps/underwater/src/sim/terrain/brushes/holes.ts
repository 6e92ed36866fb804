import type { Dab } from '../commands';
import { length } from '../curves';
import { CELL, indexOf } from '../grid';
import type { Ground } from '../heightfield';
import { reachOf, spotsUnder } from './brush';

/** The cells that a dab cuts out (1) or fills (0). A hole has no halfway, so strength sets how much of the brush cuts. */
export function holes(ground: Ground, dab: Dab): Map<number, number> {
  const cells = new Map<number, number>();
  if (dab.strength === 0) return cells;
  const reach = Math.max(reachOf(dab) * dab.strength, CELL * Math.SQRT1_2);
  // A cell's lowest corner can be further out than its centre.
  for (const { i, j, x, z } of spotsUnder(ground, { ...dab, radius: dab.radius + CELL })) {
    const inside = length(x + CELL / 2 - dab.x, z + CELL / 2 - dab.z) <= reach;
    const whole = !Number.isNaN(
      ground.vertex(i + 1, j) + ground.vertex(i, j + 1) + ground.vertex(i + 1, j + 1),
    );
    if (inside && whole && ground.hole(i, j) === !!dab.invert) cells.set(indexOf(i, j), dab.invert ? 0 : 1);
  }
  return cells;
}
