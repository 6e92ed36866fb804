export { createBodies } from './bodies';
export { createMeshWalk } from './mesh-walk';
export type { Bodies, BodiesOptions, Body, BodySettings } from './types';
