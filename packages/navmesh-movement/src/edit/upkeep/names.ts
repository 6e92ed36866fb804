// The gates and areas of a mesh that changes. The source's keep their numbers, and the editor's follow in order of name, so that no
// number depends on the history of edits.
import type { MeshEdit } from '../../api/editor';
import type { Surface } from '../../mesh/surface';
import type { Cell } from '../cutting/cell';
import type { Label } from '../cutting/faces';
import { holds } from '../shapes/ring';
import type { Underlay } from '../underlay';

const PLAIN: Label = { gate: -1, area: -1 };

/** What a name stood for, and will. */
export interface Swap {
  readonly name: string;
  readonly before: MeshEdit | undefined;
  readonly after: MeshEdit | undefined;
  /** Whether an area takes the cost in `after`, and does not keep the one that it has on the mesh. */
  readonly isPriced: boolean;
}

/** The gate that an edit brings, if any, for `flatMap`. */
export const gatesOf = (edit: MeshEdit | undefined): string | [] =>
  edit?.kind === 'gate' ? edit.name : edit?.kind === 'link' ? (edit.gate ?? []) : [];

/** One kind of name. */
export class NameList {
  /** The source's, and then the editor's. */
  names: readonly string[];
  readonly #sourceCount: number;
  /** By name of the editor's: how many edits use it, and the version of the mesh in which it came. */
  readonly #added = new Map<string, { uses: number; since: number }>();
  #numbers: Map<string, number>;
  #isStale = false;

  constructor(names: readonly string[]) {
    this.names = names;
    this.#sourceCount = names.length;
    this.#numbers = new Map(names.map((name, i) => [name, i]));
  }

  numberOf(name: string): number {
    return this.#numbers.get(name) ?? -1;
  }

