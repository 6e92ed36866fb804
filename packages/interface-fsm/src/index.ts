export type {
  MachineDefinition,
  MachineOptions,
  MachineOutline,
  NestedDefinition,
  Transition,
} from './api/definition';
export type { ChangeResult, Machine, StateChange } from './api/machine';
export type { SavedMachine, SavedState } from './api/saved-machine';
export type { State } from './api/state';
export { defineMachine } from './define-machine';
export { toMermaid } from './mermaid';
