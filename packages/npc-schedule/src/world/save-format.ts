// A saved world. It holds only what cannot be worked out again, so equal worlds give equal saves. Version 2 adds the `more`
// of the world and of each NPC, and a world that needs neither is still written as version 1.

import { showContents } from '@tickwork/internal';
import type { Vec3 } from '@tickwork/scene-routing';
import type { FactValue } from '../api/content';
import type { NpcInput, PlanRow } from '../api/plans';
import type { SavedNpcWorld } from '../api/world';
import { copyData, isNames, isPoint, isRecord } from '../content/values';
import type { Stage } from '../timetable/stage';
import type { PendingEvent } from './event-queue';
import type { Npc } from './npc';
import {
  MORE_OF_NPC,
  MORE_OF_WORLD,
  type MoreOfNpc,
  type MoreOfWorld,
  writeMoreOfNpc,
  writeMoreOfWorld,
} from './save-additions';
import { isBoolean, isFacts, isString, listOf, orNull, type Test } from './save-tests';

const FORMAT = 'tickwork/npc-world';
const EVENTS = ['departed', 'changedScene', 'arrived', 'activityChanged', 'missed', 'blocked'];

/** One NPC in a save. Times are in ticks, and null stands for none. */
export interface SavedNpc {
  id: string;
  scene: string;
  /** Where it is at the time of the save. */
  position: Vec3;
  site: string | null;
  hidden: boolean;
  holds: string[];
  takenOver: boolean;
  blockedBy: string[] | null;
  goal: string | null;
  activity: string | null;
  progress: Npc['progress'];
  expectedAt: number;
  lateBy: number;
  /** Whether it was saved from a callback, before its own turn at that instant. */
  awaitsTurn: boolean;
  walk: {
    scenes: string[];
    points: Vec3[][];
    doors: string[];
    leg: number;
    startedAt: number;
    ticksPerMetre: number;
  } | null;
  /** Only if the game added it. */
  definition?: NpcInput;
  /** Only if the game rescheduled it. */
  schedule?: PlanRow[];
  more?: MoreOfNpc;
}

/** A whole save. */
export interface WorldFile extends SavedNpcWorld {
  ticks: number;
  facts: [name: string, value: FactValue][];
  /** NPCs of the content that the game has removed. */
  removed: string[];
  npcs: SavedNpc[];
  /** Only if a listener saved while further events were waiting. */
  untold?: PendingEvent[];
  more?: MoreOfWorld;
}

/** Writes a save. */
export function writeWorld(
  stage: Stage,
  npcs: readonly Npc[],
  removed: Iterable<string>,
  untold: PendingEvent[],
): WorldFile {
  const {
    clock: { ticks },
    facts,
  } = stage;
  const saved = npcs.map((npc) => writeNpc(npc, ticks));
  const more = writeMoreOfWorld(
    stage,
    npcs,
    saved.some((npc) => npc.more),
  );
  return copyData({
    format: FORMAT,
    version: more ? 2 : 1,
    ticks,
    facts: [...facts],
    removed: [...removed].sort(),
    npcs: saved,
    more,
    untold: untold.length > 0 ? untold : undefined,
  }) as WorldFile;
}

function writeNpc(npc: Npc, ticks: number): Record<keyof SavedNpc, unknown> {
  const {
    id,
    scene,
    hidden,
    holds,
    takenOver,
    progress,
    expectedAt,
    lateBy,
    journey,
    leg,
    startedAt,
    ticksPerMetre,
    isAdded,
    original,
    definition,
  } = npc;
  return {
    id,
    scene,
    position: npc.pathAt(ticks)[0],
    site: npc.site?.name ?? null,
    hidden,
    holds,
    takenOver,
    blockedBy: npc.blockedBy ?? null,
    goal: npc.goal?.name ?? null,
    activity: npc.activity ?? null,
    progress,
    expectedAt,
    lateBy,
    awaitsTurn: npc.due !== undefined && npc.due <= ticks,
    walk: journey
      ? {
          scenes: journey.scenes,
          points: journey.legs.map(({ points }) => points),
          doors: journey.doors.map((door) => door.id),
          leg,
          startedAt,
          ticksPerMetre,
        }
      : null,
    definition: isAdded ? original : undefined,
    schedule: definition === original ? undefined : (definition.schedule ?? []),
    more: writeMoreOfNpc(npc),
  };
}

