import type { EventBusView } from '@tickwork/event-bus';
import type { Door, DoorOptions, Vec3 } from './doors';
import type { Hop, Route, RouteEnd, RouteOptions } from './routes';

/** What a map is made from. */
export interface SceneGraphOptions<Scene extends string = string> {
  /** The scenes' names. */
  scenes: readonly Scene[];
  /** The doors between them, in any order. */
  doors: readonly DoorOptions<NoInfer<Scene>>[];
  /**
   * The way on foot within a scene, or `undefined` if there is none. Default: a straight line.
   * It must give the same answer until {@link SceneGraph.invalidate} is called, and must not route on or change this map.
   */
  walk?: (
    scene: NoInfer<Scene>,
    from: Readonly<Vec3>,
    to: Readonly<Vec3>,
  ) => readonly Readonly<Vec3>[] | undefined;
}

/** What a map announces. Routes asked for by a listener already reflect the change. */
export interface SceneGraphEvents<Scene extends string = string> {
  /** A closed door was opened. */
  opened: {
    /** Its id. */
    readonly door: string;
  };
  /** An open door was closed. */
  closed: {
    /** Its id. */
    readonly door: string;
  };
  /** The walks in a scene may have changed. */
  invalidated: {
    /** The scene. */
    readonly scene: Scene;
  };
}

/** A map's state, safe for JSON. */
export interface SavedSceneGraph {
  /** Marks the data as a map's. */
  format: 'tickwork/scene-graph';
  /** The version of the format. */
  version: 1;
  /** The ids of the closed doors, sorted. */
  closed: string[];
}

/** The result of {@link SceneGraph.restore}. */
export interface SceneGraphRestoreResult {
  /** The doors that the save has closed and the map no longer has. */
  unknownDoors: string[];
}

/** Scenes joined by doors. */
export interface SceneGraph<Scene extends string = string> {
  /** The scenes, as declared. */
  readonly scenes: readonly Scene[];
  /** The doors, as declared. */
  readonly doors: readonly Door<Scene>[];
  /** Rises when a door opens or closes, and with each `invalidate` and `restore`. */
  readonly revision: number;
  /** Announces changes, except those made by `restore`. */
  readonly events: EventBusView<SceneGraphEvents<Scene>>;
  /** The `walk` that it was made with, if any. Its answers are neither checked nor cached here. */
  walk?(scene: Scene, from: Readonly<Vec3>, to: Readonly<Vec3>): readonly Readonly<Vec3>[] | undefined;
  /** The cheapest way. Of equally cheap ones, that with the lower door id where they first differ. */
  route(from: RouteEnd<Scene>, to: RouteEnd<Scene>, options?: RouteOptions): Route<Scene>;
  /** The first door of {@link SceneGraph.route}. */
  nextHop(from: RouteEnd<Scene>, to: RouteEnd<Scene>, options?: RouteOptions): Hop<Scene>;
  /** Whether a door is open. All are at first. A keyed door needs its key even when open. */
  isOpen(id: string): boolean;
  /** Opens a door, unless it is open. */
  open(id: string): void;
  /** Closes a door in both directions, to key holders too. Cached routes that do not use it are kept. */
  close(id: string): void;
  /** Says that `walk` may now answer differently in this scene. */
  invalidate(scene: Scene): void;
  /** Records which doors are closed. */
  save(): SavedSceneGraph;
  /** Closes the doors that a save lists and opens the rest. A damaged, foreign or newer save throws and changes nothing. */
  restore(saved: SavedSceneGraph): SceneGraphRestoreResult;
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** Removes all listeners, refuses new ones, and frees the caches. */
  dispose(): void;
}

/** What a `walk` may carry, so that its map invalidates scenes by itself. */
export interface ChangingWalk {
  /** Has `listener` called with each scene whose walks have changed, and returns what ends that. The map calls it once. */
  onChange(listener: (scene: string) => void): () => void;
}
