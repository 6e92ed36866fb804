import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { EventBus } from '@tickwork/event-bus';
import type { Machine } from '@tickwork/interface-fsm';
import type { Clock } from '@tickwork/time-tracker';
import type { GameEvents, Player, PlayerState, State } from './state';
import type { Terrain } from './terrain';
import type { Alarms } from './time';

/** What the player's states work on: the owner of their machine. */
export interface Diver {
  readonly body: Player;
  /** What is asked of the body in this step. */
  readonly intent: { move: GroundPoint; rise: number };
  readonly terrain: Terrain;
  readonly clock: Clock<Alarms>;
}

/** Everything that the rules change. */
export interface World {
  readonly bus: EventBus<GameEvents>;
  readonly clock: Clock<Alarms>;
  readonly terrain: Terrain;
  readonly state: State;
  readonly diver: Diver;
  machine: Machine<Diver, PlayerState>;
  /** The things that were taken, and whose `regrow` alarm has yet to ring. */
  taken: Set<number>;
  speed: number;
}
