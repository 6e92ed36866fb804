// Kay and Kajiya's slab test: a point is in a box while it is between each of the three pairs of sides.

type Triple = Readonly<{ x: number; y: number; z: number }>;

/** When a point that moves by `move` comes within `half` of zero. With `-half`, when it leaves. */
function crossing(start: number, move: number, half: number): number {
  if (move !== 0) return (-Math.sign(move) * half - start) / move;
  return (Math.abs(start) <= Math.abs(half) ? -half : half) * Infinity;
}

/**
 * The share of `move`, from 0 to 1, after which a point first touches a box; `Infinity` for a miss.
 *
 * @param start - The point, measured from the box's centre.
 * @param half - Half of the box's size, above 0 on each axis.
 */
export function entryIntoBox(start: Triple, move: Triple, half: Triple): number {
  const { x, y, z } = start;
  const enter = Math.max(
    0,
    crossing(x, move.x, half.x),
    crossing(y, move.y, half.y),
    crossing(z, move.z, half.z),
  );
  const leave = Math.min(
    1,
    crossing(x, move.x, -half.x),
    crossing(y, move.y, -half.y),
    crossing(z, move.z, -half.z),
  );
  return enter <= leave ? enter : Infinity;
}
