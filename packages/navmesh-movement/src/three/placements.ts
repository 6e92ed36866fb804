import { type BatchedMesh, type InstancedMesh, Matrix4, type Mesh } from 'three';

/** One drawing of a run of a mesh's corners: index entries, or vertices if it has no index. */
export interface Placement {
  toWorld: Matrix4;
  start: number;
  end: number;
}

/** Everything that the renderer would draw of a mesh, whose world matrix is up to date. */
export function placementsOf(mesh: Mesh): Placement[] {
  if ((mesh as BatchedMesh).isBatchedMesh) return batched(mesh as BatchedMesh);
  const { index, attributes, drawRange, groups } = mesh.geometry;
  const last = Math.min((index ?? attributes.position).count, drawRange.start + drawRange.count);
  const runs = Array.isArray(mesh.material) && groups.length > 0 ? groups : [drawRange];
  return matricesOf(mesh).flatMap((toWorld) =>
    runs.map(({ start, count }) => ({
      toWorld,
      start: Math.max(start, drawRange.start, 0),
      end: Math.min(start + count, last),
    })),
  );
}

function matricesOf(mesh: Mesh): Matrix4[] {
  const instanced = mesh as InstancedMesh;
  if (!instanced.isInstancedMesh) return [mesh.matrixWorld];
  return Array.from({ length: instanced.count }, (_, id) =>
    new Matrix4().fromArray(instanced.instanceMatrix.array, id * 16).premultiply(mesh.matrixWorld),
  );
}

function batched(mesh: BatchedMesh): Placement[] {
  const placements: Placement[] = [];
  for (let id = 0; id < mesh.maxInstanceCount && placements.length < mesh.instanceCount; id++) {
    const geometryId = geometryIdAt(mesh, id);
    const range = geometryId >= 0 && mesh.getGeometryRangeAt(geometryId);
    if (!range) continue;
    const toWorld = mesh.getMatrixAt(id, new Matrix4()).premultiply(mesh.matrixWorld);
    placements.push({ toWorld, start: range.start, end: range.start + range.count });
  }
  return placements;
}

/** three has no way to ask whether an instance was deleted: by release, it gives -1 or throws. */
function geometryIdAt(mesh: BatchedMesh, id: number): number {
  try {
    return mesh.getGeometryIdAt(id);
  } catch {
    return -1;
  }
}
