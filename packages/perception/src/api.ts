import type { EventBusView, Unsubscribe } from '@tickwork/event-bus';

/** A point or direction in metres, with Y up. three's vectors fit. */
export interface Vec3 {
  /** Along the first level axis. */
  x: number;
  /** Upward. */
  y: number;
  /** Along the second level axis. */
  z: number;
}

/** A target's name: a string or a finite number. `1` and `'1'` differ. */
export type TargetId = string | number;

/** Something that can be sensed. Any object with these fields will do. */
export interface Target {
  /** Unique among the targets, and the same after a restore. */
  readonly id: TargetId;
  /** The point that is looked at, such as the chest. */
  readonly position: Readonly<Vec3>;
  /** Matched against {@link SensesOptions.tags}. */
  readonly tags?: readonly string[] | undefined;
  /** Multiplies how fast awareness rises by sight. At 0 the target is not seen at all. Default 1. */
  readonly visibility?: number | undefined;
}

/** Where an observer senses from. */
export interface Eye {
  /** Where it is. */
  readonly position: Readonly<Vec3>;
  /** Where it looks. Any length but 0. */
  readonly forward: Readonly<Vec3>;
  /** The observer's own id, if it is among the targets, so that it does not sense itself. */
  readonly id?: TargetId | undefined;
}

/** A noise. */
export interface Sound {
  /** Where it is made. */
  readonly position: Readonly<Vec3>;
  /** Multiplies how far it carries. Default 1. */
  readonly loudness?: number | undefined;
  /** Who or what made it. A sound with an id is remembered. */
  readonly id?: TargetId | undefined;
  /** Matched against {@link SensesOptions.tags}. A sound without tags is never filtered out. */
  readonly tags?: readonly string[] | undefined;
}

/** How far and wide an observer sees. Every limit includes its boundary. */
export interface SightOptions {
  /** In metres from the eye: how near a target must be to be found. */
  range: number;
  /** How far a target that is seen may go before it is lost. Default 5% more than `range`. */
  loseRange?: number | undefined;
  /** The full angle as seen from above, in radians. Default 2π, all round. */
  fieldOfView?: number | undefined;
  /** The full angle up and down, about the pitch of the eye. Default 2π, no limit. */
  verticalFieldOfView?: number | undefined;
}

/** How well an observer hears. */
export interface HearingOptions {
  /** In metres: how far a sound of loudness 1 carries. */
  range: number;
  /** The share of a sound, from 0 to 1, that gets from the ear's position to the sound's. Default 1. */
  muffle?: ((from: Readonly<Vec3>, to: Readonly<Vec3>) => number) | undefined;
}

/** How fast awareness, which runs from 0 to 1, changes. */
export interface AwarenessOptions {
  /** The gain a second while a target of visibility 1 is seen. Default Infinity, so it is noticed at once. */
  rise?: number | undefined;
  /** The loss a second while a target is neither seen nor in the alert range. Default 0.2. */
  decay?: number | undefined;
}

/** Options of {@link createSenses}. */
export interface SensesOptions<T extends Target = Target> {
  /** Without it, the observer is blind. */
  sight?: SightOptions | undefined;
  /** Within this distance a target is noticed at once: behind the observer, behind a wall, or invisible. Default none. */
  alertRange?: number | undefined;
  /** How far a target in the alert range may go before it has left it. Default `alertRange`. */
  alertLoseRange?: number | undefined;
  /** Without it, the observer is deaf. */
  hearing?: HearingOptions | undefined;
  /** How long noticing takes. */
  awareness?: AwarenessOptions | undefined;
  /** The seconds for which a last known position is kept. May be Infinity. Default 10. */
  memory?: number | undefined;
  /** Only targets with any of these tags are sensed. Default: all targets. */
  tags?: readonly string[] | undefined;
  /** Whether something stands between the eye and a target. It is asked last, about targets in range and in the cone. */
  blocked?: ((from: Readonly<Vec3>, to: Readonly<Vec3>, target: T) => boolean) | undefined;
}

/** An observer's sight, with the defaults filled in. */
export type Sight = { readonly [Name in keyof SightOptions]-?: number };

/** Whether a target is seen or, if not, the first test that it fails. The tests run in this order. */
export type Sighting = 'ignored' | 'out-of-range' | 'invisible' | 'outside-cone' | 'blocked' | 'seen';

/** What an observer knows of a target. */
export interface Memory {
  /** The target's id. */
  id: TargetId;
  /** Where it was last seen, heard or in the alert range, by this observer or by one that told it. */
  position: Vec3;
  /** The seconds since then. */
  age: number;
  /** From 0 to 1. */
  awareness: number;
  /** How often the position was passed on by {@link Senses.tell} to get here. Left out if it is first hand. */
  hops?: number;
}

/** What an observer can be told. A {@link Memory} fits, and so does a {@link Target} that has no other use for these names. */
export interface TargetReport {
  /** Who or what it is about. */
  readonly id: TargetId;
  /** Where that was. It is copied. */
  readonly position: Readonly<Vec3>;
  /** The seconds since then. Without it, the report is of this moment. */
  readonly age?: number | undefined;
  /** From 0 to 1: what the observer's awareness is raised to. Default 1. */
  readonly awareness?: number | undefined;
  /** See {@link Memory.hops}. A report that has been passed on 32 times goes no further. Default 0. */
  readonly hops?: number | undefined;
  /** Matched against {@link SensesOptions.tags}. A report without tags, such as a memory, is never filtered out. */
  readonly tags?: readonly string[] | undefined;
}

