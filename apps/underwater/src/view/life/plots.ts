import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { createRandom } from '@tickwork/replay/math';
import { MathUtils } from 'three';
import { CELL, CHUNK, type ReadonlyTerrain } from '../../sim/terrain';
import type { Species } from './species';

/** Metres along a side of a plot, which is the part that is planted as one. */
export const PLOT: number = CHUNK / 4;
/** Metres that plants keep from a clearing. */
const CLEARING = 2.3;

/** One plant. */
export interface Plant {
  x: number;
  y: number;
  z: number;
  heading: number;
  size: number;
  /** An index into its species' tints. */
  tint: number;
}

/** Where one species grows. It follows from the ground alone, so nothing is saved. */
export class Plots {
  readonly #terrain: ReadonlyTerrain;
  readonly #species: Species;
  readonly #salt: number;
  readonly #clearings: readonly GroundPoint[];
  #known = new Map<number, { revision: number; plants: Plant[] }>();

  /** `salt` keeps one species off the spots of another. Nothing grows at `clearings`. */
  constructor(terrain: ReadonlyTerrain, species: Species, salt: number, clearings: readonly GroundPoint[]) {
    this.#terrain = terrain;
    this.#species = species;
    this.#salt = salt;
    this.#clearings = clearings;
  }

  /** The plants in range of a point. Only plots that are new or edited are planted, and those left behind are forgotten. */
  around({ x, z }: GroundPoint): Plant[] {
    const { range } = this.#species;
    const before = this.#known;
    const found: Plant[] = [];
    this.#known = new Map();
    for (let i = Math.floor((x - range) / PLOT); i * PLOT < x + range; i++)
      for (let j = Math.floor((z - range) / PLOT); j * PLOT < z + range; j++) {
        const key = i * 4096 + j;
        const revision = this.#revisionOf(i, j);
        let plot = before.get(key);
        if (plot?.revision !== revision) plot = { revision, plants: this.#plant(i, j, key) };
        this.#known.set(key, plot);
        for (const plant of plot.plants)
          if ((plant.x - x) ** 2 + (plant.z - z) ** 2 < range ** 2) found.push(plant);
      }
    return found;
  }

  #revisionOf(i: number, j: number): number {
    // Slopes are measured a cell further on, which may be in the next chunk.
    const first = (plot: number): number => Math.floor((plot * PLOT) / CHUNK);
    let latest = 0;
    for (let x = first(i); x <= first(i + 1); x++)
      for (let z = first(j); z <= first(j + 1); z++)
        latest = Math.max(latest, this.#terrain.chunkRevision(x, z));
    return latest;
  }

  #plant(i: number, j: number, key: number): Plant[] {
    const terrain = this.#terrain;
    const { perPlot, heights, slope, sizes, tints, thrives, submerged } = this.#species;
    const plants: Plant[] = [];
    if (!terrain.contains((i + 0.5) * PLOT, (j + 0.5) * PLOT)) return plants;
    const random = createRandom(Math.imul(key, 7919) + this.#salt * 104_729 + terrain.seed);
    for (let n = 0; n < perPlot; n++) {
      // Every number is drawn before any test, so that an edit to one spot moves no other plant.
      const [x, z, luck] = [(i + random()) * PLOT, (j + random()) * PLOT, random()];
      const [heading, growth, tint] = [2 * Math.PI * random(), random(), Math.floor(random() * tints.length)];
      const y = terrain.heightAt(x, z);
      if (y < heights[0] || y > heights[1] || luck > (thrives?.(x, z) ?? 1)) continue;
      if (Math.hypot(terrain.heightAt(x + CELL, z) - y, terrain.heightAt(x, z + CELL) - y) > slope * CELL)
        continue;
      if (this.#clearings.some((at) => Math.hypot(at.x - x, at.z - z) < CLEARING)) continue;
      const room = submerged ? (-y - 0.6) / submerged : Number.POSITIVE_INFINITY;
      plants.push({ x, y, z, heading, size: Math.min(MathUtils.lerp(...sizes, growth ** 1.5), room), tint });
    }
    return plants;
  }
}
