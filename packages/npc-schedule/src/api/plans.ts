import type { Moment } from '@tickwork/time-tracker';
import type { FactValue, NpcDefinition, Row } from './content';

/** Tests of one fact. All that are given must hold. */
export interface Comparison<Value = FactValue> {
  /** It is this or more. */
  atLeast?: Value & number;
  /** It is this or less. */
  atMost?: Value & number;
  /** It is more than this. */
  above?: Value & number;
  /** It is less than this. */
  below?: Value & number;
  /** It is one of these. */
  oneOf?: readonly Value[];
  /** It is not this value, or fails this comparison. */
  not?: Value | Comparison<Value>;
}

/** Conditions that are made of others. */
export interface Combination<Facts = Record<string, FactValue>> {
  /** At least one of these holds. */
  anyOf?: readonly Condition<Facts>[];
  /** All of these hold. */
  allOf?: readonly Condition<Facts>[];
  /** This does not hold. */
  not?: Condition<Facts>;
}

/** A value or a {@link Comparison} for each fact, and any {@link Combination}. All must hold. */
export type Condition<Facts = Record<string, FactValue>> = {
  [Name in keyof Facts | 'anyOf' | 'allOf' | 'not']?: string extends Name
    ? FactValue | Comparison | Condition | readonly Condition[]
    : Name extends keyof Facts
      ? Facts[Name] | Comparison<Facts[Name]>
      : Combination<Facts>[Name & keyof Combination];
};

/** The names that may be used: `Known`, or any if those in `Used` are typed as plain strings, as names from files are. */
export type Allowed<Used extends string, Known extends string> = string extends Used ? string : Known;

/** A place or a choice of places, from `Known`. `Go` only serves to infer the names that are used. */
export type Destination<Go extends string, Known extends string> = [Go] extends [string]
  ? Known | readonly Known[]
  : Go | readonly Go[];

/** A {@link Row} that may offer a choice of places, and ask more of the facts than equality. Any row may be written so. */
export interface PlanRow<
  Go extends string = string,
  Facts = Record<string, FactValue>,
  Known extends string = Go,
> extends Omit<Row<Go, Facts>, 'go' | 'when'> {
  /** A place, or places of which the first with room is taken. If all are full, the last takes the NPC anyway. */
  go: Destination<Go, Known>;
  /** It applies only while this holds. */
  when?: Condition<Facts> | Partial<Facts>;
}

/** A whole day, which is chosen when the day starts. It needs either `rows` or `use`. */
export interface Plan<
  Go extends string = string,
  Facts = Record<string, FactValue>,
  Known extends string = Go,
  Name extends string = string,
  Use extends string = string,
> extends Pick<Row, 'days' | 'seasons' | 'dates' | 'years'> {
  /** Unique among the NPC's plans. */
  name: Name;
  /** It fits only if this holds when the day starts. */
  when?: Condition<Facts>;
  /** From 0 to 1: it fits only on that share of days, drawn from the seed, the NPC and the day. */
  chance?: number;
  /** Takes the rows, but not the conditions, of another of the NPC's plans or else of a shared one. */
  use?: Use;
  /** Its rows. `go: 'home'` is the NPC's home, where it also is before the first row. */
  rows?: readonly PlanRow<Go, Facts, Known | 'home'>[];
}

/** What an NPC follows. The type parameters are the names that it uses. */
export interface Routine<
  Go extends string = string,
  Facts = Record<string, FactValue>,
  Known extends string = Go,
  Name extends string = string,
  Use extends string = string,
> {
  /** Its rows, for days on which no plan fits. */
  schedule?: readonly PlanRow<Go, Facts, Known>[];
  /** Its day plans, or the names of shared ones. The first that fits is the day's. */
  plans?: readonly (Plan<Go, Facts, Known, Name, Use> | Use)[];
}

/** An {@link NpcDefinition} whose `schedule` may hold any {@link PlanRow}. */
export interface NpcInput<
  Home extends string = string,
  Go extends string = string,
  Facts = Record<string, FactValue>,
  Known extends string = Go,
  Name extends string = string,
  Use extends string = string,
> extends Omit<NpcDefinition<Home, Go, Facts>, 'schedule' | 'plans'>,
    Routine<Go, Facts, Known, Name, Use> {}

/** Something to do once, over all rows. Of several at one time, the one that was added last wins. */
export interface Errand<Go extends string = string, Known extends string = Go>
  extends Pick<PlanRow<Go, unknown, Known | 'home'>, 'go' | 'do' | 'roam' | 'data'> {
  /** When to leave. Default: now. */
  from?: Moment;
  /** When to go back to the rows. */
  until: Moment;
}

/** An errand that is part of the content, such as a wedding. */
export interface Festival<Go extends string = string, Known extends string = Go, Npc extends string = string>
  extends Errand<Go, Known> {
  /** Who goes. Default: everyone. */
  npcs?: readonly Npc[];
  /** When to leave. Parts that are left out are those of the first day. */
  from: Moment;
}

/** How one plan stands today. */
export interface PlanVerdict {
  /** The plan's name. */
  name: string;
  /**
   * - `chosen`: it is the day's plan.
   * - `other-day`, `facts`, `chance`: its days, its `when` or the draw ruled it out.
   * - `not-reached`: an earlier plan was chosen.
   */
  verdict: 'chosen' | 'other-day' | 'facts' | 'chance' | 'not-reached';
  /** The verdict in words. */
  reason: string;
}
