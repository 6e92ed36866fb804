// Things are told apart by their public methods, so that the panel imports none of their packages.
import type { EventBusView, SignalView } from '@tickwork/event-bus';
import type { Machine } from '@tickwork/interface-fsm';
import type { Crowd, MeshEditor, NavMesh } from '@tickwork/navmesh-movement';
import type { NpcWorld } from '@tickwork/npc-schedule';
import type { Pool, PoolSet } from '@tickwork/object-pool';
import type { Senses } from '@tickwork/perception';
import type { Recorder, Replay } from '@tickwork/replay';
import type { SceneGraph } from '@tickwork/scene-routing';
import type { Registry } from '@tickwork/singleton-registry';
import type { Clock, FixedLoop } from '@tickwork/time-tracker';

import type { Kind } from '../api';

/** The type of each kind of thing. */
export interface Things {
  machine: Machine<unknown, string>;
  senses: Senses;
  crowd: Crowd;
  mesh: NavMesh;
  editor: MeshEditor;
  world: NpcWorld;
  sceneGraph: SceneGraph;
  clock: Clock;
  bus: EventBusView<Record<string, unknown>>;
  signal: SignalView<unknown>;
  pool: Pool<object>;
  poolSet: PoolSet<Record<string, object>>;
  registry: Registry;
  loop: FixedLoop;
  recorder: Recorder;
  replay: Replay;
}

/** In the order in which they are tried, and in which one watch's sections are shown. */
const METHODS: { [Name in Kind]: (keyof Things[Name])[] } = {
  machine: ['untilExit', 'outline'],
  senses: ['canSense', 'onUpdate'],
  crowd: ['forEach', 'add', 'update', 'restore'],
  mesh: ['polygons', 'findPath'],
  editor: ['setObstacle', 'wouldSeparate'],
  world: ['timeline', 'where', 'explain'],
  sceneGraph: ['nextHop', 'isOpen'],
  clock: ['skipTo', 'scheduled'],
  bus: ['onAny', 'listeners', 'next'],
  signal: ['once', 'on', 'next'],
  pool: ['handleOf', 'acquire'],
  poolSet: ['releaseAll', 'acquire', 'get'],
  registry: ['provide', 'scope', 'list'],
  loop: ['stepOnce', 'observe'],
  recorder: ['rewind', 'seek', 'change'],
  replay: ['verify', 'seek'],
};

export const KINDS = /* @__PURE__ */ Object.keys(METHODS) as Kind[];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export function isKind(value: unknown, kind: Kind): boolean {
  if (!isObject(value)) return false;
  for (const name of METHODS[kind]) if (typeof value[name as string] !== 'function') return false;
  // A game's own list of characters may well have a crowd's methods.
  return kind !== 'crowd' || isKind(value.mesh, 'mesh');
}

export const kindOf = (value: unknown): Kind | undefined => KINDS.find((kind) => isKind(value, kind));

export const isDisposed = (thing: object): boolean => (thing as { disposed?: boolean }).disposed === true;

/** The one field that is worth showing of a tile map, or of a sim that `createSim` has made. */
export function wrappedField(value: Record<string, unknown>): string | undefined {
  if (typeof value.findTilePath === 'function') return 'mesh';
  return typeof value.step === 'function' && typeof value.restore === 'function' && 'game' in value
    ? 'game'
    : undefined;
}
