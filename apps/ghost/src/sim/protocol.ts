// All that passes between the sim and its players. Commands, receipts, events and snapshots are plain JSON.
import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { EventBusView } from '@tickwork/event-bus';
import type { MachineOutline } from '@tickwork/interface-fsm';
import type { NavMesh } from '@tickwork/navmesh-movement';
import type { Sighting, Vec3 } from '@tickwork/perception';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';

/** What a recording says of the game. Raise the version when the rules change. */
export const RULES = { name: 'ghost', version: 2 } as const;

/** The seats. */
export const PLAYER_IDS = [1, 2, 3, 4] as const;

/** A seat. Player 1 starts at `STARTS.players[0]`. */
export type PlayerId = (typeof PLAYER_IDS)[number];

/** What a player may ask for. */
export type Order =
  | { type: 'join' }
  | { type: 'leave' }
  /** Holds until the next one. A direction longer than 1 is shortened. Without `facing` they face the way they go. */
  | { type: 'move'; direction: GroundPoint; run?: boolean; facing?: number }
  | { type: 'torch'; on: boolean }
  /** Pressing does what `prompt` says. At a machine, the blows go on until it is let go. */
  | { type: 'use'; down: boolean }
  /** A new round with the same players. Only the lowest seat that has joined may ask. */
  | { type: 'restart'; kind?: string; difficulty?: number };

/** An order, and whom it is for. */
export type Command = Order & { player: PlayerId };

/** A command as it arrived: `from` is known from the channel, and `command` is not yet trusted. */
export interface Message {
  from: PlayerId;
  command: unknown;
}

/** The answer to a command. One that is refused has changed nothing. */
export type Receipt = { status: 'accepted' } | { status: 'refused'; reason: string };

/** The ghost's attacks. */
export type AttackKind = 'choke' | 'sweep';

/** How the ghost holds itself. */
export type GhostPose = 'drift' | 'chase' | 'door' | AttackKind;

/** Something to hear or show once. */
export type GameEvent =
  | { type: 'started' | 'won' | 'lost' }
  | { type: 'joined' | 'left' | 'died'; player: PlayerId }
  /** The ghost has taken this player as its target, or given them up. */
  | { type: 'hunted' | 'escaped'; player: PlayerId }
  | { type: 'pinned' | 'released'; player: PlayerId }
  | { type: 'hid' | 'emerged' | 'draggedOut'; player: PlayerId; place: string }
  | { type: 'torch'; player: PlayerId; on: boolean }
  | { type: 'footstep'; player: PlayerId; position: GroundPoint; running: boolean }
  | { type: 'hurt'; player: PlayerId; attack: AttackKind; sanity: number }
  | { type: 'doorOpened' | 'doorClosed'; door: string; position: GroundPoint; by: PlayerId | 'ghost' }
  /** The ghost has begun to wait at a door. */
  | { type: 'doorRattled'; door: string; position: GroundPoint }
  | { type: 'machineHit' | 'machineDestroyed'; machine: string; position: GroundPoint; player: PlayerId }
  | { type: 'attackBegan' | 'attackStruck'; attack: AttackKind; position: GroundPoint }
  | { type: 'ghostAppeared' | 'ghostVanished'; position: GroundPoint }
  /** Its answer to a machine being attacked, and to one being destroyed. Online, one who does not see it gets no position. */
  | { type: 'ghostStirred' | 'ghostShrieked'; position?: GroundPoint }
  | { type: 'ghostHeard'; position: GroundPoint; strength: number }
  | { type: 'printLeft'; kind: Print['kind']; position: GroundPoint }
  | { type: 'stateChanged'; from: string; to: string; reason: string };

/** What pressing `use` would do, and to which door, machine or hiding place. */
export interface Prompt {
  action: 'open' | 'close' | 'wreck' | 'hide' | 'emerge';
  id: string;
}

