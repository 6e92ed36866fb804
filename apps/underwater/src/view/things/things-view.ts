import { Color, Group, InstancedMesh, Matrix4, type Object3D, PlaneGeometry, type Vector3 } from 'three';
import { settings } from '../../sim/settings';
import type { Sim, ThingKind } from '../../sim/state';
import type { Atmosphere } from '../atmosphere';
import { createModelMaterial } from '../life/material';
import { buildModel } from '../life/model';
import { THING_MODELS } from './models';

/** Metres from the eye within which things are drawn. */
const RANGE = 90;
const [FOOD, DRINK] = [new Color('#ffd24a'), new Color('#6fe6ff')];

const vertexShader = /* glsl */ `
varying vec2 vSpot;
varying vec4 vTint;
void main() {
  vec3 point = instanceMatrix[3].xyz;
  point.y += 0.1 * sin(uTime * 2.0 + point.x);
  float range = distance(point, cameraPosition);
  vSpot = position.xy * 2.0;
  vTint = vec4(instanceColor, 1.0 - smoothstep(${RANGE / 2}.0, ${RANGE}.0, range * (1.0 + uUnder)));
  vec4 seen = viewMatrix * vec4(point, 1.0);
  seen.xy += position.xy * (0.55 + range * 0.035);
  gl_Position = projectionMatrix * seen;
}`;

const fragmentShader = /* glsl */ `
varying vec2 vSpot;
varying vec4 vTint;
void main() {
  float star = 1.0 - smoothstep(0.82, 0.92, sqrt(abs(vSpot.x) * 1.3) + sqrt(abs(vSpot.y)));
  float halo = pow(max(1.0 - length(vSpot), 0.0), 2.0);
  gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), halo * halo), vTint.a * max(star, halo * 0.8));
  #include <colorspace_fragment>
}`;

/** The things to eat and drink that can be had now, each under a star: gold for food and blue for drink. */
export function createThingsView(
  state: Pick<Sim['state'], 'things'>,
  atmosphere: Atmosphere,
): { object: Object3D; update(eye: Vector3): void } {
  const most = state.things.length;
  const models = {} as Record<ThingKind, InstancedMesh>;
  for (const kind of Object.keys(THING_MODELS) as ThingKind[]) {
    const material = createModelMaterial(atmosphere, kind === 'moonJelly' ? 'pulse' : 'still');
    models[kind] = new InstancedMesh(buildModel(THING_MODELS[kind]), material, most);
    models[kind].castShadow = settings.things[kind].home === 'land';
  }
  const stars = new InstancedMesh(
    new PlaneGeometry(),
    atmosphere.material({ vertexShader, fragmentShader, transparent: true, depthWrite: false }),
    most,
  );
  stars.setColorAt(0, FOOD);
  const meshes = [...Object.values(models), stars];
  for (const mesh of meshes) mesh.frustumCulled = false;
  const matrix = new Matrix4();

  return {
    object: new Group().add(...meshes),
    update(eye) {
      for (const mesh of meshes) mesh.count = 0;
      for (const { id, kind, x, y, z, available } of state.things) {
        if (!available || Math.hypot(x - eye.x, z - eye.z) > RANGE) continue;
        const model = models[kind];
        model.setMatrixAt(model.count++, matrix.makeRotationY(id * 2.4).setPosition(x, y, z));
        if (eye.y < 0 && y > 0) continue;
        const { food, water } = settings.things[kind];
        stars.setColorAt(stars.count, water > food ? DRINK : FOOD);
        stars.setMatrixAt(stars.count++, matrix.setPosition(x, y + (kind === 'moonJelly' ? 2.1 : 1.6), z));
      }
      for (const mesh of meshes) mesh.instanceMatrix.needsUpdate = true;
      if (stars.instanceColor) stars.instanceColor.needsUpdate = true;
    },
  };
}
