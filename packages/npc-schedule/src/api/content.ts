import type { Vec3 } from '@tickwork/scene-routing';
import type { Comparison, Plan } from './plans';

/** The value of a fact. */
export type FactValue = boolean | number | string;

/** The game's own data on a row: anything that JSON keeps. */
export type RowData =
  FactValue | null | readonly RowData[] | { readonly [name: string]: RowData | undefined };

/** Years, from 1: a list, or a range that may be open at either end. */
export type Years = readonly number[] | Pick<Comparison<number>, 'atLeast' | 'atMost'>;

/** Where one NPC stands at a place that holds several. */
export interface Spot {
  /** In the place's scene. */
  position: Vec3;
  /** Default: the place's. */
  facing?: number;
}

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
  /** How many NPCs it holds, for a choice of places and the lint. Default: its `spots`, else 1, or any number if it is offstage. */
  capacity?: number;
  /** Where each of several NPCs stands. A newcomer takes the first that is free. */
  spots?: readonly Spot[];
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
  /** The years in which it applies. Default: all. */
  years?: Years;
  /** It applies only while all these facts have these values. */
  when?: Partial<Facts>;
  /** Among the candidates, the highest wins. Default 0. */
  priority?: number;
  /** Metres from its spot within which the NPC strolls about, once it is there. */
  roam?: number;
  /** Handed back in `where` and in events while the row is in force. */
  data?: RowData;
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
  /** Its day plans, or the names of shared ones. The first that fits is the day's; if none does, `schedule` is. */
  plans?: readonly (Plan<Go, Facts> | string)[];
  /** Its own values of some of the world's facts, such as friendship. Its conditions see these. */
  ownFacts?: Partial<Facts>;
}
