import { AdditiveBlending, DoubleSide, InstancedMesh, type Object3D, PlaneGeometry } from 'three';
import type { Atmosphere } from '../atmosphere';

const SHAFTS = 30;

const vertexShader = /* glsl */ `
varying vec2 vAcross;
varying float vStrength;
const float SPAN = 56.0;
void main() {
  vec3 own = scatter(vec3(float(gl_InstanceID) * 7.3, 11.0, 5.0));
  vec3 down = -normalize(vec3(uKey.x * 0.45, 1.0, uKey.z * 0.45));
  // Each stays put in the world, and wraps to the other side once it is left behind.
  vec2 offset = (fract(own.xy - cameraPosition.xz / SPAN) - 0.5) * SPAN;
  vec3 top = vec3(cameraPosition.x + offset.x, -0.3, cameraPosition.z + offset.y);
  vec3 side = normalize(cross(down, top - cameraPosition));
  float fall = 1.0 - uv.y;
  vec3 point = top + down * fall * (20.0 + 16.0 * own.z) + side * position.x * (0.7 + 2.0 * own.z) * (1.0 + fall);
  float range = length(offset);
  vStrength = smoothstep(3.0, 9.0, range) * (1.0 - smoothstep(18.0, SPAN / 2.0, range));
  vStrength *= 0.6 + 0.4 * sin(uTime * (0.4 + 0.5 * own.x) + own.y * 40.0);
  vAcross = vec2(position.x * 2.0, fall);
  gl_Position = vStrength > 0.0 ? projectionMatrix * viewMatrix * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
varying vec2 vAcross;
varying float vStrength;
void main() {
  float edge = 1.0 - smoothstep(0.1, 1.0, abs(vAcross.x));
  float fade = smoothstep(0.0, 0.06, vAcross.y) * (1.0 - vAcross.y) * (1.0 - vAcross.y);
  gl_FragColor = vec4(uSeaLight * vec3(0.85, 1.0, 0.9), 0.24 * vStrength * edge * fade);
}`;

/** Creates the beams that slant down from the surface. Show them only under water. */
export function createShafts(atmosphere: Atmosphere): Object3D {
  const material = atmosphere.material({
    vertexShader,
    fragmentShader,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
  });
  const shafts = new InstancedMesh(new PlaneGeometry(), material, SHAFTS);
  shafts.frustumCulled = false;
  return shafts;
}
