import { DoubleSide, Mesh, PlaneGeometry, type Vector3 } from 'three';
import type { Atmosphere } from '../atmosphere';

const CELL = 2;
/** Metres from the eye within which the mesh itself rises and falls. Beyond, only its shading moves. */
const SWELL = 40;
/** Metres from the eye to the edge of the sea's mesh. */
export const HORIZON = 2000;

const vertexShader = /* glsl */ `
varying vec3 vWorld;
void main() {
  vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
  float calm = smoothstep(${SWELL / 2}.0, ${SWELL - 2 * CELL}.0, distance(vWorld.xz, cameraPosition.xz));
  vWorld.y = waveHeight(vWorld.xz) * (1.0 - calm);
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}`;

const fragmentShader = /* glsl */ `
varying vec3 vWorld;

// One slope for each triangle of a lattice, so the sea is faceted far beyond its mesh.
vec2 facetSlope(vec2 p, float size) {
  vec2 skewed = vec2(p.x - 0.577 * p.y, 1.155 * p.y) / size;
  vec2 cell = floor(skewed);
  cell += (1.0 + step(1.0, skewed.x - cell.x + skewed.y - cell.y)) / 3.0;
  vec3 own = scatter(vec3(cell * 9.0, size));
  vec2 centre = vec2(cell.x + 0.5 * cell.y, 0.866 * cell.y) * size;
  return waveSlope(centre) * 1.4 + 0.055 * sin(own.xy * 40.0 + uTime * (0.8 + own.z));
}

void main() {
  vec3 ray = vWorld - cameraPosition;
  float range = length(ray);
  ray /= range;
  vec2 p = vWorld.xz + 0.22 * sin(vWorld.zx * 0.7 + uTime * 0.8);
  vec2 slope = facetSlope(p, range < 70.0 ? 1.1 : 3.3) / (1.0 + range * 0.006);
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

  if (uUnder > 0.5) {
    // Overhead is a window to the sky, and around it the surface mirrors the water.
    float facing = dot(ray, normalize(normal - vec3(slope.x, 0.0, slope.y) * 0.4));
    vec3 beyond = normalize(vec3(ray.x, max(facing - 0.3, 0.02), ray.z));
    vec3 mirror = mix(uDeep, uShallow, clamp(0.62 + 1.1 * facing - 7.0 * dot(slope, ray.xz), 0.25, 1.15));
    vec3 window = mix(skyColor(beyond), uShallow * 0.6 + uSeaLight * (0.42 - 2.2 * slope.x), 0.7);
    vec3 color = mix(mirror, window, smoothstep(0.5, 0.74, facing));
    color += uKeyColor * pow(max(dot(normalize(beyond + normal - vec3(0, 1, 0)), uKey), 0.0), 24.0) * 0.9;
    vec3 through, haze;
    veil(vWorld, through, haze);
    gl_FragColor = vec4(color * through + haze, 1.0);
  } else {
    vec3 bounce = reflect(ray, normal);
    bounce.y = abs(bounce.y);
    float grazing = 1.0 - clamp(dot(-ray, normal), 0.0, 1.0);
    float mirrored = 0.07 + mix(0.42, 0.72, max(uTwilight, uNight)) * pow(grazing, 4.0);
    vec3 color = skyColor(normalize(bounce + vec3(0.0, 0.07, 0.0)));

    vec2 ripple = slope + facetSlope(p, range < 18.0 ? 0.275 : 0.55) * 0.8;
    float aim = max(dot(reflect(ray, normalize(vec3(-ripple.x, 1.0, -ripple.y))), uKey), 0.0);
    float glitter = smoothstep(0.991, 0.998, aim) + 0.3 * pow(max(dot(bounce, uKey), 0.0), 50.0);
    glitter *= min(dot(uKeyColor, vec3(1.0)), 1.0);
    color += uKeyColor * glitter * 1.8;

    float haze = smoothstep(-150.0, ${HORIZON}.0, range);
    color = mix(color, farSea(skyColor(normalize(vec3(ray.x, 0.0, ray.z)))), haze);
    gl_FragColor = vec4(color, mix(min(mirrored + 0.7 * glitter, 1.0), 1.0, haze));
  }
  #include <colorspace_fragment>
}`;

/** The sea's surface, from above and from below. */
export interface Surface {
  readonly object: Mesh;
  /** Keeps it around the eye. */
  follow(eye: Vector3): void;
}

/** Creates a grid around the eye whose outermost ring is stretched to the horizon. */
export function createSurface(atmosphere: Atmosphere): Surface {
  const cells = (2 * SWELL) / CELL;
  const geometry = new PlaneGeometry(2 * SWELL, 2 * SWELL, cells, cells).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const [x, z] = [position.getX(i), position.getZ(i)];
    if (Math.max(Math.abs(x), Math.abs(z)) > SWELL - CELL / 2)
      position.setXYZ(i, (x * HORIZON) / SWELL, 0, (z * HORIZON) / SWELL);
  }
  const object = new Mesh(
    geometry,
    atmosphere.material({
      vertexShader,
      fragmentShader,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
    }),
  );
  object.frustumCulled = false;
  object.renderOrder = -1;
  // Whole cells only, or the vertices would slide over the waves.
  const snap = (value: number): number => Math.round(value / CELL) * CELL;
  return { object, follow: (eye) => void object.position.set(snap(eye.x), 0, snap(eye.z)) };
}
