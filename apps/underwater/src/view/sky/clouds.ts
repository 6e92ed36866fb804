import { Sketch } from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { Mesh } from 'three';
import type { Atmosphere } from '../atmosphere';

const CLOUDS = 20;

const vertexShader = /* glsl */ `
varying vec3 vColor;
void main() {
  float turn = uTime * 0.002;
  mat3 wind = mat3(cos(turn), 0.0, sin(turn), 0.0, 1.0, 0.0, -sin(turn), 0.0, cos(turn));
  vec3 point = wind * position, facing = wind * normal, ray = normalize(point);
  vec3 sky = skyColor(ray);
  vec3 shade = mix(uHorizon, uZenith, 0.35) * 0.9 + 0.2 * (1.0 - max(uNight, uTwilight));
  float lit = max(0.45 + 0.55 * dot(facing, uKey), 0.0);
  vec3 color = shade + uKeyColor * lit * mix(0.55, 0.12, uNight);
  color += vec3(0.9, 0.3, 0.16) * uTwilight * max(0.15 - 0.6 * facing.y, 0.0) * (0.7 + 0.5 * dot(ray, uSun));
  vColor = mix(sky, color, 0.35 + 0.55 * smoothstep(0.03, 0.25, ray.y));
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * point, 1.0);
}`;

const fragmentShader = /* glsl */ `
varying vec3 vColor;
void main() {
  gl_FragColor = vec4(vColor, 1.0);
  #include <colorspace_fragment>
}`;

/** Creates a ring of clouds that turns slowly around the eye. */
export function createClouds(atmosphere: Atmosphere): Mesh {
  const random = createRandom(5);
  const sketch = new Sketch();
  for (let i = 0; i < CLOUDS; i++) {
    const bearing = ((i + random()) / CLOUDS) * 2 * Math.PI;
    const height = 110 + 480 * random() ** 2;
    const size = 45 + 35 * random() + height / 14;
    const puffs = (): void => {
      for (let x = -2; x <= 2; x++) {
        const bulk = 1.5 - 0.35 * Math.abs(x) + 0.5 * random();
        sketch.lump('white', [bulk * 1.5, bulk * 0.6, bulk], [x * 0.85, bulk * 0.22, random() - 0.5]);
      }
    };
    sketch.within([1400 * Math.sin(bearing), height, 1400 * Math.cos(bearing)], puffs, [0, bearing, 0], size);
  }
  const clouds = new Mesh(sketch.toGeometry(), atmosphere.material({ vertexShader, fragmentShader }));
  clouds.frustumCulled = false;
  return clouds;
}
