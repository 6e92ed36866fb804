export { atan2 } from './atan2';
export { checkFunction, checkNumber, checkOptions, checkPoint, checkSync, isPoint } from './checks';
export { checksumOf } from './checksum';
export { combineErrors, messageOf, mustBe, refuse } from './errors';
export {
  copyJson,
  type Flaw,
  findFlaw,
  isPlainObject,
  type Path,
  setField,
  showFlaw,
  showPath,
} from './json';
export { mermaidLabel } from './mermaid';
export { type FileKind, readData, seal, unseal } from './sealed';
export { show, showContents } from './show';
export { TERRAIN, type Terrain } from './terrain';
