import type { NavMesh, Vec3 } from '@tickwork/navmesh-movement';
import { bakeNavMesh } from '@tickwork/navmesh-movement/bake';
import { collectTriangles } from '@tickwork/navmesh-movement/three';
import { createOccluder } from '@tickwork/perception/three';
import { BoxGeometry, Group, Mesh, MeshStandardMaterial } from 'three';

/** What the rules know of the level: where to walk, and what is in the way. */
export interface Level {
  mesh: NavMesh;
  blocked(from: Vec3, to: Vec3): boolean;
}

function box(color: number, [x, y, z]: number[], [width, height, depth]: number[]): Mesh {
  const mesh = new Mesh(new BoxGeometry(width, height, depth), new MeshStandardMaterial({ color }));
  mesh.position.set(x, y + height / 2, z);
  return mesh;
}

/** Builds the level's solid parts, and bakes a navmesh from them. */
export function createLevel(): Level & { solids: Group } {
  const solids = new Group().add(
    box(0x86b85c, [0, -1, 0], [24, 1, 16]), // the ground
    box(0xf3e3c3, [-8, 0, -5], [5, 2.6, 4]), // Mara's house
    box(0xb07a48, [-4, 0, 4], [2.6, 0.9, 0.8]), // her counter
    box(0xb9b4ab, [1, 0, -4.75], [0.8, 2, 6.5]), // the yard's walls
    box(0xb9b4ab, [1, 0, 4.75], [0.8, 2, 6.5]),
    box(0xc8924f, [5, 0, -3.5], [1.8, 1.8, 1.8]), // crates to hide behind
    box(0xc8924f, [5.5, 0, 4], [1.8, 1.8, 1.8]),
  );
  const mesh = bakeNavMesh(collectTriangles(solids), {
    agentRadius: 0.4,
    reachableFrom: { x: 0, y: 0, z: 0 }, // leaves out the roofs, and the insides of boxes
  });
  return { solids, mesh, blocked: createOccluder(solids).blocked };
}
