import type { MachineDefinition, MachineOptions, MachineOutline } from './api/definition';
import type { SavedMachine } from './api/saved-machine';
import { finishChanges } from './engine/changes';
import type { Core } from './engine/core';
import { buildGraph, findNode, graphs, outlineOf } from './engine/graph';
import { endMachine, startMachine } from './engine/lifecycle';
import { RunningMachine } from './engine/running-machine';
import { checkSave, resumeMachine } from './engine/saving';

/**
 * Describes a kind of machine. The states' names are inferred from `states`, and the owner's type from their hooks.
 *
 * @throws If a state, the initial state or a transition is malformed or unknown.
 * @example
 * {@includeCode ../examples/classes.ts}
 */
export function defineMachine<Owner, Name extends string>(
  options: MachineOptions<Owner, Name>,
): MachineDefinition<Owner, Name> {
  const loose = { ...options } as unknown as MachineOptions<unknown, string>;
  const graph = buildGraph(loose);
  const definition: MachineDefinition<unknown, string> = {
    start(owner: unknown): Core {
      const machine = new RunningMachine(owner, findNode(graph, graph.initial), 'changing');
      startMachine(machine);
      return launch(machine, false);
    },
    restore(owner: unknown, saved: SavedMachine): Core {
      checkSave(graph, saved);
      const machine = new RunningMachine(owner, findNode(graph, saved.states[0].name), 'changing');
      resumeMachine(machine, saved, false);
      return launch(machine, true);
    },
    outline: (): MachineOutline => outlineOf(graph),
  };
  graphs.set(definition, graph);
  return definition as unknown as MachineDefinition<Owner, Name>;
}

/** A machine that fails to begin never reaches the caller, so its subscriptions must end here. */
function launch(machine: Core, restoring: boolean): Core {
  try {
    finishChanges(machine);
    return machine;
  } catch (error) {
    if (!machine.disposed) {
      machine.phase = 'changing';
      endMachine(machine, restoring);
    }
    throw error;
  }
}
