import { cutFloor, type FloorSource } from '@tickwork/demo-kit/sim';
import { createNavMesh, type NavMesh } from '@tickwork/navmesh-movement';
import { BOUNDS, DOORS } from './house';
import { SOLIDS } from './obstacles';
import { PLAYER } from './settings';

let source: FloorSource | undefined;

/** The walkable floor, with an open gate named after each door. */
export function createFloor(): NavMesh {
  source ??= cutFloor({ bounds: BOUNDS, solids: SOLIDS, doors: DOORS, radius: PLAYER.radius });
  return createNavMesh(source);
}
