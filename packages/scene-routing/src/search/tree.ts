// Dijkstra's search back from a goal, over crossings instead of scenes: the walk through a scene depends on the door
// by which it was entered.
import { type Walks, weigh } from '../cache/walks';
import { type Access, passes } from '../graph/access';
import { distance, toWeight } from '../graph/geometry';
import type { Arc, Graph } from '../graph/graph';
import { Heap } from './heap';

/** The cheapest way on from every crossing. */
export interface Tree {
  readonly access: Access;
  /** The revision at which it was grown. */
  readonly revision: number;
  /** By arc: the weight of crossing it and all that follows. */
  readonly weights: Float64Array;
  /** By arc: the one that follows, or -1 after the last. */
  readonly next: Int32Array;
}

/** A last crossing, and the weight of the walk that follows it. */
export type Root = readonly [arc: Arc, weight: number];

/** Grows a tree from its roots. Walks must always exist, and add to the weight if `countWalks` is set. */
export function growTree(
  graph: Graph,
  walks: Walks,
  roots: Root[],
  access: Access,
  countWalks: boolean,
): Tree {
  const weights = new Float64Array(graph.arcs.length).fill(Infinity);
  const next = new Int32Array(graph.arcs.length).fill(-1);
  const heap = new Heap();
  for (const [arc, rest] of roots) {
    if (rest === Infinity) continue;
    weights[arc.index] = arc.weight + rest;
    heap.push(arc.index, weights[arc.index]);
  }
  while (heap.size > 0) {
    const reached = heap.least;
    const exit = graph.arcs[heap.pop()];
    if (reached > weights[exit.index]) continue;
    for (const entry of exit.from.entries) {
      const best = weights[entry.index];
      const base = reached + entry.weight;
      if (base > best || !passes(access, entry.gate)) continue;
      let weight = countWalks ? base + toWeight(distance(entry.crossing.toAt, exit.crossing.fromAt)) : base;
      if (!walks.straight) {
        // No walk beats the straight line, give or take rounding, so the game is not asked for a hopeless one.
        if (weight - 1 > best) continue;
        const leg = walks.between(entry, exit);
        if (!leg) continue;
        if (countWalks) weight = base + weigh(leg);
      }
      if (weight < best) {
        weights[entry.index] = weight;
        next[entry.index] = exit.index;
        heap.push(entry.index, weight);
      } else if (weight === best && exit.index < next[entry.index] && weight > reached)
        next[entry.index] = exit.index;
    }
  }
  return { access, revision: graph.revision, weights, next };
}

/** The crossings from `first` to a root of the tree. */
export function follow(graph: Graph, tree: Tree, first: Arc): Arc[] {
  const path: Arc[] = [];
  for (let index = first.index; index >= 0; index = tree.next[index]) path.push(graph.arcs[index]);
  return path;
}
