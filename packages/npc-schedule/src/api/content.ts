import type { Vec3 } from '@tickwork/scene-routing';

/** The value of a fact. */
export type FactValue = boolean | number | string;

/** Somewhere that NPCs go. */
export interface Place<Scene extends string = string> {
  /** The scene that it is in. */
  scene: Scene;
  /** Where they stand. */
  position: Vec3;
  /** The way they turn on arrival, as three's `rotation.y`. */
  facing?: number;
  /** A way out of the world, such as a bus stop: an NPC is offstage while it is here. */
  offstage?: boolean;
  /** How many NPCs the lint allows here at once. Default 1, or any number if it is offstage. */
  capacity?: number;
}

/**
 * One line of a timetable. It needs either `at` or `by`. Times are written `08:00`, and hours beyond the day's length, as in
 * `25:30`, fall in the night that follows the row's day.
 */
export interface Row<Go extends string = string, Facts = Record<string, FactValue>> {
  /** When to leave. */
  at?: string;
  /** When to be there. The row starts earlier by the walk, which is rounded up to a minute. */
  by?: string;
  /** When the row ends; on the next day if that is not after its start. Without it, the row holds until a later one starts. */
  until?: string;
  /** The place to go to, or `offstage` to leave the world on the spot. */
  go: Go;
  /** What to do there: any name that your game understands. */
  do?: string;
  /** The weekdays on which it applies. Default: all. */
  days?: readonly string[];
  /** The seasons in which it applies. Default: all. */
  seasons?: readonly string[];
  /** The days of the season, from 1, on which it applies. Default: all. */
  dates?: readonly number[];
  /** It applies only while all these facts have these values. */
  when?: Partial<Facts>;
  /** Among the candidates, the highest wins. Default 0. */
  priority?: number;
}

/** One NPC. */
export interface NpcDefinition<
  Home extends string = string,
  Go extends string = string,
  Facts = Record<string, FactValue>,
> {
  /** The place where it is when no row is in force. */
  home: Home;
  /** Metres a real second, at clock speed 1; at least a millionth. Default 1.5. */
  speed?: number;
  /** The keys that it holds, for keyed doors. */
  keys?: readonly string[];
  /** Its timetable. */
  schedule?: readonly Row<Go, Facts>[];
}
