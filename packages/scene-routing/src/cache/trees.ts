import { type Access, passes } from '../graph/access';
import type { Arc, Gate, Graph } from '../graph/graph';
import { growTree, type Root, type Tree } from '../search/tree';
import type { Spot } from './spots';
import { type Walks, weigh } from './walks';

const MAX_BYTES = 64e6;
const MAX_TREES = 16_384;
/** More than the kinds of access that a router keeps, so that the two make one key. */
const ACCESS_SPAN = 2 ** 20;

/**
 * Keeps search trees. One that ends at a door serves every pair of positions whose route comes in by that door.
 * Trees outlive the closing of doors: they then only err on the cheap side, so a best route that is still open is right.
 */
export class Trees {
  readonly #graph: Graph;
  readonly #walks: Walks;
  readonly #trees = new Map<number, Tree>();
  readonly #capacity: number;

  constructor(graph: Graph, walks: Walks) {
    this.#graph = graph;
    this.#walks = walks;
    this.#capacity = Math.min(MAX_TREES, MAX_BYTES / (12 * graph.arcs.length));
  }

  /** The ways that end with one crossing. */
  toEntry(entry: Arc, access: Access): Tree {
    const key = entry.index + access.id * this.#graph.arcs.length;
    return this.#trees.get(key) ?? this.#grow(key, [[entry, 0]], access, true);
  }

  /** The ways to one spot, by any of its scene's doors. */
  toSpot(goal: Spot, access: Access, countWalks: boolean): Tree {
    const key = -1 - ((goal.id * 2 + Number(countWalks)) * ACCESS_SPAN + access.id);
    const known = this.#trees.get(key);
    if (known) return known;
    const roots = goal.node.entries
      .filter(({ gate }) => passes(access, gate))
      .map((entry): Root => [entry, weigh(this.#walks.fromEntry(entry, goal))]);
    return this.#grow(key, roots, access, countWalks);
  }

  /** Drops a tree that leads through a door which has since closed. */
  drop(stale: Tree): void {
    for (const [key, tree] of this.#trees) if (tree === stale) this.#trees.delete(key);
  }

  /** Drops the trees that were grown while a door was closed. */
  opened(gate: Gate): void {
    for (const [key, { access, revision }] of this.#trees) {
      if (access.avoidsClosed && revision >= gate.closedAt && passes(access, gate)) this.#trees.delete(key);
    }
  }

  clear(): void {
    if (this.#trees.size > 0) this.#trees.clear();
  }

  #grow(key: number, roots: Root[], access: Access, countWalks: boolean): Tree {
    const tree = growTree(this.#graph, this.#walks, roots, access, countWalks);
    if (this.#trees.size >= this.#capacity) this.#trees.delete(this.#trees.keys().next().value as number);
    this.#trees.set(key, tree);
    return tree;
  }
}
