import type { Vec3 } from '../api/doors';
import type { Spot } from '../cache/spots';
import type { Trees } from '../cache/trees';
import { type Walks, weigh } from '../cache/walks';
import { type Access, passes } from '../graph/access';
import { distance, toWeight } from '../graph/geometry';
import type { Arc, Graph } from '../graph/graph';
import { follow, type Tree } from './tree';

/** For a goal in a scene with more entries than this, one tree to the goal is cheaper than one to each entry. */
const MAX_SHARED_ENTRIES = 32;

/** The best way so far. Without a tree it is the walk that crosses no door. */
interface Choice {
  weight: number;
  way: { tree: Tree; exit: Arc } | undefined;
}

/** Finds the doors between two spots, by joining the walks at both ends to the trees between. */
export class WalkSearch {
  readonly #graph: Graph;
  readonly #walks: Walks;
  readonly #trees: Trees;

  constructor(graph: Graph, walks: Walks, trees: Trees) {
    this.#graph = graph;
    this.#walks = walks;
    this.#trees = trees;
  }

  /** `direct` is the weight of the walk that crosses no door, or infinity. */
  find(start: Spot, goal: Spot, access: Access, direct: number): Arc[] | undefined {
    for (;;) {
      const { weight, way } = this.#choose(start, goal, access, direct);
      if (!way) return weight < Infinity ? [] : undefined;
      const path = follow(this.#graph, way.tree, way.exit);
      if (path.every(({ gate }) => passes(access, gate))) return path;
      this.#trees.drop(way.tree);
    }
  }

  #choose(start: Spot, goal: Spot, access: Access, direct: number): Choice {
    const best: Choice = { weight: direct, way: undefined };
    if (direct === 0) return best;
    if (!goal.position || goal.node.entries.length > MAX_SHARED_ENTRIES) {
      const countWalks = start.position !== undefined || goal.position !== undefined;
      this.#tryExits(best, start, this.#trees.toSpot(goal, access, countWalks), goal, undefined);
      return best;
    }
    for (const entry of goal.node.entries) {
      if (passes(access, entry.gate) && beeline(goal, entry.crossing.toAt) <= best.weight)
        this.#tryExits(best, start, this.#trees.toEntry(entry, access), goal, entry);
    }
    return best;
  }

  /** `entry` is the tree's root, if the walk from there to the goal is not in its weights. */
  #tryExits(best: Choice, start: Spot, tree: Tree, goal: Spot, entry: Arc | undefined): void {
    const walks = this.#walks;
    const last = entry ? beeline(goal, entry.crossing.toAt) : 0;
    for (const exit of start.node.exits) {
      const middle = tree.weights[exit.index];
      if (middle === Infinity || !passes(tree.access, exit.gate)) continue;
      let weight = beeline(start, exit.crossing.fromAt) + middle + last;
      if (!walks.straight) {
        // Each of the two beelines may have been rounded up past its walk.
        if (weight - 2 > best.weight) continue;
        weight =
          weigh(walks.toExit(start, exit)) + middle + (entry ? weigh(walks.fromEntry(entry, goal)) : 0);
      }
      if (weight < best.weight || (weight === best.weight && this.#winsTie(tree, exit, best))) {
        best.weight = weight;
        best.way = { tree, exit };
      }
    }
  }

  /** Whether a way has the lower door id where it first differs from the best. The -1 of a way that ends is lowest. */
  #winsTie(tree: Tree, exit: Arc, { way }: Choice): boolean {
    if (!way) return false;
    let ours = exit.index;
    let theirs = way.exit.index;
    while (ours === theirs && ours >= 0) {
      ours = tree.next[ours];
      theirs = way.tree.next[theirs];
    }
    return ours < theirs;
  }
}

function beeline({ position }: Spot, door: Vec3): number {
  return position ? toWeight(distance(position, door)) : 0;
}