function isWalk(walk: unknown): boolean {
  if (!isRecord(walk)) return false;
  const { scenes, points, doors, leg, startedAt, ticksPerMetre } = walk as NonNullable<SavedNpc['walk']>;
  const isLeg: Test = (path) => listOf(isPoint)(path) && (path as Vec3[]).length > 0;
  const hasLists =
    isNames(scenes) &&
    isNames(doors) &&
    listOf(isLeg)(points) &&
    points.length === scenes.length &&
    doors.length === scenes.length - 1;
  return (
    hasLists &&
    Number.isInteger(leg) &&
    leg in scenes &&
    Number.isSafeInteger(startedAt) &&
    Number.isFinite(ticksPerMetre)
  );
}

const isEvent: Test = (event) =>
  Array.isArray(event) && EVENTS.includes(event[0]) && isRecord(event[1]) && isString(event[1].npc);

const WORLD_FIELDS: Record<string, Test> = {
  ticks: Number.isSafeInteger,
  facts: isFacts,
  removed: isNames,
  untold: (events) => events === undefined || listOf(isEvent)(events),
  npcs: (npcs) =>
    listOf(isRecord)(npcs) &&
    new Set((npcs as SavedNpc[]).map(({ id }) => id)).size === (npcs as SavedNpc[]).length,
};

const NPC_FIELDS: Record<keyof SavedNpc, Test> = {
  id: isString,
  scene: isString,
  position: isPoint,
  site: orNull(isString),
  hidden: isBoolean,
  holds: isNames,
  takenOver: isBoolean,
  blockedBy: orNull(isNames),
  goal: orNull(isString),
  activity: orNull(isString),
  progress: (value) => value === 'new' || value === 'departed' || value === 'met',
  expectedAt: Number.isFinite,
  lateBy: (value) => Number.isFinite(value) && (value as number) >= 0,
  awaitsTurn: isBoolean,
  walk: orNull(isWalk),
  definition: (value) => value === undefined || isRecord(value),
  schedule: (value) => value === undefined || Array.isArray(value),
  more: (value) => value === undefined || isRecord(value),
};

/** Returns a copy of a save, or throws unless all of it is well-formed. Whether it fits today's content is another matter. */
export function readWorld(saved: SavedNpcWorld): WorldFile {
  if (saved?.format !== FORMAT)
    throw new TypeError(`This is not a saved NPC world: its format is ${showContents(saved?.format)}.`);
  if (saved.version !== 1 && saved.version !== 2)
    throw new RangeError(
      `The saved NPC world has version ${showContents(saved.version)}, but this release reads 1 and 2. If it is newer, update.`,
    );
  const file = saved as WorldFile;
  checkFields(file, WORLD_FIELDS, '');
  checkFields(
    file,
    { more: (more) => (file.version === 2 ? isRecord(more) : more === undefined) },
    ` of version ${file.version}`,
  );
  if (file.more) checkFields(file.more, MORE_OF_WORLD, '');
  for (const npc of file.npcs) {
    checkFields(npc, NPC_FIELDS, ` of ${showContents(npc.id)}`);
    if (npc.more) checkFields(npc.more, MORE_OF_NPC, ` of ${showContents(npc.id)}`);
    const { walk, scene, goal, site, holds, takenOver, hidden } = npc;
    const canWalk = goal !== null && site === null && holds.length === 0 && !takenOver && !hidden;
    if (walk && !(canWalk && walk.scenes[walk.leg] === scene && walk.startedAt <= file.ticks))
      throw damaged(`"walk" of ${showContents(npc.id)}`);
  }
  return copyData(file);
}

function checkFields(data: object, fields: Record<string, Test>, owner: string): void {
  for (const [field, test] of Object.entries(fields))
    if (!test((data as Record<string, unknown>)[field])) throw damaged(`"${field}"${owner}`);
}

function damaged(what: string): TypeError {
  return new TypeError(`The saved NPC world is damaged: ${what} is missing or malformed.`);
}
