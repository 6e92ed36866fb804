import { checkNumber, combineErrors, refuse } from '@tickwork/internal';
import type {
  MeshEdit,
  MeshEditor,
  MeshEditorOptions,
  SavedMeshEdits,
  SeparateOptions,
  Shape,
} from '../api/editor';
import type { Vec3 } from '../api/geometry';
import type { Link } from '../api/mesh-source';
import type { NavMesh } from '../api/nav-mesh';
import { DEFAULT_WITHIN } from '../assembly/assemble';
import { readAgentSize } from '../assembly/read-source';
import { checkFormat, checkList, checkRecord, indexOf } from '../checks';
import { type Internals, internalsOf } from '../nav-mesh';
import { LiveMesh, type Staged } from './live-mesh';
import type { AgentSize } from './shapes/part';
import { MOST_SHAPES, readEdit, readName, readShapes } from './shapes/read';
import { gatesOf, type Swap } from './upkeep/names';

const FORMAT = 'tickwork/navmesh-edits';
const DEFAULT_HEIGHT = 2;

/** One of an editor's meshes. */
interface Target extends Internals {
  readonly mesh: NavMesh;
  readonly live: LiveMesh;
}

/** The meshes that have an editor. */
const taken = /* @__PURE__ */ new WeakSet<NavMesh>();

const countOf = (edit: MeshEdit | undefined): number =>
  edit === undefined ? 0 : edit.kind === 'link' ? 1 : Math.max(edit.shapes.length, 1);

/** The gates that some edits bring, each once. */
const gatesIn = (edits: MeshEdit[]): string[] => [...new Set(edits.flatMap(gatesOf))];

