import type { SceneGraph } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { FactValue, NpcDefinition, Place } from '../api/content';
import { checkClockAndMap, findContentProblems } from '../content/check';
import type { Site } from '../timetable/stage';
import { domainsOf } from './cases';
import { checkCrowding } from './crowding';
import { findUnknownKeys } from './keys';
import { Ledger } from './ledger';
import { playThrough } from './play';
import { type LintProblem, toLintProblem } from './problem';
import { Rehearsal } from './rehearsal';

/** The options of `createNpcWorld`, with plain strings for names, since those are what the lint checks. */
export interface LintOptions {
  /** Gives the calendar and the pace of time. */
  clock: Clock;
  /** The scenes and doors. */
  map: SceneGraph;
  /** Each fact, with its first value. */
  facts?: Record<string, FactValue>;
  /** The places, by name. */
  places: Record<string, Place>;
  /** The NPCs, by name. */
  npcs: Record<string, NpcDefinition>;
}

/**
 * Finds unknown names, unreachable places, arrivals that cannot be made, rows that never apply and places that are booked
 * twice, over the whole calendar and the facts' values, with all doors open. It changes neither the clock nor the map.
 *
 * An NPC with an unknown name or a malformed value gets its other checks once that is mended.
 *
 * @returns The problems, by NPC and row; none if the content is clean.
 * @example
 * {@includeCode ../../examples/lint.ts}
 */
export function lintSchedules(options: LintOptions): LintProblem[] {
  checkClockAndMap(options);
  const { clock, map, facts = {}, places, npcs } = options;
  const faults = findContentProblems({ calendar: clock.calendar, scenes: map.scenes, facts, places }, npcs);
  const refused = faults.map(toLintProblem);
  if (faults.some(({ place, npc }) => place === undefined && npc === undefined)) return refused;

  const badPlaces = new Set(faults.map(({ place }) => place));
  const badNpcs = new Set(faults.map(({ npc }) => npc));
  const isSound = ([npc, definition]: [string, NpcDefinition]): boolean =>
    !badNpcs.has(npc) &&
    !badPlaces.has(definition.home) &&
    !definition.schedule?.some(({ go }) => badPlaces.has(go));
  const stage = new Rehearsal(
    clock,
    map,
    facts,
    Object.fromEntries(Object.entries(places).filter(([name]) => !badPlaces.has(name))),
  );
  const actors = Object.entries(npcs)
    .filter(isSound)
    .map(([id, definition]) => stage.enrol(id, definition));

  const domains = domainsOf(
    facts,
    actors.flatMap(({ timetable }) => timetable.rules),
  );
  const capacityOf = ({ name, offstage }: Site): number => places[name].capacity ?? (offstage ? Infinity : 1);
  const ledger = new Ledger(actors, capacityOf);
  const ofNpcs = actors.flatMap((actor) => playThrough(stage, actor, domains, ledger));
  const ofPlaces = [...ledger.accounts].flatMap(([site, accounts]) =>
    checkCrowding(site, capacityOf(site), [...accounts.values()], clock.calendar, domains),
  );

  const order = new Map<string | undefined, number>(Object.keys(npcs).map((npc, i) => [npc, i]));
  const rank = ({ npc }: LintProblem): number => order.get(npc) ?? -1;
  return [...refused, ...findUnknownKeys(npcs, map.doors), ...ofNpcs, ...ofPlaces].sort(
    (a, b) => rank(a) - rank(b) || (a.row ?? -1) - (b.row ?? -1),
  );
}
