export type {
  ChangeResult,
  Machine,
  MachineDefinition,
  SavedMachine,
  StateChange,
  Transition,
} from '@tickwork/interface-fsm';
export { toMermaid } from '@tickwork/interface-fsm';
export { defineDelegateMachine } from './define-delegate-machine';
export type {
  DelegateDefinition,
  DelegateGlobalState,
  DelegateMachineOptions,
  DelegateState,
} from './delegate-types';
