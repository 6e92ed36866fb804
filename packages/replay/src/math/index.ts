export type { Random, SavedRandom } from './api';
export { exp } from './exp';
export { hypot } from './hypot';
export { acos, asin, atan, atan2 } from './inverse-trigonometry';
export { log } from './log';
export { pow } from './pow';
export { createRandom } from './random';
export { cos, sin, tan } from './trigonometry';
