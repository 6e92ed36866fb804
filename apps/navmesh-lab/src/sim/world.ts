import type { EventBus } from '@tickwork/event-bus';
import type { Agent, Crowd, NavMesh, Path, SavedNavMesh, Vec3 } from '@tickwork/navmesh-movement';
import type { Random } from '@tickwork/replay/math';
import type { State } from './state';
import type { Survey } from './survey';
import type { Things } from './things';

/** Where a lab is. Each save carries it, since a bake may differ between engines, and a visitor's file may not be at hand. */
export interface Venue {
  /** The level's name. */
  level: string;
  /** Of every agent. */
  size: Pick<Agent, 'radius' | 'height'>;
  /** As it was baked, before any command or edit. */
  mesh: SavedNavMesh;
}

/** What a lab reports. */
export interface LabEvents {
  /** The flag was asked for where nobody can walk. */
  missed: Vec3;
  /** More agents were asked for than this many, which fit. */
  full: number;
}

/** What all the worlds of one venue share. */
export interface Setting {
  readonly venue: Venue;
  readonly survey: Survey;
  readonly bus: EventBus<LabEvents>;
}

/** What the rules work on. */
export interface World {
  readonly venue: Venue;
  readonly bus: EventBus<LabEvents>;
  readonly mesh: NavMesh;
  readonly crowd: Crowd;
  readonly things: Things;
  /** Points on each part of the mesh where agents may appear. */
  readonly spots: readonly Vec3[];
  /** The most agents that the mesh has room for. */
  readonly capacity: number;
  readonly random: Random;
  readonly state: State;
  /** What {@link pathOf} last found, until something changes it. */
  path: Path | undefined;
}

/** From the start to the flag. It is found when it is next read, so that a run of edits needs one search. */
export function pathOf(world: World): Path {
  const { mesh, state } = world;
  world.path ??= mesh.findPath(mesh.wayOut(state.start) ?? state.start, goalOf(world));
  return world.path;
}

/** The agent with an id that the state holds. */
export function agentOf({ crowd }: World, id: number): Agent {
  const agent = crowd.get(id);
  if (!agent) throw new RangeError(`The crowd has no agent ${id}.`);
  return agent;
}

/** Where an agent can stand for a point that a crate may since have covered. There is nowhere if crates cover all. */
export function footing({ mesh }: World, point: Vec3): Vec3 | undefined {
  return mesh.nearest(mesh.wayOut(point) ?? point);
}

/** The flag, or the ground beside a crate that covers it. */
export function goalOf({ mesh, state }: World): Vec3 {
  return mesh.wayOut(state.flag) ?? state.flag;
}
