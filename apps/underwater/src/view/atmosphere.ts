import { Color, ShaderMaterial, type ShaderMaterialParameters, Vector3 } from 'three';
import { WAVES_GLSL } from './sea/waves';

/** The light and the water at this moment. Every material of the world shares these uniforms. */
export class Atmosphere {
  readonly uniforms = {
    /** Seconds that the view has run. */
    uTime: { value: 0 },
    /** 1 with the eye under water, else 0. */
    uUnder: { value: 0 },
    /** From 0 by day to 1 in full night. */
    uNight: { value: 0 },
    /** 1 with the sun on the horizon, falling to 0 either side. */
    uTwilight: { value: 0 },
    /** The strength of the light that the player carries in the dark. */
    uLamp: { value: 0 },
    uSun: { value: new Vector3() },
    /** Toward the sun by day and the moon by night. */
    uKey: { value: new Vector3() },
    uKeyColor: { value: new Color() },
    /** What the sun or moon, and the sky, add to a white face in the air. */
    uDirect: { value: new Color() },
    uAmbient: { value: new Color() },
    uZenith: { value: new Color() },
    uHorizon: { value: new Color() },
    /** The colour of open water just under the surface. */
    uShallow: { value: new Color() },
    /** The colour of open water some way down. */
    uDeep: { value: new Color() },
    /** The light that comes down through the surface. */
    uSeaLight: { value: new Color() },
  };

  /** A material whose shaders both begin with {@link ATMOSPHERE_GLSL}. */
  material(parameters: ShaderMaterialParameters): ShaderMaterial {
    return new ShaderMaterial({
      ...parameters,
      uniforms: { ...this.uniforms, ...parameters.uniforms },
      vertexShader: ATMOSPHERE_GLSL + parameters.vertexShader,
      fragmentShader: ATMOSPHERE_GLSL + parameters.fragmentShader,
    });
  }
}

/** The uniforms, and the colours of sky, water and fog. One definition lets them meet with no seam. */
export const ATMOSPHERE_GLSL: string = /* glsl */ `
uniform float uTime, uUnder, uNight, uTwilight, uLamp;
uniform vec3 uSun, uKey, uKeyColor, uDirect, uAmbient, uZenith, uHorizon, uShallow, uDeep, uSeaLight;
${WAVES_GLSL}

vec3 scatter(vec3 p) {
  p = fract(p * vec3(0.1173, 0.1319, 0.0947));
  p += dot(p, p.zxy + 27.17);
  return fract((p.xxy + p.yzz) * p.zyx);
}

vec3 skyColor(vec3 ray) {
  float low = 1.0 - max(ray.y, 0.0);
  float low2 = low * low, low4 = low2 * low2;
  float sunward = 0.5 + 0.5 * dot(ray, uSun);
  float near = sunward * sunward * sunward;
  // Twilight is gold toward the sun, rose above that, and mauve behind.
  vec3 horizon = mix(uHorizon, uHorizon * vec3(0.55, 0.7, 1.1) + uZenith * 0.5, uTwilight * (1.0 - near));
  vec3 color = uZenith + vec3(0.55, 0.13, 0.12) * uTwilight * low2 * (0.25 + 0.75 * near);
  color = mix(color, horizon, low4 * mix(1.0, low2, uTwilight));
  return color + vec3(1.0, 0.5, 0.14) * pow(sunward, 48.0) * (0.1 * (1.0 - uNight) + 0.55 * uTwilight * low4);
}

vec3 waterAt(float depth) {
  vec3 color = mix(uDeep, uShallow, exp(-max(depth, 0.0) * 0.085));
  return mix(color, vec3(0.002, 0.011, 0.042), smoothstep(12.0, 66.0, depth));
}

// The sea at the horizon, under a sky of this colour.
vec3 farSea(vec3 sky) {
  return mix(uDeep, sky, 0.55);
}

// What an endless ray through the water ends in.
vec3 waterColor(vec3 ray) {
  if (uUnder < 0.5) return waterAt(24.0 + 14.0 * smoothstep(-0.06, 0.0, ray.y) - 12.0 * smoothstep(-0.3, -0.08, ray.y)) * 0.85;
  float depth = -cameraPosition.y;
  return waterAt(depth + 5.0 - ray.y * (18.0 + 0.25 * depth));
}

// What the water and the air before a point do to its colour: multiply it by "through", then add "haze".
void veil(vec3 point, out vec3 through, out vec3 haze) {
  vec3 ray = point - cameraPosition;
  float range = length(ray);
  ray /= range;
  if (uUnder > 0.5) {
    float murk = range * 0.025;
    float clear = exp(-murk * (0.9 + murk));
    through = clear * exp(-range * vec3(0.03, 0.004, 0.0));
    haze = waterColor(ray) * (1.0 - clear);
  } else if (point.y < 0.0) {
    // Refraction steepens the ray, so the bed shows by its depth, however far off it is.
    float path = -point.y * (1.9 + ray.y);
    float clear = exp(-path * 0.13);
    // At a glancing angle the bed's outline would show as hills, so it gives way to open water.
    float glancing = smoothstep(-0.15, -0.035, ray.y) * smoothstep(0.5, 3.5, -point.y);
    vec3 open = waterColor(ray);
    through = clear * (1.0 - glancing) * exp(-path * vec3(0.3, 0.03, 0.02));
    haze = mix(mix(uShallow, open, smoothstep(0.0, 17.0, -point.y)) * (1.0 - clear), open, glancing);
  } else {
    through = vec3(exp(-range * range * 2.5e-6));
    haze = mix(uHorizon, uZenith, 0.4) * (1.0 - through);
  }
}

// Under water, light comes from all of the surface.
vec3 sunkenLight(vec3 facing) {
  return uSeaLight * (0.62 + 0.26 * facing.y + 0.2 * dot(facing, uKey));
}

// A soft light around the player, which keeps the night and the trench playable.
vec3 lampLight(vec3 point, vec3 facing) {
  vec3 toEye = cameraPosition - point;
  float deep = smoothstep(15.0, 50.0, -point.y);
  vec3 color = mix(vec3(0.07, 0.08, 0.11), mix(vec3(0.1, 0.26, 0.42), vec3(0.4, 1.0, 1.4), deep), uUnder);
  float reach = 1.0 / (1.0 + dot(toEye, toEye) * mix(0.012, 0.005, deep));
  return color * uLamp * reach * (0.3 + 0.7 * max(dot(facing, normalize(toEye)), 0.0));
}
`;
