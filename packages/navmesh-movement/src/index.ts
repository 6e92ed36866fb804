export type {
  Agent,
  AgentExplanation,
  AgentOptions,
  AgentSettings,
  AgentStatus,
  Crowd,
  CrowdEvents,
  CrowdOptions,
  LinkCrossing,
  MoveOptions,
  SavedCrowd,
  WanderOptions,
} from './api/crowd';
export type {
  BoxShape,
  CylinderShape,
  MeshEdit,
  MeshEditor,
  MeshEditorOptions,
  OutlineShape,
  SavedMeshEdits,
  SeparateOptions,
  Shape,
} from './api/editor';
export type { Triangles, Vec3 } from './api/geometry';
export type {
  Link,
  MeshProblem,
  MeshReport,
  NavMeshSource,
  SavedNavMesh,
  SavedNavMeshState,
} from './api/mesh-source';
export type {
  FoundPath,
  GatePolicy,
  NavMesh,
  NavMeshEvents,
  NavPolygon,
  Path,
  PathOptions,
  PointsOptions,
  QueryOptions,
  RayResult,
  WalkerOptions,
} from './api/nav-mesh';
export { createCrowd } from './crowd/crowd';
export { createMeshEditor } from './edit/editor';
export { createNavMesh, loadNavMesh } from './nav-mesh';
export { pointAlong } from './point-along';
