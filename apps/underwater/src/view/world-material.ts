import { DoubleSide, MeshLambertMaterial } from 'three';
import { ATMOSPHERE_GLSL, type Atmosphere } from './atmosphere';

/** How each kind of thing moves its vertices. `phase` differs from one instance to the next. */
const MOTIONS = {
  still: '',
  breeze:
    'transformed.xz += sin(uTime * vec2(1.1, 0.8) + phase + position.xz) * 0.0022 * position.y * position.y;',
  current:
    'transformed.xz += sin(uTime * vec2(0.9, 0.7) + phase - position.y * 0.7) * 0.13 * min(position.y, 3.5);',
  tail: 'transformed.x += sin(uTime * 9.0 + phase + position.z * 5.0) * 0.13 * max(0.25 - position.z, 0.0);',
  wings:
    'transformed.y += sin(uTime * 1.7 + position.z * 2.0 - abs(position.x) * 1.5) * 0.3 * position.x * position.x;',
  pulse: 'transformed.xz *= 1.0 + 0.2 * sin(uTime * 2.4 + phase + position.y * 3.5);',
};

/** A way of moving. */
export type Motion = keyof typeof MOTIONS;

const VARYINGS = 'varying vec3 vWorld;\nvarying float vGlow;\n';

const SHADE = /* glsl */ `
vec3 albedo = diffuseColor.rgb;
vec3 facing = normal * mat3(viewMatrix);
float range = length(vViewPosition);
float depth = -vWorld.y;

outgoingLight += albedo * uSeaLight * FILL;
if (depth > 0.0) {
  // Under water, light comes from all of the surface and loses its red on the way down.
  float lit = 0.62 + 0.26 * facing.y + 0.2 * dot(facing, uKey) + FILL * 1.3;
  vec2 p = vWorld.xz * 1.7 + vWorld.y * 0.5;
  p += 0.75 * sin(p.yx * 0.61 + uTime * 0.7);
  p += 0.4 * sin(p.yx * 1.37 - uTime);
  float net = sin(p.x) + sin(0.87 * p.y - 0.5 * p.x) + sin(-0.87 * p.y - 0.5 * p.x + uTime * 0.5);
  float caustic = pow(max(1.0 - abs(net) * 0.8, 0.0), 4.0);
  lit += caustic * 0.95 * max(facing.y, 0.0) * exp(-depth * 0.05 - range * 0.025);
  vec3 sunk = albedo * uSeaLight * lit * exp(-depth * mix(vec3(0.085, 0.03, 0.012), vec3(0.03, 0.025, 0.02), step(0.01, FILL)));
  outgoingLight = mix(outgoingLight, sunk, smoothstep(0.0, 1.2, depth));
}

float lamp = (0.35 + 0.65 * max(dot(normal, vViewPosition) / range, 0.0)) / (1.0 + range * range * 0.012);
outgoingLight += albedo * uLamp * lamp * mix(vec3(0.07, 0.08, 0.11), vec3(0.1, 0.26, 0.42) * (1.0 + 2.0 * smoothstep(15.0, 50.0, depth)), uUnder);
float shine = vGlow * (0.2 + 0.8 * uLamp);
outgoingLight = mix(outgoingLight, albedo * (1.3 + 0.25 * sin(uTime * 1.6 + vWorld.x + vWorld.z)), shine);
outgoingLight = mix(veil(outgoingLight, vWorld), outgoingLight, shine * 0.7 * exp(-range * range * 0.0006));

// Foam is painted on the ground at the water's edge, so it follows any sculpting.
if (uUnder < 0.5 && abs(depth) < 0.9) {
  float under = depth + waveHeight(vWorld.xz) * 0.8;
  float ragged = sin(vWorld.x * 2.3 + sin(vWorld.z * 1.7)) * sin(vWorld.z * 2.9 + uTime * 0.6);
  float edge = step(-0.015, under) * step(under, 0.11 + 0.045 * ragged);
  float wash = step(0.0, under) * step(0.86 + 0.16 * ragged + under * 0.2, sin(under * 21.0 + uTime * 1.3));
  outgoingLight *= 1.0 - 0.22 * smoothstep(-0.3, -0.12, under) * step(under, 0.0);
  vec3 foam = uSeaLight + vec3(0.0, 0.25, 0.3) * uNight;
  outgoingLight = mix(outgoingLight, foam, max(edge * 0.9, wash * 0.55 * max(1.0 - under * 1.6, 0.0)));
}
`;

/**
 * A flat-shaded, vertex-coloured material with the world's fog, caustics, foam and lamp.
 *
 * @param motion - For instanced models, which must come from `buildModel`. Leave it out for the ground.
 */
export function createWorldMaterial(atmosphere: Atmosphere, motion?: Motion): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true, fog: false });
  if (motion) material.side = DoubleSide;
  // What is rooted takes its phase from its place. What swims would flicker if it did.
  const phase =
    motion === 'breeze' || motion === 'current'
      ? 'instanceMatrix[3].x * 0.4 + instanceMatrix[3].z * 0.3'
      : 'float(gl_InstanceID) * 2.4';
  const move = motion
    ? `vGlow = glow;
       float phase = ${phase};
       ${MOTIONS[motion]}
       vWorld = (modelMatrix * instanceMatrix * vec4(transformed, 1.0)).xyz;`
    : 'vGlow = 0.0; vWorld = (modelMatrix * vec4(transformed, 1.0)).xyz;';

  // Extra light keeps leaves and fish bright on their shaded sides, and in their own colours under water.
  material.defines = { FILL: motion ? '0.22' : '0.0' };
  material.customProgramCacheKey = () => `world-${motion}`;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, atmosphere.uniforms);
    shader.vertexShader =
      `uniform float uTime;\nattribute float glow;\n${VARYINGS}${shader.vertexShader}`.replace(
        '#include <project_vertex>',
        `${move}\n$&`,
      );
    shader.fragmentShader = (ATMOSPHERE_GLSL + VARYINGS + shader.fragmentShader).replace(
      '#include <opaque_fragment>',
      `${SHADE}\n$&`,
    );
  };
  return material;
}
