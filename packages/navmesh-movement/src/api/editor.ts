import type { Vec3 } from './geometry';
import type { Link } from './mesh-source';
import type { NavMesh, QueryOptions } from './nav-mesh';

/** An upright box. It keeps square corners as it grows. */
export interface BoxShape {
  /** Its middle. */
  centre: Vec3;
  /** Its full width, height and depth. */
  size: Vec3;
  /** Its turn about Y, as three's `rotation.y`. Default 0. */
  heading?: number;
}

/** An upright cylinder. It is cut as a polygon that holds its circle. */
export interface CylinderShape {
  /** Its middle. */
  centre: Vec3;
  /** Above 0. */
  radius: number;
  /** Its full height. */
  height: number;
}

/** A prism that stands on an outline. Its corners get rounder as it grows. */
export interface OutlineShape {
  /** From 3 to 256 corners, in either order. It may be concave, but may not cross itself. */
  points: readonly Vec3[];
  /** It reaches from its lowest point to this far above its highest. */
  height: number;
}

/** A solid that an editor sets on a mesh. */
export type Shape = BoxShape | CylinderShape | OutlineShape;

/** Options of {@link createMeshEditor}. They count only for meshes that do not know their own: imported ones, and older saves. */
export interface MeshEditorOptions {
  /** By how much obstacles and gates grow: one radius, or one for each mesh. Default 0. */
  agentRadius?: number | readonly number[];
  /** The headroom that agents need under a shape: one height, or one for each mesh. Default 2. */
  agentHeight?: number | readonly number[];
}

/** Options of {@link MeshEditor.wouldSeparate}. */
export interface SeparateOptions extends QueryOptions {
  /** One of the editor's meshes, to ask about that alone. */
  mesh?: NavMesh;
}

/** One thing that an editor has set, as plain data. */
export type MeshEdit =
  | {
      /** What it is. */
      kind: 'obstacle' | 'gate';
      /** Its name. */
      name: string;
      /** Where it is. */
      shapes: Shape[];
    }
  | {
      /** What it is. */
      kind: 'area';
      /** Its name. */
      name: string;
      /** Where it is. */
      shapes: Shape[];
      /** The cost that it was last given, if any. */
      cost?: number;
    }
  | ({
      /** What it is. */
      kind: 'link';
    } & Link);

/** An editor's edits as JSON-safe data. */
export interface SavedMeshEdits {
  /** Tells this from other kinds of save. */
  format: 'tickwork/navmesh-edits';
  /** The version of the format. */
  version: 1;
  /** In order of name. */
  edits: MeshEdit[];
  /** Those of their gates that are closed, if any. */
  closed?: string[];
}

/**
 * Changes one navmesh or several while the game runs. A name stands for one thing, and setting it again replaces that. Where a
 * shape is taken, a list of them is too. A call that throws has changed nothing, unless a listener threw.
 */
export interface MeshEditor {
  /** The names that are set, in order. */
  readonly names: string[];
  /** The meshes that it edits. */
  readonly meshes: NavMesh[];
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** A copy of what is set under a name. */
  get(name: string): MeshEdit | undefined;
  /** Takes the ground under a shape, grown by each mesh's agent radius, out of the mesh. It also bars the level's own drops and jumps. */
  setObstacle(name: string, shape: Shape | readonly Shape[]): void;
  /** Makes a gate of that ground. A new gate is open, and one that is moved stays as it was. */
  setGate(name: string, shape: Shape | readonly Shape[]): void;
  /**
   * Makes an area of the ground under a shape. It covers the mesh's own areas, and those of the editor's whose names sort before it.
   *
   * @param cost - The factor, above 0, by which a metre in it counts. By default it stays as it is, which at first is 1.
   */
  setArea(name: string, shape: Shape | readonly Shape[], cost?: number): void;
  /** Adds a link to each mesh that is within 2 m of both ends. At least one must be. */
  setLink(link: Link): void;
  /** Removes whatever is set under a name, and says whether anything was. Agents lose their keys and costs for it. */
  remove(name: string): boolean;
  /** Closes a gate on all the meshes that have it. */
  close(gate: string): void;
  /** Opens a gate on all the meshes that have it. */
  open(gate: string): void;
  /** Whether a gate is open on all the meshes that have it. */
  isOpen(gate: string): boolean;
  /**
   * Whether any of the meshes has a way between two points that it would not have with this obstacle. It changes nothing. The points
   * are snapped as in any query, so give a small `within` to have a shape on one of them count.
   */
  wouldSeparate(shape: Shape | readonly Shape[], from: Vec3, to: Vec3, options?: SeparateOptions): boolean;
  /** Only the edits. Whether gates are closed, and costs that were set on a mesh, are in the mesh's state. */
  save(): SavedMeshEdits;
  /**
   * Replaces all edits by those of a save, as one change. Restore them before the meshes' states and the crowd.
   *
   * @throws Before anything changes, if the save is damaged, foreign or newer.
   */
  restore(saved: SavedMeshEdits): void;
  /** Removes all edits, and leaves the meshes free for another editor. */
  dispose(): void;
}
