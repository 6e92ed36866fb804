export { checkFunction, checkNumber, checkPoint, isPoint } from './checks';
export { combineErrors, mustBe, refuse } from './errors';
export { mermaidLabel } from './mermaid';
export { show, showContents } from './show';
export { TERRAIN, type Terrain } from './terrain';
