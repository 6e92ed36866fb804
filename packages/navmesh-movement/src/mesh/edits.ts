import type { Vec3 } from '../api/geometry';
import type { MeshReport } from '../api/mesh-source';
import type { Source } from '../assembly/read-source';
import type { Access } from './access';
import type { Spot } from './topology';

/** What a mesh asks of its editor. The code is in edit/, so a game that imports no editor ships none of it. */
export interface Edits {
  /** Rises with each edit. It is not saved. */
  readonly version: number;
  /** The polygons that are in use, in an order that depends on the shapes alone, and not on how they came to be set. */
  polygons(): readonly number[];
  /** Whether a polygon has left the mesh since a version. Its slot may hold another by now. */
  hasLeft(polygon: number, version: number): boolean;
  /** Returns whether an obstacle covers the ground under a point. If so, `out` is where a walker comes out. */
  wayOut(point: Vec3, access: Access, out: Spot): boolean;
  /** The source's report, with the counts as they are now. */
  report(source: MeshReport): MeshReport;
  /** In place of the planner's. */
  precompute(): void;
  /** A tile map's; see edit/underlay.ts. */
  readonly underlay: { blocks(x: number, z: number): boolean; flatten(): Source } | undefined;
  /** For crowds; see crowd/edits.ts. */
  readonly crowds: object;
}