  /** The number of a name that has been there without a break since a version, or -1. */
  numberSince(name: string, version: number): number {
    return (this.#added.get(name)?.since ?? 0) > version ? -1 : this.numberOf(name);
  }

  /** Counts an edit that uses a name in, or out. */
  use(name: string, uses: number, version: number): void {
    const number = this.numberOf(name);
    if (number >= 0 && number < this.#sourceCount) return;
    const entry = this.#added.get(name) ?? { uses: 0, since: version };
    this.#isStale ||= entry.uses === 0 || entry.uses + uses === 0;
    entry.uses += uses;
    if (entry.uses > 0) this.#added.set(name, entry);
    else this.#added.delete(name);
  }

  /** Brings `names` up to date. If they changed, returns by each old number the new one, or -1. */
  renumber(): number[] | undefined {
    if (!this.#isStale) return undefined;
    const old = this.names;
    this.#isStale = false;
    this.names = Object.freeze([...old.slice(0, this.#sourceCount), ...[...this.#added.keys()].sort()]);
    this.#numbers = new Map(this.names.map((name, i) => [name, i]));
    return old.map((name) => this.numberOf(name));
  }
}

/** Keeps a surface's gates, sets of gates and areas. */
export class Names {
  readonly gates: NameList;
  readonly areas: NameList;
  readonly #surface: Surface;
  readonly #underlay: Underlay | undefined;
  readonly #sourceCosts: readonly number[];
  readonly #sourceSets: number;
  /** The editor's sets, by the names in them; and by set, that key and how many polygons and passages have it. */
  readonly #sets = new Map<string, number>();
  readonly #keys: string[] = [];
  readonly #uses: number[] = [];
  readonly #free: number[] = [];

  constructor(surface: Surface, underlay: Underlay | undefined) {
    this.#surface = surface;
    this.#underlay = underlay;
    this.#sourceCosts = surface.firstCosts;
    this.gates = new NameList(surface.gateNames);
    this.areas = new NameList(surface.areaNames);
    this.#sourceSets = surface.gateSets.length;
  }

  /** Counts the names that some edits use in, or out. No polygon may have one that goes. */
  useEdits(edits: readonly (MeshEdit | undefined)[], uses: number, version: number): void {
    for (const edit of edits) if (edit?.kind === 'area') this.areas.use(edit.name, uses, version);
    this.useGates(edits.flatMap(gatesOf), uses, version);
  }

  /** The same for gates alone. */
  useGates(gates: readonly string[], uses: number, version: number): void {
    for (const gate of gates) this.gates.use(gate, uses, version);
    this.#apply();
  }

  /** Gives the area of a swap, if it has one, its cost. */
  price({ name, before, after, isPriced }: Swap): void {
    const surface = this.#surface;
    const area = this.areas.numberOf(name);
    if (area < 0 || (before?.kind !== 'area' && after?.kind !== 'area')) return;
    const cost = (after?.kind === 'area' ? after.cost : undefined) ?? this.#sourceCosts[area] ?? 1;
    const hasLostCost = after?.kind !== 'area' && before?.kind === 'area' && before.cost !== undefined;
    if ((isPriced || hasLostCost) && surface.costs[area] !== cost) {
      surface.costs[area] = cost;
      surface.revision++;
    }
    surface.firstCosts = surface.firstCosts.map((old, each) => (each === area ? cost : old));
  }

  /** Gives the surface the names that are in use now. */
  #apply(): void {
    const surface = this.#surface;
    const carry = <T>(values: readonly T[], numbers: number[], { names }: NameList, usual: T): T[] => {
      const carried = names.map(() => usual);
      for (const [old, number] of numbers.entries()) if (number >= 0) carried[number] = values[old];
      return carried;
    };
    const gates = this.gates.renumber();
    if (gates) {
      surface.gateNames = this.gates.names;
      surface.closed = carry(surface.closed, gates, this.gates, false);
      for (const set of this.#sets.values()) {
        for (const lists of [surface.gateSets, surface.doorsOf])
          lists[set] = lists[set].map((gate) => gates[gate]);
      }
    }
    const areas = this.areas.renumber();
    if (!areas) return;
    surface.areaNames = this.areas.names;
    surface.costs = carry(surface.costs, areas, this.areas, 1);
    surface.firstCosts = carry(surface.firstCosts, areas, this.areas, 1);
    if (areas.every((number, old) => number === old || number < 0)) return;
    const { areaOf } = surface;
    for (let polygon = 0; polygon < areaOf.length; polygon++)
      if (areaOf[polygon] >= 0) areaOf[polygon] = areas[areaOf[polygon]];
  }

  /** What covers a point of a cell. */
  labelAt(cell: Cell, x: number, z: number): Label | undefined {
    const { gateOf, areaOf, gateSets, doorsOf } = this.#surface;
    const own = gateOf[cell.polygon];
    const underlay = this.#underlay;
    if (underlay?.blocks(x, z)) return undefined;
    let area = underlay?.areaAt(x, z) ?? areaOf[cell.polygon];
    const beneath = underlay?.gatesAt(x, z);
    let gates = beneath?.gates.map((name) => this.gates.numberOf(name));
    let doors = beneath?.doors.map((name) => this.gates.numberOf(name));
    for (const { part, whole } of cell.sorted()) {
      if (part.kind === 'line' || !holds(whole, x, z)) continue;
      if (part.kind === 'obstacle') return undefined;
      if (part.kind === 'area') area = this.areas.numberOf(part.name);
      else {
        gates ??= [...(gateSets[own] ?? [])];
        doors ??= [...(doorsOf[own] ?? [])];
        gates.push(this.gates.numberOf(part.name));
        if (part.kind === 'door') doors.push(this.gates.numberOf(part.name));
      }
    }
    const gate = gates ? this.setOf(gates, doors) : own;
    return gate < 0 && area < 0 ? PLAIN : { gate, area };
  }

  /** The number of a set of gates. Its first user must come before the next edit. */
  setOf(someGates: number[], someDoors: number[] = []): number {
    const { gateSets, doorsOf, gateNames } = this.#surface;
    const [gates, doors] = [someGates, someDoors].map((list) => [...new Set(list)].sort((a, b) => a - b));
    const key = JSON.stringify([gates, doors].map((list) => list.map((gate) => gateNames[gate])));
    let set = this.#sets.get(key);
    if (set !== undefined) return set;
    set = this.#free.pop() ?? gateSets.length;
    this.#sets.set(key, set);
    this.#keys[set - this.#sourceSets] = key;
    this.#uses[set - this.#sourceSets] = 0;
    gateSets[set] = gates;
    doorsOf[set] = doors;
    return set;
  }

  /** Counts a user of a set, or of -1, in or out. */
  useSet(set: number, uses: number): void {
    if (set >= this.#sourceSets) this.#uses[set - this.#sourceSets] += uses;
  }

  /** Frees the sets that nothing has any more. */
  sweep(): void {
    for (const set of this.#sets.values()) {
      if (this.#uses[set - this.#sourceSets] > 0) continue;
      this.#sets.delete(this.#keys[set - this.#sourceSets]);
      this.#free.push(set);
    }
  }
}