/** A player who has joined. */
export interface PlayerSnapshot {
  id: PlayerId;
  /** Online only: what they call themselves, and whether their connection is down. */
  name?: string;
  away?: boolean;
  /** While they hide, the front of the hiding place. */
  position: GroundPoint;
  heading: number;
  activity: 'idle' | 'walking' | 'running' | 'wrecking' | 'hiding' | 'pinned' | 'dead';
  sanity: number;
  torch: boolean;
  /** Whether they are the ghost's target. */
  hunted: boolean;
  hidingIn: string | null;
  /** The id of their room. */
  room: string;
  prompt: Prompt | null;
  /** How near they feel the ghost to be, from 0 to 1. */
  nearness: number;
}

/** A mark that the ghost has left. */
export interface Print {
  /** Never used twice in a round. */
  id: number;
  /** A hand on a door, or a foot on the floor. */
  kind: 'hand' | 'left' | 'right';
  position: GroundPoint;
  /** The way the ghost faced. A hand is on the side of the door that this looks at. */
  heading: number;
  door: string | null;
  /** It is gone at `GHOST.printLife`. */
  age: number;
}

/** The line from the ghost's eye to a player, and what came of it. */
export interface SightRay {
  player: PlayerId;
  to: Vec3;
  /** `ignored` for a player who is hidden, dead or newly joined. */
  result: Sighting;
  /** Where it was stopped and by what, when the result is `blocked`. */
  hit: { point: Vec3; by: 'wall' | 'door' | 'furniture' } | null;
  /** From 0 to 1. */
  awareness: number;
  sensed: boolean;
}

/** The ghost, with all that the inspector shows. */
export interface GhostSnapshot {
  kind: string;
  position: GroundPoint;
  heading: number;
  speed: number;
  /** From 0, out of view, to 1. */
  opacity: number;
  pose: GhostPose;
  /** A state of its kind's outline, such as wander, chase, attack, door or search. */
  state: string;
  previousState: string | null;
  timeInState: number;
  movement: 'still' | 'waypoint' | 'player';
  target: PlayerId | null;
  /** `progress` runs from 0 to 1 through the clip. */
  attack: { kind: AttackKind; progress: number } | null;
  /** The door at which it waits, and the seconds left. */
  door: { id: string; wait: number } | null;
  /** It looks along `heading`. */
  cone: { eye: Vec3; range: number; fieldOfView: number; alertDistance: number };
  rays: SightRay[];
  /** Last known positions, freshest first. */
  memories: { player: PlayerId; position: GroundPoint; age: number; awareness: number }[];
  /** From the ghost to where it is going; empty while it stands still. */
  path: GroundPoint[];
}

/** The whole game after a step. Doors and machines are in the order of the house's lists. */
export interface Snapshot {
  /** The steps played in this round. */
  tick: number;
  /** Goes up with each restart. */
  round: number;
  phase: 'playing' | 'won' | 'lost';
  difficulty: number;
  players: PlayerSnapshot[];
  ghost: GhostSnapshot;
  doors: { id: string; open: boolean }[];
  /** `health` falls from 1 to 0, which is wrecked. */
  machines: { id: string; health: number }[];
  prints: Print[];
  /** What happened in the last step, and in the commands just before it. */
  events: GameEvent[];
}

/** A kind of ghost, for a menu and a state diagram. */
export interface KindInfo {
  id: string;
  name: string;
  description: string;
  outline: MachineOutline;
}

/** Options of `createSim`, in `sim.ts`. The game begins with no players. */
export interface SimOptions {
  seed: number;
  /** The id of one of `Sim.kinds`. Default `widow`, the first; the second is `lurker`. */
  kind?: string;
  /** From 0 to 1. Default `DIFFICULTIES.normal`. */
  difficulty?: number;
  /** A navmesh from `createFloor` that no other sim is using, which saves building one. */
  floor?: NavMesh;
}

/** The rules of the game, with no drawing and no clock. */
export interface Sim {
  readonly kinds: readonly KindInfo[];
  /** Each of a snapshot's `events`, as its step ends. */
  readonly events: EventBusView<{ event: GameEvent }>;
  /** Carries out or refuses each message, and plays a sixtieth of a second. Once the round is over, only commands have an effect. */
  step(messages?: readonly Message[]): Receipt[];
  /** A fresh copy each time. */
  snapshot(): Snapshot;
  /** The same without the copying, for a server. Read it at once, and change nothing in it. */
  glance(): Snapshot;
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
}
