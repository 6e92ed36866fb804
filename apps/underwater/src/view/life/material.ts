// Models are lit and fogged at their vertices. Their faces are flat and small, so it looks the same for far less work.
import { DoubleSide, type ShaderMaterial } from 'three';
import type { Atmosphere } from '../atmosphere';

/** How each kind of thing moves its vertex `p`. What is rooted takes its phase from its `place`, and what swims from its `index`. */
const MOTIONS = {
  still: '',
  breeze: 'p.xz += sin(uTime * vec2(1.1, 0.8) + place + p.xz) * 0.0022 * p.y * p.y;',
  current: 'p.xz += sin(uTime * vec2(0.9, 0.7) + place - p.y * 0.7) * 0.13 * min(p.y, 3.5);',
  // Nothing collides with coral, so it draws in before a diver, as polyps do, and never fills the view.
  polyp: `p.xz += sin(uTime * vec2(0.9, 0.7) + place) * 0.04 * p.y;
    float size = length(instanceMatrix[1].xyz);
    p *= mix(0.3, 1.0, smoothstep(0.7, 1.9, length((cameraPosition - root) / size - vec3(0.0, 0.6, 0.0))));`,
  tail: 'p.x += sin(uTime * 9.0 + index + p.z * 5.0) * 0.13 * max(0.25 - p.z, 0.0);',
  wings: 'p.y += sin(uTime * 1.7 + p.z * 2.0 - abs(p.x) * 1.5) * 0.3 * p.x * p.x;',
  pulse: 'p.xz *= 1.0 + 0.2 * sin(uTime * 2.4 + place + p.y * 3.5);',
};

/** A way of moving. */
export type Motion = keyof typeof MOTIONS;

const vertexShader = (motion: Motion): string => /* glsl */ `
uniform float uRange;
attribute float glow;
varying vec3 vShade;
void main() {
  vec3 p = position, root = instanceMatrix[3].xyz;
  float place = root.x * 0.4 + root.z * 0.3, index = float(gl_InstanceID) * 2.4;
  ${MOTIONS[motion]}
  p *= 1.0 - smoothstep(0.8, 0.96, distance(root.xz, cameraPosition.xz) / uRange);
  vec3 point = (instanceMatrix * vec4(p, 1.0)).xyz;
  vec3 toEye = cameraPosition - point;
  vec3 facing = normalize(mat3(instanceMatrix) * normal + 1e-9);
  facing *= sign(dot(facing, toEye));
  vec3 albedo = color.rgb;
  #ifdef USE_INSTANCING_COLOR
    albedo *= instanceColor;
  #endif

  // The last term of each keeps leaves and fish bright on their shaded sides.
  vec3 inAir = uDirect * max(dot(facing, uKey), 0.0) + uAmbient * (0.68 + 0.32 * facing.y) + uSeaLight * 0.2;
  vec3 inWater = (sunkenLight(facing) + uSeaLight * 0.3) * exp(min(point.y, 0.0) * vec3(0.03, 0.025, 0.02));
  vec3 lit = albedo * (mix(inAir, inWater, smoothstep(0.0, 1.2, -point.y)) + lampLight(point, facing));
  float shine = glow * (0.2 + 0.8 * uLamp);
  lit = mix(lit, albedo * (1.3 + 0.25 * sin(uTime * 1.6 + point.x + point.z)), shine);
  vec3 through, haze;
  veil(point, through, haze);
  vShade = mix(lit * through + haze, lit, shine * 0.7 * exp(-dot(toEye, toEye) * 0.0006));
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}`;

const fragmentShader = /* glsl */ `
varying vec3 vShade;
void main() {
  gl_FragColor = vec4(vShade, 1.0);
  #include <colorspace_fragment>
}`;

/**
 * The material of instances of a model from `buildModel`, placed in world coordinates.
 *
 * @param range - Metres from the eye by which they have shrunk to nothing, so that they do not pop in.
 */
export function createModelMaterial(atmosphere: Atmosphere, motion: Motion, range = 1e4): ShaderMaterial {
  return atmosphere.material({
    vertexShader: vertexShader(motion),
    fragmentShader,
    uniforms: { uRange: { value: range } },
    vertexColors: true,
    side: DoubleSide,
  });
}
