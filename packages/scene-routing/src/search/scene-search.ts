// Dijkstra's search ("A note on two problems in connexion with graphs", 1959) over scenes, by door costs alone.
// It runs back from the goal, so each scene picks the lowest door id among its equally cheap ways on.
import { type Access, passes } from '../graph/access';
import type { Arc, Graph, Node } from '../graph/graph';
import { Heap } from './heap';

/** Finds the doors between two scenes, without regard to the walks between them. */
export class SceneSearch {
  readonly #arcs: readonly Arc[];
  /** All scenes' entries in a row, with their origins and weights, and where each scene's part of it starts. */
  readonly #entries: readonly Arc[];
  readonly #origins: Int32Array;
  readonly #tolls: Float64Array;
  readonly #starts: Int32Array;
  readonly #deadEnds: Uint8Array;
  readonly #heap = new Heap();
  readonly #weights: Float64Array;
  readonly #next: Int32Array;

  constructor(graph: Graph) {
    this.#arcs = graph.arcs;
    const nodes = [...graph.nodes.values()];
    this.#entries = nodes.flatMap(({ entries }) => entries);
    this.#origins = Int32Array.from(this.#entries, ({ from }) => from.index);
    this.#tolls = Float64Array.from(this.#entries, ({ weight }) => weight);
    this.#starts = new Int32Array(nodes.length + 1);
    for (const { index, entries } of nodes) this.#starts[index + 1] = this.#starts[index] + entries.length;
    this.#deadEnds = Uint8Array.from(nodes, ({ entries, exits }) =>
      Number(exits.length === 1 && entries.every(({ from }) => from === exits[0].to)),
    );
    this.#weights = new Float64Array(graph.nodes.size);
    this.#next = new Int32Array(graph.nodes.size);
  }

  find(start: Node, goal: Node, access: Access): Arc[] | undefined {
    const heap = this.#heap;
    const weights = this.#weights.fill(Infinity);
    const next = this.#next;
    const origins = this.#origins;
    const tolls = this.#tolls;
    const starts = this.#starts;
    heap.size = 0;
    heap.push(goal.index, 0);
    weights[goal.index] = 0;
    while (heap.size > 0 && heap.least < weights[start.index]) {
      const reached = heap.least;
      const index = heap.pop();
      if (reached > weights[index]) continue;
      for (let i = starts[index], end = starts[index + 1]; i < end; i++) {
        const from = origins[i];
        const weight = reached + tolls[i];
        if (weight > weights[from]) continue;
        const arc = this.#entries[i];
        if (!passes(access, arc.gate)) continue;
        if (weight < weights[from]) {
          weights[from] = weight;
          next[from] = arc.index;
          // Nothing new lies behind a room that is only joined to this scene.
          if (!this.#deadEnds[from]) heap.push(from, weight);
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
