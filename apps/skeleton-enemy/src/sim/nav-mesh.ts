import { cutFloor } from '@tickwork/demo-kit/sim';
import { createNavMesh, type NavMesh } from '@tickwork/navmesh-movement';
import { obstacles, yard } from './graveyard';
import { settings } from './settings';

const { west, east, north, south } = yard;
const bounds = { x: (west + east) / 2, z: (north + south) / 2, width: east - west, depth: south - north };

/** The ground of the yard on which a body fits. */
export function createYardMesh(): NavMesh {
  return createNavMesh(cutFloor({ bounds, solids: obstacles, radius: settings.radius }));
}
