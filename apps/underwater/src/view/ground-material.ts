import { MeshLambertMaterial } from 'three';
import { ATMOSPHERE_GLSL, type Atmosphere } from './atmosphere';

const VARYINGS = 'varying vec3 vWorld, vThrough, vHaze, vSunk, vLamp;\nvarying float vCaustic;\n';

// Whatever changes slowly across a face is worked out at its corners.
const AT_CORNERS = /* glsl */ `
vWorld = (modelMatrix * vec4(transformed, 1.0)).xyz;
veil(vWorld, vThrough, vHaze);
float depth = max(-vWorld.y, 0.0);
vSunk = sunkenLight(normal) * exp(-depth * vec3(0.085, 0.028, 0.012));
vLamp = lampLight(vWorld, normal);
vCaustic = 1.3 * max(normal.y, 0.0) * exp(-depth * 0.05 - distance(vWorld, cameraPosition) * 0.025);
`;

const AT_PIXELS = /* glsl */ `
float depth = -vWorld.y;
vec2 p = vWorld.xz * 1.7;
p += 0.75 * sin(p.yx * 0.61 + uTime * 0.7);
p += 0.4 * sin(p.yx * 1.37 - uTime);
float net = sin(p.x) + sin(0.87 * p.y - 0.5 * p.x) + sin(-0.87 * p.y - 0.5 * p.x + uTime * 0.5);
float caustic = max(1.0 - abs(net) * 0.8, 0.0);
caustic *= caustic;
vec3 sunk = diffuseColor.rgb * vSunk * (1.0 + caustic * caustic * vCaustic);
outgoingLight = mix(outgoingLight, sunk, smoothstep(0.0, 1.2, depth)) + max(diffuseColor.rgb, 0.085) * vLamp;
outgoingLight = outgoingLight * vThrough + vHaze;

// Foam is painted on the ground at the water's edge, so it follows any sculpting.
if (uUnder < 0.5 && abs(depth) < 0.9) {
  float under = depth + waveHeight(vWorld.xz) * 0.8;
  float edge = step(-0.015, under) * step(under, 0.11 + 0.02 * net);
  float wash = step(0.0, under) * step(0.86 + 0.07 * net + under * 0.2, sin(under * 21.0 + uTime * 1.3));
  outgoingLight *= 1.0 - 0.22 * smoothstep(-0.3, -0.12, under) * step(under, 0.0);
  vec3 foam = uSeaLight + vec3(0.0, 0.25, 0.3) * uNight;
  outgoingLight = mix(outgoingLight, foam, max(edge * 0.9, wash * 0.55 * max(1.0 - under * 1.6, 0.0)));
}
`;

/** The terrain's material: vertex colours with shadows, caustics, foam and fog. It needs one normal for each face. */
export function createGroundMaterial(atmosphere: Atmosphere): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, fog: false });
  const extend = (source: string, before: string, code: string): string =>
    ATMOSPHERE_GLSL + VARYINGS + source.replace(`#include <${before}>`, `${code}$&`);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, atmosphere.uniforms);
    shader.vertexShader = extend(shader.vertexShader, 'project_vertex', AT_CORNERS);
    shader.fragmentShader = extend(shader.fragmentShader, 'opaque_fragment', AT_PIXELS);
  };
  return material;
}
