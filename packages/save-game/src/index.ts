export type {
  DataPartOptions,
  GameSim,
  LoadOptions,
  Migration,
  Part,
  Parts,
  SaveDefinition,
  SavedGame,
  SavedParts,
  SaveOptions,
  Schema,
  SchemaResult,
  StatePart,
} from './api';
export { dataPart } from './data-part';
export { defineSave } from './define-save';
export { machinePart } from './machine-part';
export { poolPart } from './pool-part';
export { referencePart } from './reference-part';
export { SaveError, type SaveErrorReason } from './save-error';
