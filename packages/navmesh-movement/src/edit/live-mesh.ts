// The way into this folder. Each piece of a mesh is a function of the source and of the shapes that are set, and of nothing else. So
// any history of edits gives the mesh that a fresh one would, and a save is only the list of shapes. An edit takes these steps:
//
//   shapes/     A shape becomes parts for this mesh's agents, and each part an imprint on the source polygons that it touches.
//   cutting/    Imprints go down each polygon's tree of cells. The cells that they reach are cut into convex faces.
//   upkeep/     The faces take the place of the old pieces, and the vertices, regions, links and searches round them follow.
//   crowd/      Each crowd reads the journal.ts, and mends its agents' places and routes in its next step.
import type { MeshEdit } from '../api/editor';
import type { Vec3 } from '../api/geometry';
import type { Link, MeshReport } from '../api/mesh-source';
import type { NavMeshEvents } from '../api/nav-mesh';
import type { Access } from '../mesh/access';
import type { Edits } from '../mesh/edits';
import type { Box } from '../mesh/polygon-math';
import type { Surface } from '../mesh/surface';
import type { Spot } from '../mesh/topology';
import type { Internals } from '../nav-mesh';
import { boundsOf } from './bounds';
import { Guide } from './crowd/guide';
import type { Cell } from './cutting/cell';
import { Cells } from './cutting/cells';
import { BLOCKS, EVERYTHING, FREES, Journal } from './journal';
import { PieceLocator } from './locator';
import { type AgentSize, compareParts, type Part, partsOf } from './shapes/part';
import type { Repaint, Underlay } from './underlay';
import { Fans } from './upkeep/fans';
import { Links } from './upkeep/links';
import { Names, type Swap } from './upkeep/names';
import { Patcher } from './upkeep/patch';
import { LiveRegions } from './upkeep/regions';
import { Searches } from './upkeep/searches';
import { Slots } from './upkeep/slots';
import { WaysOut } from './way-out';

/** The edges of shapes that a cell may hold which cannot be halved. Each may cross all the others. */
const MOST_EDGES = 512;

/** Swaps whose new parts have been laid on the cells. */
export interface Staged {
  readonly swaps: readonly Swap[];
  readonly added: Part[];
  readonly removed: Set<Part>;
  /** By swap: all its parts. */
  readonly parts: Part[][];
}

const linkOf = ({ kind: _, ...link }: MeshEdit & { kind: 'link' }): Link => link;

/** One mesh under an editor. */
export class LiveMesh implements Edits {
  version = 0;
  readonly surface: Surface;
  readonly crowds: Guide;
  readonly journal = new Journal();
  readonly slots: Slots;
  readonly names: Names;
  readonly links: Links;
  readonly locator: PieceLocator;
  readonly waysOut: WaysOut;
  readonly underlay: Underlay | undefined;
  /** The agents that shapes grow for. It changes only while nothing is set. */
  size: AgentSize;
  readonly #cells: Cells;
  readonly #regions: LiveRegions;
  readonly #patcher: Patcher;
  readonly #fans: Fans;
  readonly #searches: Searches;
  /** By name, for all that are set. */
  readonly #parts = new Map<string, Part[]>();
  #polygons: number[] | undefined;
  /** About the cells that were cut last. */
  readonly #recutBox: Box = { minX: 0.5, minZ: 0.5, maxX: 0.5, maxZ: 0.5 };

