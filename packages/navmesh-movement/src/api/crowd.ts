import type { EventBusView } from '@tickwork/event-bus';
import type { Vec3 } from './geometry';
import type { GatePolicy, NavMesh, WalkerOptions } from './nav-mesh';

/** How an agent moves. Each can be set when it is added, and changed on the agent later. Numbers go from 0 to a million. */
export interface AgentSettings {
  /** The metres that it keeps between its centre and other agents' bodies. The mesh, not this, keeps it off walls. Default 0.5. */
  radius: number;
  /** It takes no notice of agents that are more metres than this above it, nor they of it. Default 2. */
  height: number;
  /** Its top horizontal speed, in metres a second. Default 3.5. */
  speed: number;
  /** How fast it gains speed, and brakes for its destination, in metres a second squared. Above 0; default 20. */
  acceleration: number;
  /** How fast its heading turns, in radians a second. It does not limit the route. Default 10. */
  turnRate: number;
  /** How far along its route from its destination it counts as arrived, in metres. Default 0. */
  stoppingDistance: number;
  /** An agent gives way to those of higher priority. May be negative. Default 0. */
  priority: number;
  /** Whether it goes round closed gates where it can, or always walks up to them and waits. Default `avoid`. */
  closedGates: GatePolicy;
  /** Whether it crosses links in a straight line at its speed, or waits for {@link Agent.finishLink}. Default `auto`. */
  links: 'auto' | 'manual';
}

/** Options of {@link Crowd.add}. */
export interface AgentOptions extends Partial<AgentSettings>, Partial<WalkerOptions> {
  /** Where it starts. It is snapped to the mesh. */
  position: Vec3;
  /** The name of one of {@link CrowdOptions.meshes} to walk on. By default it walks on the crowd's own mesh. */
  mesh?: string;
  /** Its first heading. Default 0. */
  heading?: number;
}

/** Options of {@link Agent.moveTo}. */
export interface MoveOptions {
  /**
   * In how many seconds it should arrive; negative if that time has passed. A late agent walks up to 1.4 times its speed, and
   * passes through other agents rather than fall a second behind. An early one keeps its speed. A pause stops the count.
   */
  deadline?: number;
}

/** Options of {@link Agent.wander}. */
export interface WanderOptions {
  /** How far from the centre its destinations may be, in metres. */
  radius: number;
  /** Default: where it stands. */
  centre?: Vec3;
  /** The shortest and longest rest between walks, in seconds. Default `[1, 3]`. */
  rest?: readonly [least: number, most: number];
  /** A whole number that decides its choices, which a save carries on. Default: drawn from its id and its earlier wandering. */
  seed?: number;
}

/** An agent's way over an off-mesh link. */
export interface LinkCrossing {
  /** The link's name. */
  readonly name: string;
  /** Where the agent left the mesh. */
  readonly from: Vec3;
  /** Where it will land. */
  readonly to: Vec3;
  /** From 0 to 1. It stays 0 while `links` is `manual`. */
  readonly progress: number;
}

/**
 * What an agent is doing.
 *
 * - `idle`: it has no order, or a velocity of zero.
 * - `moving`: it is on its way, even while it gives way to others.
 * - `paused`: it waits for `resume`.
 * - `blocked`: it waits at a closed gate, and goes on when that opens.
 * - `arrived`: it is at its destination, or as near as others who share it allow. Followers and wanderers set off again.
 * - `unreachable`: it has come as near as it can to a destination that no open gate would let it reach.
 */
export type AgentStatus = 'idle' | 'moving' | 'paused' | 'blocked' | 'arrived' | 'unreachable';

/** What an agent is trying to do, and who keeps it from that. */
export interface AgentExplanation {
  /** The method that gave its order; undefined if it has none. */
  order: 'moveTo' | 'follow' | 'wander' | 'moveBy' | undefined;
  /** The agent that it follows. */
  follows: Agent | undefined;
  /** The agent that it waits for or makes room for. */
  givesWayTo: Agent | undefined;
  /** While it is much slower than it wants, the agents in its way, the nearest first. */
  heldUpBy: Agent[];
}

