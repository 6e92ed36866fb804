// Dijkstra's search ("A note on two problems in connexion with graphs", 1959) over scenes, by door costs alone.
// It runs back from the goal, so each scene picks the lowest door id among its equally cheap ways on.
import { type Access, passes } from '../graph/access';
import type { Arc, Graph, Node } from '../graph/graph';
import { Heap } from './heap';

/** Finds the doors between two scenes, without regard to the walks between them. */
export class SceneSearch {
  readonly #arcs: readonly Arc[];
  readonly #nodes: readonly Node[];
  readonly #heap = new Heap();
  readonly #weights: Float64Array;
  readonly #next: Int32Array;

  constructor(graph: Graph) {
    this.#arcs = graph.arcs;
    this.#nodes = [...graph.nodes.values()];
    this.#weights = new Float64Array(graph.nodes.size);
    this.#next = new Int32Array(graph.nodes.size);
  }

  find(start: Node, goal: Node, access: Access): Arc[] | undefined {
    const heap = this.#heap;
    const weights = this.#weights.fill(Infinity);
    const next = this.#next;
    heap.size = 0;
    heap.push(goal.index, 0);
    weights[goal.index] = 0;
    while (heap.size > 0 && heap.least < weights[start.index]) {
      const reached = heap.least;
      const index = heap.pop();
      if (reached > weights[index]) continue;
      const { entries } = this.#nodes[index];
      for (let i = 0; i < entries.length; i++) {
        const arc = entries[i];
        const from = arc.from.index;
        const weight = reached + arc.weight;
        if (weight > weights[from] || !passes(access, arc.gate)) continue;
        if (weight < weights[from]) {
          weights[from] = weight;
          next[from] = arc.index;
          heap.push(from, weight);
        } else if (arc.index < next[from] && weight > reached) next[from] = arc.index;
      }
    }
    if (weights[start.index] === Infinity) return undefined;
    const path: Arc[] = [];
    for (let node = start; node !== goal; node = path[path.length - 1].to)
      path.push(this.#arcs[next[node.index]]);
    return path;
  }
}
