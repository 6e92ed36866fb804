import type { Topology } from '../mesh/topology';

/**
 * Finds the branches of a mesh that have only one way in. A search need not enter one unless its goal is inside.
 *
 * @returns For each polygon of such a branch, its neighbour on the way out; -1 for all others.
 */
export function findWaysOut({ count, start, neighbour }: Topology): Int32Array {
  const wayOut = new Int32Array(count).fill(-1);
  const open = new Set(wayOut.keys());
  for (const polygon of open) {
    // As a set, it holds a hall only once, however many rooms lead into it.
    open.delete(polygon);
    if (wayOut[polygon] >= 0) continue;
    const exits = new Set(
      neighbour
        .subarray(start[polygon], start[polygon + 1])
        .filter((other) => other >= 0 && wayOut[other] !== polygon),
    );
    if (exits.size !== 1) continue;
    [wayOut[polygon]] = exits;
    open.add(wayOut[polygon]);
  }
  return wayOut;
}
