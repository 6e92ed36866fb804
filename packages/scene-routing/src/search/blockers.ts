// Counts the barred doors on the way to each crossing, from both ends. A barred door blocks the route if it lies on a
// way with the fewest. That names doors side by side and doors in a row, but no locked room beside the way.
import type { Walks } from '../cache/walks';
import { type Access, passes } from '../graph/access';
import type { Arc, Graph } from '../graph/graph';

/** The sorted ids of the doors that block the way from any of `exits` to any of `entries`. */
export function findBlockers(
  graph: Graph,
  walks: Walks,
  exits: Arc[],
  entries: Arc[],
  access: Access,
): string[] {
  const joined = (entry: Arc, exit: Arc): boolean => walks.straight || walks.between(entry, exit) !== null;
  const before = countBarred(graph, exits, access, (arc) => arc.to.exits, joined);
  const fewest = entries.reduce((least, { index }) => Math.min(least, before[index]), Infinity);
  if (fewest === Infinity) return [];
  const after = countBarred(
    graph,
    entries,
    access,
    (arc) => arc.from.entries,
    (exit, entry) => joined(entry, exit),
  );
  // Both counts include the door itself.
  const blocking = graph.arcs.filter(
    ({ index, gate }) => !passes(access, gate) && before[index] + after[index] - 1 === fewest,
  );
  return [...new Set(blocking.map(({ gate }) => gate.id))];
}

/** A breadth-first search in layers, each behind one more barred door than the last. */
function countBarred(
  graph: Graph,
  seeds: Arc[],
  access: Access,
  neighbours: (arc: Arc) => Arc[],
  joined: (arc: Arc, neighbour: Arc) => boolean,
): Float64Array {
  const counts = new Float64Array(graph.arcs.length).fill(Infinity);
  const layers: Arc[][] = [[]];
  const reach = (arc: Arc, behind: number): void => {
    const count = passes(access, arc.gate) ? behind : behind + 1;
    counts[arc.index] = count;
    layers[count] ??= [];
    layers[count].push(arc);
  };
  for (const arc of seeds) reach(arc, 0);
  for (const [count, layer] of layers.entries()) {
    for (const arc of layer) {
      for (const other of neighbours(arc)) {
        if (counts[other.index] === Infinity && joined(arc, other)) reach(other, count);
      }
    }
  }
  return counts;
}
