// What version 2 of a save adds: plans, strolls, seats, errands, and the facts and places that came while the game ran.
import type { Vec3 } from '@tickwork/scene-routing';
import type { FactValue, Place, RowData } from '../api/content';
import type { NpcInput } from '../api/plans';
import { isNames, isPoint, isRecord } from '../content/values';
import type { SavedErrands } from '../timetable/errands';
import type { Stage } from '../timetable/stage';
import type { Npc } from './npc';
import { isFacts, isString, listOf, optional, orNull, pairsOf, shaped, type Test } from './save-tests';

/** Of the world. */
export interface MoreOfWorld {
  seed: number;
  /** Which of the facts the game added. */
  addedFacts: string[];
  /** Null for a place that was removed. */
  places: [name: string, place: Place | null][];
  errands?: SavedErrands;
}

/** Of one NPC. Each field is left out where it has nothing to say. */
export interface MoreOfNpc {
  /** The day's plan; null if none fitted. */
  plan?: { day: number; name: string | null };
  /** Only if the game rescheduled it. */
  plans?: NpcInput['plans'];
  ownFacts?: [name: string, value: FactValue][];
  siteSeat?: number;
  goalSeat?: number;
  choiceKey?: string;
  data?: RowData;
  roam?: number;
  /** The position of the spot that it has strolled off. */
  strayedFrom?: Vec3;
  stroll?: { points: readonly Vec3[]; startedAt: number; ticksPerMetre: number };
  strollAt?: number;
}

/** Undefined if version 1 can hold the world. */
export function writeMoreOfWorld(
  stage: Stage,
  npcs: readonly Npc[],
  isNeeded: boolean,
): MoreOfWorld | undefined {
  const { seed, facts, content, placeEdits, clock } = stage;
  const addedFacts = [...facts.keys()].filter((name) => !Object.hasOwn(content.facts, name));
  const errands = stage.errands.save(clock.minutes);
  const isPlain =
    !isNeeded &&
    seed === 0 &&
    content.seed === undefined &&
    addedFacts.length === 0 &&
    placeEdits.size === 0 &&
    !errands;
  // A row that roams later in the day will draw from the seed.
  if (isPlain && !npcs.some(({ agenda }) => agenda.schedule.rules.some(({ extras }) => extras)))
    return undefined;
  return { seed, addedFacts, places: [...placeEdits], errands };
}

/** Undefined if version 1 can hold the NPC. */
export function writeMoreOfNpc(npc: Npc): MoreOfNpc | undefined {
  const {
    agenda: { day, plan, ownFacts },
    site,
    goal,
    stroll,
    startedAt,
    ticksPerMetre,
  } = npc;
  const more: MoreOfNpc = {
    plan: day === undefined ? day : { day, name: plan?.name ?? null },
    plans: npc.definition === npc.original ? undefined : npc.definition.plans,
    ownFacts: ownFacts && [...ownFacts],
    siteSeat: site?.seat || undefined,
    goalSeat: goal?.seat || undefined,
    choiceKey: npc.choiceKey,
    data: npc.data,
    roam: npc.roam || undefined,
    strayedFrom: npc.strayed ? site?.position : undefined,
    stroll: stroll && { points: stroll.legs[0].points, startedAt, ticksPerMetre },
    strollAt: npc.strollAt,
  };
  return Object.values(more).some((value) => value !== undefined) ? more : undefined;
}

const isWhole: Test = Number.isSafeInteger;
const isCount: Test = (value) => isWhole(value) && Number(value) >= 0;
const isSeat: Test = (value) => isCount(value) && Number(value) < 2 ** 30;
const isErrand = shaped({ id: isCount, npcs: isNames, from: isWhole, until: isWhole, goal: isRecord });

/** The tests of a {@link MoreOfWorld}. */
export const MORE_OF_WORLD: Record<keyof MoreOfWorld, Test> = {
  seed: isWhole,
  addedFacts: isNames,
  places: pairsOf(orNull(isRecord)),
  errands: optional(shaped({ lastId: isCount, added: listOf(isErrand), cancelled: isNames })),
};

/** The tests of a {@link MoreOfNpc}. */
export const MORE_OF_NPC: Record<Exclude<keyof MoreOfNpc, 'data'>, Test> = {
  plan: optional(shaped({ day: isWhole, name: orNull(isString) })),
  plans: optional(Array.isArray),
  ownFacts: optional(isFacts),
  siteSeat: optional(isSeat),
  goalSeat: optional(isSeat),
  choiceKey: optional(isString),
  roam: optional((value) => Number.isFinite(value) && Number(value) > 0),
  strayedFrom: optional(isPoint),
  stroll: optional(
    shaped({
      points: (points) => listOf(isPoint)(points) && (points as Vec3[]).length > 0,
      startedAt: isWhole,
      ticksPerMetre: Number.isFinite,
    }),
  ),
  strollAt: optional(isWhole),
};
