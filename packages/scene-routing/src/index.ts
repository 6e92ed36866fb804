export type { Crossing, Door, DoorOptions, Vec3 } from './api/doors';
export type { FoundRoute, Hop, Leg, Route, RouteEnd, RouteOptions, UnreachableRoute } from './api/routes';
export type {
  SavedSceneGraph,
  SceneGraph,
  SceneGraphEvents,
  SceneGraphOptions,
  SceneGraphRestoreResult,
} from './api/scene-graph';
export { createSceneGraph } from './scene-graph';
