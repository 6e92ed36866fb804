// Engines round `Math.sin` and `Math.cos` differently, and peers must cut and look alike.

/** The sine and the cosine, from their series about the nearest quarter turn. They are exact there. */
export function sinCos(angle: number): [sin: number, cos: number] {
  const quarters = Math.round(angle / (Math.PI / 2));
  const rest = angle - quarters * (Math.PI / 2);
  let sin = 1;
  let cos = 1;
  for (let n = 16; n > 0; n -= 2) {
    sin = 1 - (sin * rest * rest) / (n * (n + 1));
    cos = 1 - (cos * rest * rest) / (n * (n - 1));
  }
  sin *= rest;
  const sign = quarters & 2 ? -1 : 1;
  return quarters & 1 ? [sign * cos, -sign * sin] : [sign * sin, sign * cos];
}
