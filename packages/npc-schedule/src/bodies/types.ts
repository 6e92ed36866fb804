import type { Agent, AgentSettings, Crowd } from '@tickwork/navmesh-movement';
import type { Vec3 } from '@tickwork/scene-routing';
import type { NpcStatus } from '../api/reports';
import type { NpcWorld } from '../api/world';

/** A body's agent at clock speed 1; its speed is its NPC's. Defaults: a radius of 0.3 m, 720° a second, and else the crowd's. */
export type BodySettings = Partial<
  Pick<AgentSettings, 'radius' | 'height' | 'acceleration' | 'turnRate' | 'priority' | 'links'>
>;

/** What shows one NPC in one scene. */
export interface Body<Npc extends string = string> {
  /** The NPC's name. */
  readonly id: Npc;
  /** Draw its `position` and `heading`. Give it orders only while the NPC is taken over. */
  readonly agent: Agent;
  /** Whether it is on the move, and so should play its walk clip. */
  readonly moving: boolean;
  /** Whether the NPC has left the scene already, and this is taking its last steps to the door. */
  readonly leaving: boolean;
  /** The NPC's status in this scene. */
  readonly status: NpcStatus;
  /** The `do` of the NPC's row in force. */
  readonly activity: string | undefined;
  /**
   * Turns it toward a point, or to a heading, while it stands: in real time, so also while the clock is paused. That ends with
   * `undefined`, or when the NPC's status changes to anything but `held`.
   */
  face(target: number | Vec3 | undefined): void;
}

/** Options of {@link createBodies}. */
export interface BodiesOptions<Npc extends string = string, Scene extends string = string> {
  /** The world to show. It is only read. */
  world: Pick<NpcWorld<Npc, string, Scene>, 'clock' | 'motion' | 'watch'>;
  /** The scene to show. */
  scene: NoInfer<Scene>;
  /** A crowd on that scene's mesh. It may hold other agents, such as the player's. */
  crowd: Crowd;
  /** The settings of all bodies, or a function that gives each NPC's. */
  agent?: BodySettings | ((npc: NoInfer<Npc>) => BodySettings | undefined);
  /** A body has appeared: make its model. For those already in the scene, it runs before `createBodies` returns. */
  spawn?(body: Body<NoInfer<Npc>>): void;
  /** A body has gone: drop its model. It runs once for each `spawn`. */
  remove?(body: Body<NoInfer<Npc>>): void;
}

/** The bodies of one scene. */
export interface Bodies<Npc extends string = string> extends Iterable<Body<Npc>> {
  /** The number of bodies. */
  readonly size: number;
  /** How much faster than normal they move: the clock's speed, or 0 while it is paused. For animation clips. */
  readonly timeScale: number;
  /** An NPC's body, if it has one here. */
  get(npc: Npc): Body<Npc> | undefined;
  /**
   * Updates the crowd, and spawns, steers and removes bodies. Call it after `clock.update`, in place of `crowd.update`.
   *
   * @param dt - Real seconds, up to an hour. Other agents of the crowd move by these, whatever the clock does.
   * @throws After all else is done, if callbacks threw or an NPC is off the mesh (an `AggregateError` for several).
   */
  update(dt: number): void;
  /** Stops watching and removes all bodies. The crowd and its other agents stay. */
  dispose(): void;
}