  constructor({ surface, planner }: Internals, size: AgentSize, underlay?: Underlay) {
    this.surface = surface;
    this.size = size;
    this.crowds = new Guide(this, surface);
    this.underlay = underlay;
    const slots = new Slots(surface, planner.shortest.layout.waysOut);
    this.slots = slots;
    this.names = new Names(surface, underlay);
    this.#cells = new Cells(surface, slots.source, underlay?.grain);
    surface.regions = this.#regions = new LiveRegions(surface);
    surface.locator = this.locator = new PieceLocator(surface, this.#cells, slots);
    this.waysOut = new WaysOut(surface, slots.source, this.#cells, this.names, this.locator, underlay);
    this.links = new Links(surface, slots, this.names, this.locator, this.waysOut, this);
    this.#patcher = new Patcher(surface, slots, this.#regions, this.names);
    this.#fans = new Fans(surface, slots);
    this.#searches = new Searches(surface, planner, slots, this.#cells);
    surface.edits = this;
    this.#recut(0);
    this.#regions.index();
    this.#searches.dropCosts(true);
  }

  /** Whether it is as its source made it. */
  get isBare(): boolean {
    return this.#parts.size === 0 && !this.underlay;
  }

  polygons(): readonly number[] {
    this.#polygons ??= this.#cells.pieces();
    return this.#polygons;
  }

  hasLeft(polygon: number, version: number): boolean {
    return this.slots.leftAt[polygon] > version;
  }

  wayOut(point: Vec3, access: Access, out: Spot): boolean {
    return this.waysOut.ifCovered(point, access, out);
  }

  report(source: MeshReport): MeshReport {
    return { ...source, polygons: this.slots.liveCount, islands: this.#regions.countIslands() };
  }

  precompute(): void {
    // Landmarks are measured on the source, which under an underlay is a bare floor.
    if (!this.underlay) this.#searches.precompute();
  }

  /** Lays the new parts on the cells, which no query sees yet. It throws if they are too many, and has then undone itself. */
  stage(swaps: readonly Swap[]): Staged {
    const staged: Staged = { swaps, added: [], removed: new Set(), parts: [] };
    for (const { name, after } of swaps) {
      const old = this.#parts.get(name) ?? [];
      const parts = partsOf(after, this.size);
      // Both lists are in order. A part that is in both stays as it lies.
      let at = 0;
      for (const [i, part] of parts.entries()) {
        while (at < old.length && compareParts(old[at], part) < 0) staged.removed.add(old[at++]);
        if (at < old.length && compareParts(old[at], part) === 0) parts[i] = old[at++];
        else staged.added.push(part);
      }
      while (at < old.length) staged.removed.add(old[at++]);
      staged.parts.push(parts);
    }
    this.#lay(staged.added, staged.removed);
    return staged;
  }

  /** Takes staged parts off again. */
  abandon(parts: readonly Part[]): void {
    for (const part of parts) this.#cells.remove(part);
    if (this.#recut(this.version)) this.#searches.dropCosts(this.isBare);
    this.#regions.index();
  }

  /** Makes staged swaps take effect, and returns the box that they changed, if any. */
  commit({ swaps, added, removed, parts }: Staged): NavMeshEvents['changed'] | undefined {
    const { names, links, journal } = this;
    const isSame = ({ before, after }: Swap): boolean =>
      before?.kind === after?.kind && after?.kind !== 'link';
    if (added.length + removed.size === 0 && swaps.every(isSame)) {
      for (const swap of swaps) names.price(swap);
      return undefined;
    }
    const version = ++this.version;
    const changed = [...added, ...removed].filter(({ polygons }) => polygons.length > 0);
    for (const part of removed) this.#cells.remove(part);
    names.useEdits(
      swaps.map(({ after }) => after),
      1,
      version,
    );
    for (const [i, { name, after }] of swaps.entries()) {
      if (after) this.#parts.set(name, parts[i]);
      else this.#parts.delete(name);
      links.set(name, after?.kind === 'link' ? linkOf(after) : undefined);
    }
    this.#polygons = undefined;
    this.#recut(version);
    const oldLinks = this.surface.links;
    links.notice(removed, false);
    links.notice(added, true);
    const hasNewLinks = links.update(version, this.#recutBox);
    names.sweep();
    names.useEdits(
      swaps.map(({ before }) => before),
      -1,
      version,
    );
    for (const swap of swaps) names.price(swap);
    this.#regions.index();
    this.#searches.dropCosts(this.isBare);

    for (const part of changed)
      journal.note(part.kind === 'area' ? BLOCKS | FREES : removed.has(part) ? FREES : BLOCKS, part.box);
    if (hasNewLinks || changed.length === 0) journal.note(hasNewLinks ? FREES : 0, EVERYTHING);
    return boundsOf(changed, oldLinks, this.surface.links);
  }

  /** Follows a change of the underlay. */
  repaint({ added, removed, changes, newGates, lostGates }: Repaint): void {
    const { names, journal } = this;
    const version = ++this.version;
    for (const line of added) this.#cells.addLine(line);
    for (const line of removed) this.#cells.removeLine(line);
    for (const change of changes) this.#cells.touchWithin(change);
    names.useGates(newGates, 1, version);
    this.#polygons = undefined;
    // Lines make about half as many polygons, so a map that has just been built has room for its first changes.
    this.slots.reserve(added.length);
    this.#recut(version);
    const hasNewLinks = this.links.update(version, this.#recutBox);
    names.sweep();
    names.useGates(lostGates, -1, version);
    this.#regions.index();
    this.#searches.dropCosts(false);
    for (const change of changes) journal.note(change.effects, change);
    if (hasNewLinks) journal.note(FREES, EVERYTHING);
  }

  /** Cuts obstacles out of a mesh that nobody uses yet. */
  cutOut(parts: readonly Part[]): void {
    this.#lay(parts, new Set());
    this.#recut(++this.version);
  }

  /** Asks a question as if an obstacle were set. Afterwards every polygon and passage is back in its slot. */
  tryOut<T>(obstacle: MeshEdit, ask: () => T): T {
    const parts = partsOf(obstacle, this.size);
    this.#lay(parts, new Set());
    const undo = this.links.remember();
    const hasGrown = this.#recut(undefined);
    this.links.notice(parts, true);
    this.links.update(Infinity, this.#recutBox);
    this.#regions.index();
    try {
      return ask();
    } finally {
      this.links.notice(parts, false);
      undo();
      this.abandon(parts);
      if (hasGrown) this.#searches.dropCosts(this.isBare);
    }
  }

  #lay(parts: readonly Part[], leaving: ReadonlySet<Part>): void {
    const cells = this.#cells;
    const isCrowded = (cell: Cell): boolean =>
      cell.weight > MOST_EDGES &&
      cell.isLeaf &&
      cell.sorted().reduce((sum, { part, weight }) => sum + (leaving.has(part) ? 0 : weight), 0) > MOST_EDGES;
    for (const part of parts) {
      cells.add(part);
      const crowded = cells.heavy.splice(0).find(isCrowded);
      if (!crowded) continue;
      this.abandon(parts);
      const [x, z] = [crowded.minX + crowded.maxX, crowded.minZ + crowded.maxZ].map(
        (sum) => +(sum / 2).toFixed(1),
      );
      throw new RangeError(
        `With "${part.name}", more than ${MOST_EDGES} edges of shapes would crowd about x ${x}, z ${z}. Spread the shapes out, or join them.`,
      );
    }
  }

  /** Cuts the touched cells again. Returns whether the searches had to be made anew. */
  #recut(version: number | undefined): boolean {
    const regions = this.#regions;
    this.#cells.mendSeams();
    const cells = this.#cells.touched.splice(0);
    const box = this.#recutBox;
    box.minX = box.minZ = Infinity;
    box.maxX = box.maxZ = -Infinity;
    for (const { minX, minZ, maxX, maxZ } of cells) {
      box.minX = Math.min(box.minX, minX);
      box.minZ = Math.min(box.minZ, minZ);
      box.maxX = Math.max(box.maxX, maxX);
      box.maxZ = Math.max(box.maxZ, maxZ);
    }
    const patched = this.#patcher.patch(cells, version);
    const firsts = this.#fans.mend(patched);

    regions.enter(patched.added);
    this.#searches.dropWindows(box);
    this.surface.revision++;
    const hasGrown = this.slots.hasGrown || regions.hasGrown;
    this.slots.hasGrown = regions.hasGrown = false;
    if (hasGrown) this.#searches.fit();
    else this.#searches.follow(patched, this.#fans, firsts);
    return hasGrown;
  }
}
