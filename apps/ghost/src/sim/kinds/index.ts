import type { GhostKind } from '../ghost/kind';
import { lurker } from './lurker';
import { widow } from './widow';

// #region kinds
/** Every kind of ghost. The first is the default. */
export const KINDS: readonly GhostKind[] = [widow, lurker];
// #endregion kinds
