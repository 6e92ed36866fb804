import { type Ray, Vector3 } from 'three';
import { canAddTile, type ReadonlyTerrain, TERRAIN_LIMITS, TILE, type Tile } from '../../sim/terrain';

const RANGE = 300;
const STRIDE = 0.5;

/** Where a ray first meets the ground. It passes through water, and stops on holes, so that they can be filled. */
export function aimAtGround(terrain: ReadonlyTerrain, ray: Ray): Vector3 | undefined {
  const point = new Vector3();
  const below = (distance: number): boolean =>
    ray.at(distance, point).y <= terrain.surfaceAt(point.x, point.z);
  for (let far = STRIDE; far <= RANGE; far += STRIDE) {
    if (!below(far)) continue;
    let near = far - STRIDE;
    for (let halving = 0; halving < 10; halving++) {
      const middle = (near + far) / 2;
      if (below(middle)) far = middle;
      else near = middle;
    }
    return terrain.contains(point.x, point.z) ? point.setY(terrain.surfaceAt(point.x, point.z)) : undefined;
  }
  return undefined;
}

/** The first tile along a ray's heading that can be added. */
export function aimAtTile(terrain: ReadonlyTerrain, { origin, direction }: Ray): Tile | undefined {
  const heading = direction.clone().setY(0).normalize();
  for (let distance = 0; distance < (2 * TERRAIN_LIMITS.tilesOut + 1) * TILE * Math.SQRT2; distance += 10) {
    const x = Math.round((origin.x + heading.x * distance) / TILE) + 0;
    const z = Math.round((origin.z + heading.z * distance) / TILE) + 0;
    if (canAddTile(terrain.tiles, { x, z })) return { x, z };
  }
  return undefined;
}