/** What {@link Senses.events} reports. */
export interface SensesEvents<T extends Target = Target> {
  /** A target has become sensed. */
  noticed: {
    /** Its id. */
    id: T['id'];
    /** The target, as it was passed in. */
    target: T;
    /** Sight, if it is seen, and otherwise the alert range. */
    by: 'sight' | 'alert';
  };
  /** A target is no longer sensed, or is no longer among the targets. */
  lost: {
    /** Its id. */
    id: T['id'];
    /** Its last known position. */
    position: Vec3;
  };
  /** A sound has been heard. */
  heard: {
    /** The sound's id, if it has one. */
    id: TargetId | undefined;
    /** Where it was made. */
    position: Vec3;
    /** The result of {@link Senses.hear}. */
    strength: number;
  };
  /** A memory has expired. */
  forgotten: {
    /** The id of its target or sound. */
    id: TargetId;
  };
}

/** What {@link Senses.save} returns: JSON-safe, and to be treated as opaque. */
export interface SavedSenses {
  /** Marks the data as an observer's. */
  format: 'tickwork/senses';
  /** The version of the format. */
  version: 1;
}

/** Many targets, sorted by place, so that each observer looks only at those near it. */
export interface TargetIndex<T extends Target = Target> {
  /** The number of targets. */
  readonly size: number;
  /** Replaces the contents. Call it once a step: after the targets have moved, come or gone, and before the observers' updates. */
  update(targets: readonly T[]): void;
  /** The targets that were within `range` of a point at the last update, nearest first. */
  near(position: Readonly<Vec3>, range: number): T[];
}

/** Options of {@link createTargetIndex}. */
export interface TargetIndexOptions {
  /** In metres: the side of a cell. It changes only the speed, which is best near the observers' range. Default 10. */
  cellSize?: number | undefined;
}

/** One observer's sight, hearing, awareness and memory. */
export interface Senses<T extends Target = Target> {
  /** Fires after the change is complete. The events of one update come in order of id, numbers first. */
  readonly events: EventBusView<SensesEvents<T>>;
  /** Its sight, if it has any. */
  readonly sight: Sight | undefined;
  /** Its alert range, if it has one. */
  readonly alertRange: number | undefined;
  /**
   * Looks at the targets, and lets `dt` seconds pass for awareness and memory.
   *
   * @throws On bad input, or what `blocked` threw, before anything changes; or what listeners threw, after all have run.
   */
  update(dt: number, eye: Eye, targets: readonly T[] | TargetIndex<T>): void;
  /**
   * Offers a sound, which carries for the hearing's range × its loudness × what `muffle` lets through. One that is heard
   * raises the awareness of its id by its strength, and becomes that id's last known position.
   *
   * @returns The strength: 1 at the source, falling evenly to 0, which is unheard, where it stops carrying.
   */
  hear(eye: Pick<Eye, 'position' | 'id'>, sound: Sound): number;
  /**
   * Makes a report this observer's memory, with the age that it has. A newer one replaces the last known position, unless the target
   * is in sight or in the alert range. One that is taken, or is as new as the memory, raises awareness to its own. Nobody is
   * sensed by it, and it fires no event. A report of the observer itself, with unwanted tags or older than `memory` is left out.
   *
   * @param eye - This observer's, as for {@link hear}. Only its `id` is read.
   * @param reports - What another's `recall`, `memories`, `nearest` or `sensed` gives, or an id and a position.
   * @returns How many reports changed a memory.
   * @throws If any report is bad, before anything changes.
   */
  tell(eye: Partial<Eye>, reports: TargetReport | readonly TargetReport[] | undefined): number;
  /** Whether the target was in sight at the last update, noticed yet or not. */
  canSee(id: T['id']): boolean;
  /** Whether the target was sensed at the last update: in the alert range, or in sight with full awareness. */
  canSense(id: T['id']): boolean;
  /** The nearest sensed target, as it was passed in; with `tag`, the nearest that has it. The lower id wins a tie. */
  nearest(tag?: string): T | undefined;
  /** All sensed targets, nearest first. */
  sensed(): T[];
  /** What is known of a target or of a sound's maker, until that expires. */
  recall(id: TargetId): Memory | undefined;
  /** All that is known, freshest first. */
  memories(): Memory[];
  /** Says whether a target would be seen from this eye now and, if not, why. It changes nothing. */
  explain(eye: Eye, target: T): Sighting;
  /** Calls `listener` with the eye and the targets of each update, before that changes anything, so that a tool can draw and `explain` them. */
  onUpdate(listener: (eye: Eye, targets: readonly T[] | TargetIndex<T>) => void): Unsubscribe;
  /** Drops all that is known of one id, with no event. A target still in sight is noticed afresh. */
  forget(id: TargetId): void;
  /** Drops all that is known, with no event, as for an observer that returns to a pool. Listeners stay. */
  clear(): void;
  /** Replaces the options that are named, each as a whole, from the next update on. `undefined` restores a default. */
  configure(options: SensesOptions<T>): void;
  /** All that is known, as JSON-safe data. The options are not saved. */
  save(): SavedSenses;
  /**
   * Replaces all that is known, with no event. A damaged, foreign or newer save throws and changes nothing.
   *
   * @param targets - Lets `nearest` and `sensed` answer before the next update, since a save holds only ids.
   */
  restore(saved: SavedSenses, targets?: readonly T[] | TargetIndex<T>): void;
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** Drops all that is known, and the listeners. Further updates throw. */
  dispose(): void;
}
