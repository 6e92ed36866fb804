import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { Color, Group, InstancedMesh, Matrix4, type Object3D, Vector3 } from 'three';
import type { ReadonlyTerrain } from '../../sim/terrain';
import type { Atmosphere } from '../atmosphere';
import { createWorldMaterial } from '../world-material';
import { PLOT, Plots } from './plots';
import { SPECIES, type Species } from './species';

/** Plants and rocks around the eye, in one draw for each species. */
export interface Flora {
  /** Its meshes are named as in `SPECIES`. */
  readonly object: Object3D;
  /** Does nothing until the eye has moved some way or the ground has changed. */
  update(eye: Vector3): void;
}

/** The share of its range that the eye moves before a species is gathered again. */
const STRIDE = 0.06;

/** Creates the plants of a terrain. None grows at `clearings`. */
export function createFlora(
  terrain: ReadonlyTerrain,
  atmosphere: Atmosphere,
  clearings: readonly GroundPoint[],
): Flora {
  const [matrix, scale] = [new Matrix4(), new Vector3()];
  const layers = Object.entries<Species>(SPECIES).map(([name, species], index) => {
    const most = species.perPlot * Math.ceil((2 * species.range) / PLOT + 1) ** 2;
    const mesh = new InstancedMesh(species.model(), createWorldMaterial(atmosphere, species.motion), most);
    const tints = species.tints.map((tint) => new Color(tint));
    const plots = new Plots(terrain, species, index, clearings);
    const gatheredAt = new Vector3();
    let revision: number | undefined;
    Object.assign(mesh, { name, frustumCulled: false, castShadow: species.shadow === true });
    mesh.setColorAt(0, tints[0]);

    function update(eye: Vector3): void {
      // From under water, the surface hides all of the land.
      mesh.visible = eye.y > 0 || species.heights[0] < 0;
      if (revision === terrain.revision && gatheredAt.distanceTo(eye) < STRIDE * species.range) return;
      revision = terrain.revision;
      gatheredAt.copy(eye);
      mesh.count = 0;
      for (const { x, y, z, heading, size, tint } of plots.around(eye)) {
        mesh.setColorAt(mesh.count, tints[tint]);
        mesh.setMatrixAt(
          mesh.count++,
          matrix.makeRotationY(heading).scale(scale.setScalar(size)).setPosition(x, y, z),
        );
      }
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
    return { mesh, update };
  });

  return {
    object: new Group().add(...layers.map(({ mesh }) => mesh)),
    update(eye) {
      for (const layer of layers) layer.update(eye);
    },
  };
}
