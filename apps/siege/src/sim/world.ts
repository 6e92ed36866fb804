import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { EventBus } from '@tickwork/event-bus';
import type { Agent, Crowd, Vec3 } from '@tickwork/navmesh-movement';
import type { Pool } from '@tickwork/object-pool';
import type { TargetIndex } from '@tickwork/perception';
import type { Random } from '@tickwork/replay/math';
import type { Ground } from './ground';
import type { Refusal } from './planning';
import type { MarcherKind } from './settings';
import type { Lookout } from './sight';
import type { Building, Command, MarcherData, Shot, State } from './state';

/** One of the enemy. It is also a target for the towers' senses. */
export interface Marcher extends MarcherData {
  /** Where its chest was at the last beat. */
  position: Vec3;
  /** Missing only while it lies in the pool. */
  agent: Agent | undefined;
}

/** Something that has happened to a marcher, and where. */
export interface Happening extends GroundPoint {
  kind: MarcherKind;
}

/** What the game reports. All but the first three come at the end of their step. */
export interface GameEvents {
  /** The meshes are about to be edited. With `edited`, it lets a view time an edit, as a sim has no clock. */
  editing: undefined;
  edited: { what: string };
  /** A save has replaced the state, the pools and the meshes. */
  restored: undefined;
  built: { building: Building; price: number };
  sold: { building: Building; refund: number };
  refused: { command: Command; reason: Refusal };
  broken: { building: Building };
  wave: number;
  cleared: number;
  fired: { tower: number; at: GroundPoint };
  burst: GroundPoint;
  slain: Happening;
  entered: Happening;
  dugOut: Happening;
  ended: 'won' | 'lost';
}

/** All that the rules work on. */
export interface World {
  state: State;
  random: Random;
  bus: EventBus<GameEvents>;
  ground: Ground;
  crowd: Crowd;
  marchers: Pool<Marcher>;
  /** The marchers by place, as of the last beat. */
  index: TargetIndex<Marcher>;
  shots: Pool<Shot>;
  /** What each tower can see, by its id. Any edit empties it. */
  lookouts: Map<number, Lookout>;
}
