// What the view and the interface may know of the game.
import type { DeepReadonly, GroundPoint } from '@tickwork/demo-kit/sim';
import type { EventBusView } from '@tickwork/event-bus';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';
import type { Clock, SkipResult, Sun } from '@tickwork/time-tracker';
import type { settings } from './settings';
import type { ReadonlyTerrain, TerrainCommand } from './terrain';

/** A state of the player's machine. Only in `swim` are the eyes under water. */
export type PlayerState = 'walk' | 'float' | 'swim';
/** One of the four bars. */
export type BarName = 'health' | 'oxygen' | 'food' | 'water';
/** A kind of thing to eat or drink. */
export type ThingKind = keyof typeof settings.things;

/** The player's body. Its position is at the shoulders, and the eyes are `settings.player.eyes` above that. */
export interface Player {
  x: number;
  y: number;
  z: number;
  /** The speed of a jump or a fall. */
  vy: number;
  /** The turn about Y. The player looks along (sin, cos) of it, so 0 is +Z. */
  heading: number;
  /** Above 0 looks up. */
  pitch: number;
}

/** Something to eat or drink. Its `id` is its index, and its kind, `x` and `z` are the same in every game. */
export interface Thing {
  id: number;
  kind: ThingKind;
  x: number;
  /** The ground under it, also after an edit. */
  y: number;
  z: number;
  /** Whether it can be had now: grown back, not over a hole or stranded and, for some, at night. */
  available: boolean;
}

/** The game's plain data. */
export interface State {
  phase: 'playing' | 'won' | 'lost';
  player: Player;
  bars: Record<BarName, number>;
  things: Thing[];
  /** How many things have been eaten or drunk. */
  meals: number;
}

/** Where a skip goes: the next time of day such as `'15:00'`, or a day and time. */
export type SkipTarget = string | { day: number; hour: number; minute?: number };

/** What the player does in one step. */
export interface SimInput {
  /** X is to the player's right, and Z is backward, as on a stick. */
  move?: GroundPoint;
  /** Where to look. The pitch is clamped. */
  look?: { heading: number; pitch: number };
  /** 1 jumps or swims up, and -1 dives. */
  rise?: number;
  /** Eats or drinks what is in reach. */
  use?: boolean;
  /** The clock's speed from now on: one of `settings.time.speeds`. */
  speed?: number;
  /** Stops the clock for this step, as sculpt mode does. The player waits too: only `terrain` and `speed` count. */
  holdClock?: boolean;
  skipTo?: SkipTarget;
  terrain?: readonly TerrainCommand[];
}

/** What the sim tells of. */
export interface GameEvents {
  moved: { from: PlayerState; to: PlayerState };
  consumed: { id: number; kind: ThingKind; food: number; water: number };
  /** A bar has fallen to its warning level, or to 0. */
  warned: { bar: BarName; empty: boolean };
  dawn: { day: number };
  dusk: { day: number };
  /** `held` is a skip that was refused because the clock is held. */
  skipped: { status: SkipResult['status'] | 'held' };
  /** An edit has lifted something of the sea out of its depth. */
  stranded: { kind: ThingKind };
  /** A stroke has ended, or an undo, a redo, a new tile or a new colouring has changed the ground. */
  edited: undefined;
  ended: { phase: 'won' | 'lost' };
  /** A save has replaced the game, so nothing should be drawn as moving there. */
  restored: undefined;
}

/** The rules of the game, with no drawing. The clock, the terrain and the state stay the same objects across a restore. */
export interface Sim {
  readonly events: EventBusView<GameEvents>;
  readonly clock: Pick<Clock, 'calendar' | 'now' | 'minutes' | 'speed' | 'revision' | 'scheduled'>;
  readonly sun: Sun;
  /** In radians: 0 at sunrise and π at sunset. */
  readonly sunAngle: number;
  readonly night: boolean;
  /** The speed that was chosen. Under water the clock runs at 1 whatever it is. */
  readonly speed: number;
  readonly terrain: ReadonlyTerrain;
  readonly state: DeepReadonly<State>;
  readonly machine: { readonly current: PlayerState; readonly previous: PlayerState | undefined };
  /** What `use` would take. */
  readonly inReach: Readonly<Thing> | undefined;
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  /** The whole game as JSON-safe data. */
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
}
