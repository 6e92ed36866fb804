import type { Crossing, Vec3 } from './doors';

/** One end of a route: anywhere in a scene, or a position in it. */
export type RouteEnd<Scene extends string = string> =
  | Scene
  | {
      /** The scene. */
      readonly scene: Scene;
      /** The position in it. What is cached for it lasts as long as this object does. */
      readonly position?: Readonly<Vec3>;
    };

/** Which doors a traveller may use. */
export interface RouteOptions {
  /** The keys that the traveller holds. Those that fit no door have no effect. */
  keys?: readonly string[];
  /** `'ignore'` routes as if all doors were open; keys are still needed. Default `'avoid'`. */
  closedDoors?: 'avoid' | 'ignore';
}

/** The walk within one scene, from the start or entrance to the door or goal. */
export interface Leg<Scene extends string = string> {
  /** The scene. */
  readonly scene: Scene;
  /** The way, with both ends even when they coincide. */
  readonly points: readonly Readonly<Vec3>[];
  /** Its horizontal length; 0 at an end of the route that has no position. */
  readonly length: number;
}

/** The cheapest way. Frozen, and shared with others who ask the same. */
export interface FoundRoute<Scene extends string = string> {
  /** There is a way. */
  readonly status: 'found';
  /** The scenes in order, with both ends. */
  readonly scenes: readonly Scene[];
  /** The doors between them. */
  readonly doors: readonly Crossing<Scene>[];
  /** One walk for each entry of `scenes`. */
  readonly legs: readonly Leg<Scene>[];
  /** The doors' costs, plus the legs' lengths if either end has a position. */
  readonly cost: number;
}

/** The answer when there is no way. */
export interface UnreachableRoute {
  /** There is no way for this traveller now. */
  readonly status: 'unreachable';
  /** The sorted ids of the closed or keyed doors on the ways that have fewest of them. Empty if there is no way at all. */
  readonly blockedBy: readonly string[];
}

/** The result of {@link SceneGraph.route}. */
export type Route<Scene extends string = string> = FoundRoute<Scene> | UnreachableRoute;

/** The result of {@link SceneGraph.nextHop}. */
export type Hop<Scene extends string = string> =
  | {
      /** A door must be crossed. */
      readonly status: 'next';
      /** The scene behind it. */
      readonly scene: Scene;
      /** The door. */
      readonly door: Crossing<Scene>;
    }
  | {
      /** No door is left to cross. */
      readonly status: 'arrived';
    }
  | {
      /** There is no way; `route` says why. */
      readonly status: 'unreachable';
    };
