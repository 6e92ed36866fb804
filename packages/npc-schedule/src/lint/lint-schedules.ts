import type { SceneGraph } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { FactValue, NpcDefinition, Place } from '../api/content';
import type { Festival, NpcInput, Plan, PlanRow } from '../api/plans';
import { checkClockAndMap, findContentProblems, settingOf } from '../content/check';
import { namesIn, plansIn } from '../content/values';
import { domainsOf } from './cases';
import { checkCrowding } from './crowding';
import { findUnknownKeys } from './keys';
import { Ledger } from './ledger';
import { Play } from './play';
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

/** All that {@link lintSchedules} takes: {@link LintOptions}, with any row and with what plans need. */
export interface LintInput extends Omit<LintOptions, 'npcs'> {
  /** The NPCs, by name. */
  npcs: Record<string, NpcInput>;
  /** The shared plans, by name. */
  plans?: Record<string, Omit<Plan, 'name'>>;
  /** The festivals, by name. */
  festivals?: Record<string, Festival>;
  /** When plans are chosen. */
  dayStarts?: string;
  /** It is only checked: the lint lets every chance fall both ways. */
  seed?: number;
}

/**
 * Finds unknown names, unreachable places, arrivals that cannot be made, rows and plans that never apply and places that are booked
 * twice, over the whole calendar and the facts' values, with all doors open. It changes neither the clock nor the map.
 *
 * An NPC with an unknown name or a malformed value gets its other checks once that is mended.
 *
 * @returns The problems, by NPC and row; none if the content is clean.
 * @example
 * {@includeCode ../../examples/lint.ts}
 */
export function lintSchedules(options: LintInput): LintProblem[] {
  checkClockAndMap(options);
  const { clock, map, facts = {}, places, npcs } = options;
  const faults = findContentProblems(settingOf(options), npcs);
  const refused = faults.map(toLintProblem);
  if (faults.some(({ place, npc }) => place === undefined && npc === undefined)) return refused;

  const badPlaces = new Set(faults.map(({ place }) => place));
  const badNpcs = new Set(faults.map(({ npc }) => npc));
  const goesAstray = (rows: readonly Pick<PlanRow, 'go'>[] = []): boolean =>
    rows.some(({ go }) => namesIn(go, places).some((name) => badPlaces.has(name)));
  if (
    Object.values(options.plans ?? {}).some(({ rows }) => goesAstray(rows)) ||
    goesAstray(Object.values(options.festivals ?? {}))
  )
    return refused;
  const isSound = ([npc, definition]: [string, NpcInput]): boolean =>
    !badNpcs.has(npc) &&
    !badPlaces.has(definition.home) &&
    !goesAstray(definition.schedule) &&
    !plansIn(definition).some((plan) => typeof plan !== 'string' && goesAstray(plan.rows));
  const stage = new Rehearsal({
    ...options,
    places: Object.fromEntries(Object.entries(places).filter(([name]) => !badPlaces.has(name))),
  });
  const actors = Object.entries(npcs)
    .filter(isSound)
    .map(([id, definition]) => stage.enrol(id, definition));

  const domains = domainsOf(facts, actors);
  const ledger = new Ledger(actors);
  const ofNpcs = actors.flatMap((actor) => new Play(stage, actor, domains, ledger).run());
  const ofPlaces = ledger.pools.flatMap((pool) => checkCrowding(pool, clock.calendar, domains));

  const order = new Map<string | undefined, number>(Object.keys(npcs).map((npc, i) => [npc, i]));
  const rank = ({ npc }: LintProblem): number => order.get(npc) ?? -1;
  return [...refused, ...findUnknownKeys(npcs, map.doors), ...ofNpcs, ...ofPlaces].sort(
    (a, b) => rank(a) - rank(b) || (a.row ?? -1) - (b.row ?? -1),
  );
}