/** Visits all, so that no mesh is left behind when a listener throws. */
function visitAll<T>(items: readonly T[], visit: (item: T, index: number) => void): void {
  const errors: unknown[] = [];
  for (const [index, item] of items.entries()) {
    try {
      visit(item, index);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw combineErrors(errors, 'listeners');
}

class Editor implements MeshEditor {
  #targets: readonly Target[];
  readonly #edits = new Map<string, MeshEdit>();
  #shapeCount = 0;

  constructor(targets: readonly Target[]) {
    this.#targets = targets;
  }

  get names(): string[] {
    return [...this.#edits.keys()].sort();
  }

  get meshes(): NavMesh[] {
    return this.#targets.map(({ mesh }) => mesh);
  }

  get disposed(): boolean {
    return this.#targets.length === 0;
  }

  get(name: string): MeshEdit | undefined {
    const edit = this.#edits.get(name);
    return edit && JSON.parse(JSON.stringify(edit));
  }

  setObstacle(name: string, shape: Shape | readonly Shape[]): void {
    this.#set(readEdit({ kind: 'obstacle', name, shapes: shape as Shape[] }));
  }

  setGate(name: string, shape: Shape | readonly Shape[]): void {
    this.#set(readEdit({ kind: 'gate', name, shapes: shape as Shape[] }));
  }

  setArea(name: string, shape: Shape | readonly Shape[], cost?: number): void {
    const old = this.#edits.get(name);
    const kept = cost === undefined && old?.kind === 'area' ? old.cost : cost;
    this.#set(readEdit({ kind: 'area', name, shapes: shape as Shape[], cost: kept }), cost !== undefined);
  }

  setLink(link: Link): void {
    const edit = readEdit({ ...link, kind: 'link' });
    if (JSON.stringify(edit) !== JSON.stringify(this.#edits.get(edit.name))) this.#set(edit);
  }

  remove(name: string): boolean {
    const before = this.#edits.get(readName(name));
    this.#swap(before ? [{ name, before, after: undefined, isPriced: false }] : []);
    return before !== undefined;
  }

  close(gate: string): void {
    visitAll(this.#withGate(gate), ({ mesh }) => mesh.close(gate));
  }

  open(gate: string): void {
    visitAll(this.#withGate(gate), ({ mesh }) => mesh.open(gate));
  }

  isOpen(gate: string): boolean {
    return this.#withGate(gate).every(({ mesh }) => mesh.isOpen(gate));
  }

  wouldSeparate(
    shape: Shape | readonly Shape[],
    from: Vec3,
    to: Vec3,
    options: SeparateOptions = {},
  ): boolean {
    const obstacle: MeshEdit = { kind: 'obstacle', name: '', shapes: readShapes('the obstacle', shape) };
    const only = checkRecord('The options', options).mesh;
    const targets = this.#alive().filter(({ mesh }) => only === undefined || mesh === only);
    if (targets.length === 0) refuse('The option mesh', "one of the editor's meshes", only);
    return targets.some(({ mesh, live }) => {
      const isReachable = (): boolean => mesh.isReachable(from, to, options);
      return isReachable() && !live.tryOut(obstacle, isReachable);
    });
  }

  save(): SavedMeshEdits {
    const edits = this.names.map((name) => this.get(name) as MeshEdit);
    const closed = gatesIn(edits).filter((gate) => !this.isOpen(gate));
    return { format: FORMAT, version: 1, edits, ...(closed.length > 0 && { closed }) };
  }

  restore(saved: SavedMeshEdits): void {
    checkFormat(saved, FORMAT);
    const list = checkList('The saved edits', saved.edits);
    checkNumber('The number of saved edits', list.length, 0, MOST_SHAPES);
    const edits = new Map<string, MeshEdit>();
    for (const given of Array.from(list)) {
      const edit = readEdit(given);
      if (edits.has(edit.name)) throw new RangeError(`The save is damaged: it sets "${edit.name}" twice.`);
      edits.set(edit.name, edit);
    }
    const gates = gatesIn([...edits.values()]);
    const closed = new Set(
      Array.from(
        checkList('The saved closed gates', saved.closed ?? []),
        (gate) => gates[indexOf('gate', gates, gate)],
      ),
    );
    const targets = this.#alive();
    this.#replaceAll(edits);
    const own = new Set(gates);
    visitAll(targets, ({ mesh }) => {
      const shut = mesh.gates.filter((gate) => (own.has(gate) ? closed.has(gate) : !mesh.isOpen(gate)));
      mesh.restoreState({ ...mesh.saveState(), closed: shut });
    });
  }

  dispose(): void {
    const targets = this.#targets;
    if (targets.length === 0) return;
    // Its listeners find it disposed already, or what they set would stay for good.
    this.#targets = [];
    for (const { mesh } of targets) taken.delete(mesh);
    this.#replaceAll(new Map(), targets);
  }

  #alive(): readonly Target[] {
    if (this.#targets.length === 0) throw new Error('This editor has been disposed. Create a new one.');
    return this.#targets;
  }

  #withGate(gate: string): readonly Target[] {
    const targets = this.#alive().filter(({ mesh }) => mesh.gates.includes(gate));
    const kind = this.#edits.get(gate)?.kind;
    if (targets.length === 0 && kind)
      throw new RangeError(`"${gate}" is not a gate: it was set as ${kind === 'link' ? 'a' : 'an'} ${kind}.`);
    if (targets.length === 0) indexOf('gate', this.#targets[0].mesh.gates, gate);
    return targets;
  }

  #set(after: MeshEdit, isPriced = false): void {
    this.#swap([{ name: after.name, before: this.#edits.get(after.name), after, isPriced }]);
  }

  #replaceAll(edits: Map<string, MeshEdit>, targets = this.#alive()): void {
    const names = new Set([...this.#edits.keys(), ...edits.keys()]);
    this.#swap(
      Array.from(names, (name) => ({
        name,
        before: this.#edits.get(name),
        after: edits.get(name),
        isPriced: true,
      })),
      targets,
    );
  }

  /** All that can be refused comes first, and listeners last. */
  #swap(swaps: readonly Swap[], targets = this.#alive()): void {
    if (swaps.length === 0) return;
    let count = this.#shapeCount;
    for (const { before, after } of swaps) {
      count += countOf(after) - countOf(before);
      if (after?.kind === 'link' && !targets.some(({ live }) => live.links.endsOf(after)))
        throw new RangeError(
          `An end of link "${after.name}" is more than ${DEFAULT_WITHIN} m from the mesh.`,
        );
    }
    if (count > MOST_SHAPES) refuse("The number of an editor's shapes", `at most ${MOST_SHAPES}`, count);
    const staged: Staged[] = [];
    try {
      for (const { live } of targets) staged.push(live.stage(swaps));
    } catch (error) {
      for (const [i, { added }] of staged.entries()) targets[i].live.abandon(added);
      throw error;
    }

    this.#shapeCount = count;
    for (const { name, after } of swaps) {
      if (after) this.#edits.set(name, after);
      else this.#edits.delete(name);
    }
    const boxes = targets.map(({ live }, i) => live.commit(staged[i]));
    visitAll(boxes, (box, i) => box && targets[i].bus.emit('changed', box));
  }
}

function sizeOf({ source }: Internals, options: MeshEditorOptions, index: number, count: number): AgentSize {
  const [agentRadius, agentHeight] = (['agentRadius', 'agentHeight'] as const).map((name) => {
    const given = options[name];
    if (!Array.isArray(given)) return given as number | undefined;
    return given.length === count
      ? given[index]
      : refuse(`The length of ${name}`, `${count}, one for each mesh`, given.length);
  });
  const given = readAgentSize({ agentRadius, agentHeight });
  return {
    radius: source.agentRadius ?? given.agentRadius ?? 0,
    height: source.agentHeight ?? given.agentHeight ?? DEFAULT_HEIGHT,
  };
}

/**
 * Makes the editor of a mesh, or of a list or record with one for each size of agent. Queries see an edit at once, and crowds in their next step.
 *
 * @throws If a mesh has an editor already.
 * @example
 * {@includeCode ../../examples/editor.ts}
 */
export function createMeshEditor(
  mesh: NavMesh | readonly NavMesh[] | Readonly<Record<string, NavMesh>>,
  options: MeshEditorOptions = {},
): MeshEditor {
  const isRecord = typeof mesh === 'object' && mesh !== null && !('findPath' in mesh);
  const meshes = [...new Set<NavMesh>(isRecord ? Object.values(mesh) : [mesh as NavMesh])];
  if (meshes.length === 0) refuse('The number of meshes', '1 or more', 0);
  checkRecord('The options', options);
  const sizes = meshes.map((each, i) => sizeOf(internalsOf(each), options, i, meshes.length));
  if (meshes.some((each) => taken.has(each)))
    throw new RangeError('The mesh has an editor already. Use that one, or dispose it first.');
  const targets = meshes.map((each, i): Target => {
    const internals = internalsOf(each);
    const { edits } = internals.surface;
    const live = edits instanceof LiveMesh ? edits : new LiveMesh(internals, sizes[i]);
    live.size = sizes[i];
    taken.add(each);
    return { ...internals, mesh: each, live };
  });
  return new Editor(targets);
}
