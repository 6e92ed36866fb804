import type { Crossing, Vec3 } from './doors';
import type { RouteEnd, RouteOptions } from './routes';
import type { SceneGraph } from './scene-graph';

/** A switch of scene, as the hooks see it. */
export interface SceneSwitch<Scene extends string = string> {
  /** The scene that is left; `undefined` the first time. */
  readonly from: Scene | undefined;
  /** The scene that is entered. */
  readonly scene: Scene;
  /** Where the player appears: the door's far side, or the position given to `go`, if any. */
  readonly position: Readonly<Vec3> | undefined;
  /** The door, if one is crossed. */
  readonly door: Crossing<Scene> | undefined;
}

/** What a director needs. The hooks run in the order listed here, and each is awaited. */
export interface SceneDirectorOptions<Scene extends string, Content> {
  /** The scenes and doors. */
  map: SceneGraph<Scene>;
  /** Hides the old scene. */
  fadeOut?(change: SceneSwitch<NoInfer<Scene>>): unknown;
  /** Builds a scene without showing it. The old one is still loaded. Skipped for a switch within one scene. */
  load(scene: NoInfer<Scene>): Content | PromiseLike<Content>;
  /** Shows the scene and places the player. If it throws, the new scene is unloaded and the old one kept. */
  enter?(content: Content, change: SceneSwitch<NoInfer<Scene>>): unknown;
  /** Frees a scene. Runs exactly once for each load that succeeded. */
  unload?(content: Content, scene: NoInfer<Scene>): unknown;
  /** Reveals the current scene, which is the old one if the switch failed. */
  fadeIn?(change: SceneSwitch<NoInfer<Scene>>): unknown;
}

/** How a switch ended. Only `arrived` changes the scene. */
export type SwitchResult<Scene extends string = string> =
  | (SceneSwitch<Scene> & {
      /** The player is in the new scene. */
      readonly status: 'arrived';
    })
  | {
      /** The door does not let the player through. */
      readonly status: 'blocked';
      /** It is closed, needs a key that the player lacks, or only leads the other way. */
      readonly reason: 'closed' | 'key' | 'one-way';
    }
  | {
      /** `fadeOut`, `load` or `enter` threw. */
      readonly status: 'failed';
      /** What it threw. */
      readonly error: unknown;
    }
  | {
      /** Another switch is under way, or the director was disposed before the player entered. */
      readonly status: 'busy' | 'cancelled';
    };

/** Options of {@link SceneDirector.cross}. */
export interface CrossOptions extends RouteOptions {
  /** Where the player stands. It picks the nearer side of a door that has both in one scene. */
  position?: Readonly<Vec3>;
}

/** Takes the player from scene to scene, one switch at a time. */
export interface SceneDirector<Scene extends string = string, Content = unknown> {
  /** The scene that the player is in; `undefined` before the first `go`. It changes once `enter` has finished. */
  readonly current: Scene | undefined;
  /** What `load` gave for the current scene. */
  readonly content: Content | undefined;
  /** Whether a switch is under way, fades included. */
  readonly busy: boolean;
  /** Switches to any scene, without a door: for a new game, a loaded save or a warp. */
  go(to: RouteEnd<Scene>): Promise<SwitchResult<Scene>>;
  /** Goes through a door of the current scene. Whether it may be passed is decided at the call. */
  cross(door: string, options?: CrossOptions): Promise<SwitchResult<Scene>>;
  /** Waits for a switch under way to stop, then unloads the current scene. A hook may call it, but must not await it. */
  dispose(): Promise<void>;
}
