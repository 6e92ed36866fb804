import type { Machine, StateChange } from '@tickwork/delegate-fsm';
import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { EventBus } from '@tickwork/event-bus';
import type { Agent, Crowd, NavMesh } from '@tickwork/navmesh-movement';
import type { Pool } from '@tickwork/object-pool';
import type { Senses, Target } from '@tickwork/perception';
import type { Random } from '@tickwork/replay/math';
import type { Shot, SkeletonData, SkeletonState, State, SwingKind, TargetName } from './state';

/** What the game reports. An `id` is a skeleton's. */
export interface GameEvents {
  changed: StateChange<SkeletonState> & { id: number };
  noticed: { id: number; target: TargetName };
  rose: GroundPoint & { id: number };
  fired: undefined;
  /** A shot has struck a skeleton or, with no id, a wall. */
  hit: GroundPoint & { id: number | undefined };
  /** A swing has come down, on a target or on nothing. `damage` is the health that the player lost. */
  blow: GroundPoint & { id: number; kind: SwingKind; target: TargetName | null; damage: number };
  decoyGone: GroundPoint;
  wave: number;
  ended: 'won' | 'lost';
}

/** Something that a skeleton can sense. */
export interface Enemy extends Target {
  readonly id: TargetName;
}

/** A pooled skeleton. Its senses are reused, and it gets a new machine and agent for each life. */
export interface Skeleton extends SkeletonData {
  readonly world: World;
  readonly senses: Senses<Enemy>;
  machine: Machine<Skeleton, SkeletonState> | undefined;
  /** A dead skeleton has none, so that others walk over it. */
  agent: Agent | undefined;
}

/** What outlasts a load. */
export interface Shared {
  readonly bus: EventBus<GameEvents>;
  readonly mesh: NavMesh;
}

/** All that the rules work on. */
export interface World extends Shared {
  readonly state: State;
  readonly random: Random;
  readonly crowd: Crowd;
  playerAgent: Agent;
  readonly skeletons: Pool<Skeleton, 'refuse'>;
  readonly shots: Pool<Shot>;
}