/** One walker in a crowd. `moveTo`, `follow`, `wander` and `moveBy` are orders, and each replaces the one before. */
export interface Agent extends AgentSettings, WalkerOptions {
  /** Unique in its crowd, and kept by a save. */
  readonly id: number;
  /** The name of the mesh that it walks on, unless that is the crowd's own. */
  readonly mesh: string | undefined;
  /** What it is doing. */
  readonly status: AgentStatus;
  /** Whether it is getting nowhere, because of other agents. Its status stays `moving`, and it goes on when the way clears. */
  readonly stuck: boolean;
  /** A live view of where it stands. It moves smoothly at any frame rate. */
  readonly position: Readonly<Vec3>;
  /** A live view of its velocity. */
  readonly velocity: Readonly<Vec3>;
  /** Its turn about Y, from -π to π, as three's `rotation.y`; 0 looks along +Z. */
  readonly heading: number;
  /** A live view of the level unit vector along its heading. It is the same in every engine, as `Math.sin` of the heading is not. */
  readonly forward: Readonly<Vec3>;
  /** The horizontal metres left on its route; 0 if it has none, and the straight distance while it is `searching`. */
  readonly remainingDistance: number;
  /** A copy of the point that it is heading for, if any. */
  readonly destination: Vec3 | undefined;
  /** Whether it waits for its turn under {@link CrowdOptions.searchesPerStep}. */
  readonly searching: boolean;
  /** The seconds by which it would miss its deadline at its normal speed; negative if early, and 0 without one. */
  readonly lateness: number;
  /** The first closed gate on its route, and the metres to it. */
  readonly gateAhead:
    | {
        /** The gate's name. */
        gate: string;
        /** Along the route. */
        distance: number;
      }
    | undefined;
  /** The link that it is crossing, as of now. */
  readonly link: LinkCrossing | undefined;
  /** A copy of what is left of its route, from where it stands; empty if it has none. */
  path(): Vec3[];
  /** Its order, and who holds it up. Asking changes nothing. */
  explain(): AgentExplanation;
  /** Walks to a point. If that is far from the mesh or cut off, it goes as near as it can and ends as `unreachable`. */
  moveTo(point: Vec3, options?: MoveOptions): void;
  /** Keeps walking up to another agent, until they touch or it is within `stoppingDistance`. It ends if that one is removed. */
  follow(target: Agent): void;
  /** Walks to one random reachable point after another, with rests between. */
  wander(options: WanderOptions): void;
  /** Moves at this horizontal velocity until its next order, sliding along walls. `speed` does not limit it. For a player. */
  moveBy(velocity: Vec3): void;
  /** Turns to a heading, or toward a point, whenever it stands still. Its next order, or `undefined`, ends that. */
  face(target: number | Vec3 | undefined): void;
  /** Stands still until `resume` or `stop`, keeping its order or any new one. Others cannot push it, unless they are paused too. */
  pause(): void;
  /** Goes on after a pause. */
  resume(): void;
  /** Drops its order and ends a pause. On a link, it still crosses to the other end. */
  stop(): void;
  /**
   * Puts it somewhere else at once. An unfinished order goes on from there. A short warp with no wall between, as a physics engine
   * makes in every frame, leaves its speed and its route alone. It then stops at closed gates and forbidden areas, and on an `auto`
   * link it does nothing. Any warp takes it off a `manual` link.
   *
   * @param heading - Its heading there, which also ends a `face`. By default both stay as they are.
   * @throws If the point is farther from the mesh than {@link CrowdOptions.within}.
   */
  warp(point: Vec3, heading?: number): void;
  /** Puts it at the far end of the link that it is crossing, if any. */
  finishLink(): void;
}

