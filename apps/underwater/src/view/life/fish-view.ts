import { createPoolMesh } from '@tickwork/object-pool/three';
import { Group, type Object3D } from 'three';
import type { Atmosphere } from '../atmosphere';
import { FISH_KINDS } from './fish-kinds';
import { createModelMaterial } from './material';
import type { Schools } from './schools';

/** Draws the pool of fish, in one draw for each kind. */
export function createFishView(
  schools: Schools,
  atmosphere: Atmosphere,
): { object: Object3D; update(): void } {
  const meshes = FISH_KINDS.map((kind) =>
    createPoolMesh(schools.fish, {
      geometry: kind.model(),
      material: createModelMaterial(atmosphere, kind.motion),
      filter: (fish) => fish.school.kind === kind && fish.room > 0,
      place(fish, transform) {
        transform.position.copy(fish.position);
        transform.rotation.y = fish.heading;
        transform.scale.setScalar(fish.size * fish.room * fish.school.presence);
      },
    }),
  );
  return {
    object: new Group().add(...meshes.map(({ mesh }) => mesh)),
    update() {
      for (const drawn of meshes) drawn.update();
    },
  };
}
