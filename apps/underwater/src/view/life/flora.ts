import type { GroundPoint } from '@tickwork/demo-kit/sim';
import {
  Color,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  type Object3D,
  type PerspectiveCamera,
  Vector3,
} from 'three';
import type { ReadonlyTerrain } from '../../sim/terrain';
import type { Atmosphere } from '../atmosphere';
import { createModelMaterial } from './material';
import { PLOT, type Plant, Plots } from './plots';
import { SPECIES, type Species } from './species';

/** Plants and rocks in sight of a camera, in one draw for each species. */
export interface Flora {
  /** Its meshes are named as in `SPECIES`. */
  readonly object: Object3D;
  /** Gathers again only the species for which the camera has moved far or the ground has changed. */
  update(camera: PerspectiveCamera): void;
}

/** The share of its range that the eye moves before a species is gathered again. */
const STRIDE = 0.04;
/** Radians that the camera turns before the plants in sight are chosen again. */
const TURN = 0.12;
/** Metres within which a plant behind the eye may still throw a shadow into sight. */
const SHADOW_REACH = 40;

/** Creates the plants of a terrain. None grows at `clearings`. */
export function createFlora(
  terrain: ReadonlyTerrain,
  atmosphere: Atmosphere,
  clearings: readonly GroundPoint[],
): Flora {
  const [matrix, scale, offset] = [new Matrix4(), new Vector3(), new Vector3()];
  const [facing, chosenFacing] = [new Vector3(), new Vector3()];
  /** Half the angle of the cone in which plants are drawn. */
  let cone = 0;

  const layers = Object.entries<Species>(SPECIES).map(([name, species], index) => {
    const most = species.perPlot * Math.ceil((2 * species.range) / PLOT + 1) ** 2;
    const geometry = species.model();
    const mesh = new InstancedMesh(
      geometry,
      createModelMaterial(atmosphere, species.motion, species.range),
      most,
    );
    const tints = species.tints.map((tint) => new Color(tint));
    const plots = new Plots(terrain, species, index, clearings);
    const gatheredAt = new Vector3();
    const stride = STRIDE * species.range;
    geometry.computeBoundingSphere();
    const bulk = 2 * (geometry.boundingSphere?.radius ?? 0);
    let plants: Plant[] = [];
    let revision: number | undefined;
    Object.assign(mesh, { name, frustumCulled: false, castShadow: species.shadow === true });
    mesh.setColorAt(0, tints[0]);

    function inSight(plant: Plant): boolean {
      const range = offset.subVectors(plant, gatheredAt).length();
      const margin = plant.size * bulk + stride;
      if (range < (species.shadow ? Math.max(SHADOW_REACH, margin) : margin)) return true;
      return offset.angleTo(chosenFacing) < cone + Math.asin(margin / range);
    }

    function update(eye: Vector3, turned: boolean): void {
      // From under water, the surface hides all of the land.
      mesh.visible = eye.y > 0 || species.heights[0] < 0;
      if (revision !== terrain.revision || gatheredAt.distanceTo(eye) > stride) {
        revision = terrain.revision;
        plants = plots.around(gatheredAt.copy(eye));
        // Nearest first, so that hidden pixels fail the depth test.
        plants.sort((a, b) => eye.distanceToSquared(a) - eye.distanceToSquared(b));
      } else if (!turned) return;
      mesh.count = 0;
      for (const plant of plants) {
        if (!inSight(plant)) continue;
        matrix
          .makeRotationY(plant.heading)
          .scale(scale.setScalar(plant.size))
          .setPosition(plant.x, plant.y, plant.z);
        mesh.setColorAt(mesh.count, tints[plant.tint]);
        mesh.setMatrixAt(mesh.count++, matrix);
      }
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
    return { mesh, update };
  });

  return {
    object: new Group().add(...layers.map(({ mesh }) => mesh)),
    update(camera) {
      const wanted =
        TURN + Math.atan(Math.tan(MathUtils.degToRad(camera.fov / 2)) * Math.hypot(1, camera.aspect));
      const turned = camera.getWorldDirection(facing).angleTo(chosenFacing) > TURN || wanted !== cone;
      if (turned) chosenFacing.copy(facing);
      cone = wanted;
      for (const layer of layers) layer.update(camera.position, turned);
    },
  };
}