/** What a crowd reports, after each step. */
export interface CrowdEvents {
  /** An agent has reached its destination. */
  arrived: {
    /** The agent. */
    agent: Agent;
  };
  /** An agent waits at a closed gate. */
  blocked: {
    /** The agent. */
    agent: Agent;
    /** The gate. */
    gate: string;
  };
  /** An agent has come as near as it can to a destination that it cannot reach. */
  unreachable: {
    /** The agent. */
    agent: Agent;
  };
  /** An agent has become {@link Agent.stuck}. It fires once a spell, within 10 s of the agent's coming to a halt. */
  stuck: {
    /** The agent. */
    agent: Agent;
    /** The agents in its way, the nearest first. Empty only if none is near, as when warps hold it back. */
    by: Agent[];
  };
  /** An agent has stepped onto a link. */
  linkStarted: {
    /** The agent. */
    agent: Agent;
    /** The link. */
    link: LinkCrossing;
  };
}

/** Options of {@link createCrowd}. A save does not hold them. */
export interface CrowdOptions {
  /** The seconds of one step, from 0.001 to 0.1. `update` runs whole steps, so frame rates do not matter. Default 1/60. */
  step?: number;
  /** How far, in metres, a point may be from the mesh and still be snapped to it. Default 2. */
  within?: number;
  /**
   * The most agents that search for a route in one step; the rest take turns. By default every order gets its route at once, and the
   * searches that the crowd starts by itself, as when a gate closes, share a budget in each step.
   */
  searchesPerStep?: number;
  /** Further meshes of the same level by name, as for larger agents. All agents avoid each other, whichever they walk on. */
  meshes?: Readonly<Record<string, NavMesh>>;
}

/** A crowd as JSON-safe data. Its other fields are private to the format. */
export interface SavedCrowd {
  /** Tells this from other kinds of save. */
  format: 'tickwork/crowd';
  /** The version of the format. */
  version: 1 | 2;
}

/** Agents that share a level and avoid each other. Iterating visits them as {@link Crowd.forEach} does. */
export interface Crowd extends Iterable<Agent> {
  /** Its events. */
  readonly events: EventBusView<CrowdEvents>;
  /** The mesh that it was made on. */
  readonly mesh: NavMesh;
  /** See {@link CrowdOptions.meshes}. */
  readonly meshes: Readonly<Record<string, NavMesh>>;
  /** How many routes its steps have found for agents, for profiling. It only rises, and is not saved. */
  readonly searchCount: number;
  /** The number of agents. */
  readonly size: number;
  /**
   * Adds an agent.
   *
   * @throws If its position is farther from the mesh than {@link CrowdOptions.within}, with the distance.
   */
  add(options: AgentOptions): Agent;
  /** Removes an agent, which can then be read but takes no orders. Removing it again does nothing. */
  remove(agent: Agent): void;
  /** The agent with this id. */
  get(id: number): Agent | undefined;
  /** Visits every agent, oldest first, without allocating. One removed meanwhile is skipped, and one added is left out. */
  forEach(visit: (agent: Agent) => void): void;
  /**
   * Moves all agents on by `dt` seconds, up to an hour.
   *
   * @throws What listeners threw, after all of `dt` has passed (an `AggregateError` for several).
   */
  update(dt: number): void;
  /** All agents and their orders. Gates and costs belong to the mesh's `saveState`. */
  save(): SavedCrowd;
  /**
   * Goes on from a save, bit for bit, and fires no events. An agent whose id is in the save stays the same object. If the save is
   * from another release, or the level has been baked again, agents keep their places and orders, and search their routes afresh.
   *
   * @throws Before anything changes, if the save is damaged, foreign, newer, or from another level.
   */
  restore(saved: SavedCrowd): void;
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** Removes all agents and listeners, for good. Further updates throw. */
  dispose(): void;
}
