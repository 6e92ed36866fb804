// The way into this folder. A tile map's mesh is a bare floor that the editor's machinery cuts, with the tiles as its underlay:
//
//   chunks.ts      The floor, and each chunk's lines. trace.ts finds those, for a body that clearance.ts describes.
//   underlay.ts    What lies between the lines. confines.ts tells how one who is built over may come out.
//
// So the mesh depends on the tiles alone, crowds follow it as they follow edits, and an editor's shapes go on top.
import type { NavMesh, NavMeshEvents } from '../../api/nav-mesh';
import type { Source } from '../../assembly/read-source';
import { BLOCKS, type Change, EVERYTHING, FREES } from '../../edit/journal';
import { LiveMesh } from '../../edit/live-mesh';
import { buildUnmerged, type Internals, internalsOf } from '../../nav-mesh';
import type { Grid, TileState } from '../grid';
import type { Settings } from '../read';
import { Chunks, type Retraced } from './chunks';
import { flatten } from './flatten';
import { TileUnderlay } from './underlay';

/** Keeps a mesh in step with a grid. */
export class TileMesh {
  readonly mesh: NavMesh;
  readonly internals: Internals;
  readonly underlay: TileUnderlay;
  readonly #grid: Grid;
  readonly #chunks: Chunks;
  readonly #live: LiveMesh;

  constructor(grid: Grid, settings: Settings) {
    const { tileSize, agentRadius } = settings;
    const chunks = new Chunks(grid, settings);
    this.#grid = grid;
    this.#chunks = chunks;
    this.mesh = buildUnmerged(chunks.source());
    this.internals = internalsOf(this.mesh);
    const withoutShapes = (): Source => flatten(new TileMesh(grid, settings).internals.surface, agentRadius);
    this.underlay = new TileUnderlay(grid, tileSize, chunks.clearance, this.internals.surface, withoutShapes);
    this.#live = new LiveMesh(this.internals, { radius: agentRadius, height: Infinity }, this.underlay);
    this.#repaint(Array.from({ length: chunks.count }).keys(), [EVERYTHING], [...grid.tilesOf.keys()], []);
  }

  /** Sets tiles that differ from the grid's, and returns the box that has changed. */
  set(states: readonly TileState[]): NavMeshEvents['changed'] {
    const grid = this.#grid;
    const chunks = new Set<number>();
    /** The gates that may come or go, and whether they were there. */
    const gates = new Map<string, boolean>();
    const min = { x: Infinity, y: 0, z: Infinity };
    const max = { x: -Infinity, y: 0, z: -Infinity };
    const changes = states.map((state): Change => {
      const old = grid.get(state.index);
      for (const gate of [old.gate, state.gate])
        if (gate !== undefined && !gates.has(gate)) gates.set(gate, grid.tilesOf.has(gate));
      grid.set(state);
      this.#chunks.collect(state.index, chunks);
      const box = this.underlay.boxOf(state.index);
      [min.x, min.z] = [Math.min(min.x, box.minX), Math.min(min.z, box.minZ)];
      [max.x, max.z] = [Math.max(max.x, box.maxX), Math.max(max.z, box.maxZ)];
      const isBuilt = state.blocked && !old.blocked;
      const isDug = old.blocked && !state.blocked;
      return {
        effects:
          isBuilt && old.gate === state.gate
            ? BLOCKS
            : isDug && old.gate === state.gate
              ? FREES
              : BLOCKS | FREES,
        ...box,
      };
    });
    const toggled = [...gates.keys()].filter((gate) => gates.get(gate) !== grid.tilesOf.has(gate));
    this.#repaint(
      chunks,
      changes,
      toggled.filter((gate) => !gates.get(gate)),
      toggled.filter((gate) => gates.get(gate)),
    );
    return { min, max };
  }

  #repaint(chunks: Iterable<number>, changes: Change[], newGates: string[], lostGates: string[]): void {
    const lines: Retraced = { added: [], removed: [] };
    for (const chunk of chunks) this.#chunks.retrace(chunk, lines);
    this.#live.repaint({ ...lines, changes, newGates, lostGates });
  }
}
