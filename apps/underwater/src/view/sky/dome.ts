import { BackSide, BoxGeometry, Mesh } from 'three';
import type { Atmosphere } from '../atmosphere';
import { HORIZON } from '../sea/surface';

const vertexShader = /* glsl */ `
varying vec3 vRay;
void main() {
  vRay = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
}`;

const fragmentShader = /* glsl */ `
varying vec3 vRay;

vec3 stars(vec3 ray) {
  vec3 cell = floor(ray * 64.0);
  vec3 own = scatter(cell * 5.0);
  float band = exp(-18.0 * pow(abs(dot(ray, vec3(0.62, 0.42, -0.66))), 2.0));
  float size = 0.09 + 0.17 * own.y * own.y * own.y;
  float star = 1.0 - smoothstep(0.0, size, distance(ray * 64.0, cell + 0.25 + 0.5 * own.zxy));
  star *= step(own.x, 0.25 + 0.7 * band) * (1.5 + 0.5 * sin(uTime * 2.0 + own.z * 50.0));
  return mix(vec3(0.7, 0.82, 1.0), vec3(1.0, 0.85, 0.7), own.z) * star + vec3(0.022, 0.016, 0.05) * band;
}

vec3 addMoon(vec3 color, vec3 ray) {
  vec3 offset = ray + uSun;
  float gap = length(offset);
  float shown = smoothstep(0.0, 0.08, -uSun.y);
  float seas = step(distance(offset, vec3(0.008, 0.018, 0.012)), 0.02)
    + step(distance(offset, vec3(-0.006, -0.012, -0.02)), 0.015);
  color += vec3(0.1, 0.15, 0.3) * exp(-gap * 9.0) * shown;
  return mix(color, vec3(0.9, 0.94, 1.0) * (1.0 - 0.25 * seas), shown * (1.0 - smoothstep(0.046, 0.049, gap)));
}

void main() {
  vec3 ray = normalize(vRay);
  vec3 color, sky = skyColor(ray);
  if (uUnder > 0.5) color = waterColor(ray);
  else if (ray.y < 0.0) {
    // From a height, the sea's mesh ends short of the horizon.
    float beyond = step(-ray.y * ${HORIZON}.0 * 0.97, cameraPosition.y);
    color = mix(waterColor(ray), farSea(sky), beyond);
  } else {
    color = sky;
    if (uNight > 0.0) color = addMoon(color + stars(ray) * uNight * uNight * smoothstep(0.0, 0.2, ray.y), ray);
    float gap = distance(ray, uSun);
    color += vec3(1.0, 0.7, 0.35) * exp(-gap * 16.0) * 0.7 * (1.0 - uNight);
    color = mix(color, vec3(1.6, 1.3, 0.8), 1.0 - smoothstep(0.046, 0.05, gap));
  }
  gl_FragColor = vec4(color, 1.0);
  #include <colorspace_fragment>
  // Dark gradients band without it.
  gl_FragColor.rgb += (scatter(gl_FragCoord.xyx).x - 0.5) / 255.0;
}`;

/** Creates all that is infinitely far: sky, sun, moon and stars, or open water. */
export function createDome(atmosphere: Atmosphere): Mesh {
  const dome = new Mesh(
    new BoxGeometry(2, 2, 2),
    atmosphere.material({ vertexShader, fragmentShader, side: BackSide, depthWrite: false }),
  );
  dome.frustumCulled = false;
  // After the other solids, so that only the pixels which they leave are shaded.
  dome.renderOrder = 1;
  return dome;
}
