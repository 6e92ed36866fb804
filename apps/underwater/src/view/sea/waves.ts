/** Each wave: its height in metres, radians a metre along X and Z, and radians a second. */
const WAVES = [
  [0.11, 0.31, 0.12, 1.0],
  [0.07, -0.2, 0.47, 1.3],
  [0.035, 0.66, -0.5, 1.8],
] as const;

/** How far the drawn surface is above sea level. The sim's sea is level; waves are only for the eye. */
export function waveHeight(x: number, z: number, seconds: number): number {
  let sum = 0;
  for (const wave of WAVES) sum += wave[0] * Math.sin(wave[1] * x + wave[2] * z + wave[3] * seconds);
  return sum;
}

const terms = WAVES.map((wave) => wave.map((value) => value.toFixed(3))).map(([height, x, z, pace]) => ({
  phase: `dot(p, vec2(${x}, ${z})) + ${pace} * uTime`,
  height,
  along: `vec2(${x}, ${z})`,
}));

/** {@link waveHeight} and its slope, for shaders. */
export const WAVES_GLSL: string = /* glsl */ `
float waveHeight(vec2 p) {
  return ${terms.map(({ height, phase }) => `${height} * sin(${phase})`).join(' + ')};
}
vec2 waveSlope(vec2 p) {
  return ${terms.map(({ height, along, phase }) => `${height} * ${along} * cos(${phase})`).join(' + ')};
}`;
