import { mustBe, show } from '@tickwork/internal';
import type { MachineOptions, MachineOutline, Transition } from '../api/definition';
import type { State } from '../api/state';
import { isSeconds, notSeconds } from '../errors';

/** The engine does not care about the owner's type or the states' names. */
export type AnyState = State<unknown, string>;
type AnyTransition = Transition<unknown, string>;

/** A checked definition. */
export interface Graph {
  readonly nodes: Map<string, StateNode>;
  readonly initial: string;
  readonly global: AnyState | undefined;
  /** The declared transitions, the manual ones too, with one for each source. */
  readonly arrows: MachineOutline['transitions'];
}

/** A state with all that the engine looks up about it. */
export interface StateNode {
  readonly graph: Graph;
  readonly name: string;
  readonly state: AnyState;
  readonly final: boolean;
  readonly nested: Graph | undefined;
  /** The declared transitions that `update` checks in this state. */
  readonly transitions: AnyTransition[];
  /** The graph's global state, at hand for every update. */
  readonly global: AnyState | undefined;
  /** Whether it has neither transitions nor a nested machine to update. */
  plain: boolean;
}

/** The graph behind each definition, for nesting. */
export const graphs: WeakMap<object, Graph> = /* @__PURE__ */ new WeakMap();

const HOOKS = ['enter', 'update', 'fixedUpdate', 'exit', 'canExit', 'suspend', 'wake', 'resume'] as const;

/** Looks a state up, or throws with the names that exist. */
export function findNode(graph: Graph, name: unknown): StateNode {
  const node = graph.nodes.get(name as string);
  if (!node)
    throw new RangeError(
      `There is no state ${show(name)}. The states are: ${[...graph.nodes.keys()].join(', ')}.`,
    );
  return node;
}

/** Checks a definition and indexes it. */
export function buildGraph({
  initial,
  states,
  global,
  transitions = [],
}: MachineOptions<unknown, string>): Graph {
  if (typeof states !== 'object' || states === null || Array.isArray(states)) {
    throw mustBe('states', 'an object of states by name', states);
  }
  if (global !== undefined) checkState('The global state', global);
  const graph: Graph = { nodes: new Map(), initial, global, arrows: [] };
  for (const [name, state] of Object.entries(states)) {
    checkState(`State "${name}"`, state);
    const nested = state.nested && graphs.get(state.nested);
    if (state.nested !== undefined && !nested)
      throw new TypeError(`The nested machine of "${name}" must come from defineMachine().`);
    const { final = false } = state;
    if (typeof final !== 'boolean') throw mustBe(`State "${name}": final`, 'true or false', final);
    graph.nodes.set(name, {
      graph,
      name,
      state,
      final,
      nested,
      transitions: [],
      global,
      plain: !nested,
    });
  }
  findNode(graph, initial);
  if (!Array.isArray(transitions)) throw mustBe('transitions', 'a list', transitions);
  for (const transition of transitions) addTransition(graph, transition);
  return graph;
}

/** A graph as plain data. */
export function outlineOf({ initial, nodes, arrows }: Graph): MachineOutline {
  return {
    initial,
    states: [...nodes.values()].map(({ name, final, nested }) => ({
      name,
      final,
      nested: nested && outlineOf(nested),
    })),
    transitions: arrows.map((arrow) => ({ ...arrow })),
  };
}

function checkState(what: string, state: AnyState): void {
  if (typeof state !== 'object' || state === null) {
    throw new TypeError(
      `${what} must be an object, but its type is ${typeof state}. For a class, pass an instance.`,
    );
  }
  for (const hook of HOOKS) {
    if (state[hook] !== undefined && typeof state[hook] !== 'function') {
      throw mustBe(`${what}: "${hook}"`, 'a function', state[hook]);
    }
  }
}

function addTransition(graph: Graph, transition: AnyTransition): void {
  if (typeof transition !== 'object' || !transition) throw mustBe('A transition', 'an object', transition);
  const { from, to, when, after, manual, reason } = transition;
  const what = `The transition to "${findNode(graph, to).name}"`;
  if (after !== undefined && !isSeconds(after)) throw notSeconds(`${what}: after`, after);
  if (reason !== undefined && typeof reason !== 'string') throw mustBe(`${what}: reason`, 'a string', reason);
  const hasCondition = when !== undefined || after !== undefined;
  if (hasCondition === !!manual || (when !== undefined && typeof when !== 'function')) {
    throw new TypeError(`${what} needs a "when" function, "after" seconds or both, or else "manual: true".`);
  }
  const label = reason ?? (after === undefined ? undefined : `after ${after} s`);
  for (const source of [from].flat()) graph.arrows.push({ from: source, to, label });
  const sources = from === undefined ? graph.nodes.keys() : [from].flat();
  for (const node of [...sources].map((name) => findNode(graph, name))) {
    if (node.final || node.name === to) {
      if (from === undefined) continue;
      throw new RangeError(
        `${what} cannot leave "${node.name}", which is ${node.final ? 'final' : 'its target: use restart()'}.`,
      );
    }
    if (manual) continue;
    node.transitions.push({ to, when, after, reason });
    node.plain = false;
  }
}
