import { AdditiveBlending, InstancedMesh, type Object3D, PlaneGeometry } from 'three';
import type { Atmosphere } from '../atmosphere';

const MOTES = 380;
const BUBBLES = 70;

const vertexShader = /* glsl */ `
varying vec2 vSpot;
varying vec4 vTint;
varying float vBubble;
const float SPAN = 20.0;
void main() {
  vBubble = float(gl_InstanceID < ${BUBBLES});
  vec3 own = scatter(vec3(float(gl_InstanceID) * 3.7, 19.0, 41.0));
  // Bubbles rise in strings of ten.
  vec3 home = vBubble > 0.5 ? scatter(vec3(float(gl_InstanceID / 10) * 9.1, 3.0, 7.0)) : own;
  vec3 drift = mix(vec3(0.1, -0.04, 0.06) * uTime, vec3(0.0, 0.9 * uTime + 4.0 * own.y, 0.0), vBubble);
  drift += sin(own.zxy * 50.0 + uTime * mix(0.4, 2.5, vBubble)) * mix(0.3, 0.08, vBubble);
  vec3 offset = (fract(home + (drift - cameraPosition) / SPAN) - 0.5) * SPAN;
  vec3 point = cameraPosition + offset;
  float range = length(offset);
  float shown = smoothstep(0.4, 1.2, range) * (1.0 - smoothstep(6.0, SPAN / 2.0, range)) * step(point.y, -0.3);

  // In the dark, motes are plankton that shine.
  float shine = uLamp * (1.0 - vBubble);
  vec3 glow = mix(vec3(0.2, 1.0, 0.85), vec3(0.45, 0.6, 1.0), own.x) * (1.2 + sin(uTime * 1.5 + own.y * 60.0));
  vTint = vec4(mix(uSeaLight * 0.45 + 0.08, glow, shine), shown);
  vSpot = position.xy * 2.0;
  vec4 seen = viewMatrix * vec4(point, 1.0);
  seen.xy += position.xy * (0.03 + 0.04 * own.z) * (1.0 + 0.7 * shine + 0.9 * vBubble);
  gl_Position = projectionMatrix * seen;
}`;

const fragmentShader = /* glsl */ `
varying vec2 vSpot;
varying vec4 vTint;
varying float vBubble;
void main() {
  float radius = length(vSpot);
  float speck = 1.0 - smoothstep(0.0, 1.0, radius);
  float ring = (0.25 + smoothstep(0.5, 0.85, radius)) * (1.0 - smoothstep(0.85, 1.0, radius));
  gl_FragColor = vec4(vTint.rgb, vTint.a * mix(speck, ring, vBubble));
}`;

/** Creates drifting specks and strings of bubbles around the eye. Show them only under water. */
export function createMotes(atmosphere: Atmosphere): Object3D {
  const material = atmosphere.material({
    vertexShader,
    fragmentShader,
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
  });
  const motes = new InstancedMesh(new PlaneGeometry(), material, MOTES + BUBBLES);
  motes.frustumCulled = false;
  return motes;
}
