export { type Axis, createEye, type EyeOptions, type ObjectEye } from './eye';
export { createOccluder, type Obstruction, type Occluder } from './occluder';
export { createSensesOverlay, type SensesOverlay, type SensesOverlayOptions } from './overlay';
