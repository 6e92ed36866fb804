// The content that a save brings with it, fitted to today's. Nothing here changes the world.
import type { Place } from '../api/content';
import type { NpcInput } from '../api/plans';
import { checkPlace, findNpcProblems, type Setting } from '../content/check';
import { checkGoal } from '../content/check-rows';
import { type Complain, refuseProblems } from '../content/problems';
import { plansIn } from '../content/values';
import type { SavedErrands } from '../timetable/errands';
import type { Stage } from '../timetable/stage';
import type { SavedNpc, WorldFile } from './save-format';

/** An NPC's definition as it came, and as it has been rescheduled. */
export interface Definitions {
  original: NpcInput;
  current: NpcInput;
}

/** What a save defines. */
export interface SavedContent {
  setting: Setting;
  places: [string, Place | null][];
  errands: SavedErrands | undefined;
  /** Undefined for an NPC that cannot live in today's content. */
  npcs: Map<string, Definitions | undefined>;
}

/** Reads what a save defines, leaving out what names something that no longer exists. Throws if any of it is malformed. */
export function readSavedContent(
  file: WorldFile,
  stage: Stage,
  content: Map<string, NpcInput>,
): SavedContent {
  const { addedFacts = [], places: edits = [], errands } = file.more ?? {};
  const scenes = new Set(stage.map.scenes);
  const removed = new Set(file.removed);
  // Newer content may have moved somebody into a place that the game had removed.
  const added = new Set(file.npcs.flatMap(({ id, definition }) => (definition ? id : [])));
  const homes = new Set(
    [...content].flatMap(([id, { home }]) => (removed.has(id) || added.has(id) ? [] : home)),
  );
  const places = edits.filter(([name, place]) =>
    place ? isUsable(`place "${name}"`, (complain) => checkPlace(place, scenes, complain)) : !homes.has(name),
  );
  const setting = stage.settingWith(
    file.facts.filter(([name]) => addedFacts.includes(name)),
    places,
  );
  const gone = new Set(places.flatMap(([name, place]) => (place ? [] : name)));
  const npcs = new Map(
    file.npcs.map((npc) => {
      const definitions = definitionsOf(npc, content.get(npc.id), setting);
      return [npc.id, definitions && !gone.has(definitions.original.home) ? definitions : undefined];
    }),
  );
  const usable = errands?.added.filter(({ id, goal }) =>
    isUsable(`errand ${id}`, (complain) => checkGoal(goal, setting, complain, true)),
  );
  return { setting, places, errands: errands && { ...errands, added: usable ?? [] }, npcs };
}

function isUsable(what: string, check: (complain: Complain) => void): boolean {
  let isKnown = true;
  check((_, message, kind = 'invalid') => {
    if (kind === 'invalid') throw new TypeError(`The saved NPC world is damaged, in ${what}: ${message}`);
    isKnown = false;
  });
  return isKnown;
}

function definitionsOf(
  { id, definition, schedule, more }: SavedNpc,
  fromContent: NpcInput | undefined,
  setting: Setting,
): Definitions | undefined {
  const original = definition ? prune(id, definition, setting) : fromContent;
  const current =
    original && schedule ? prune(id, { ...original, schedule, plans: more?.plans }, setting) : original;
  return original && current && { original, current };
}

/** A definition without the rows and plans that name what no longer exists; undefined if its home is gone. */
function prune(id: string, definition: NpcInput, setting: Setting): NpcInput | undefined {
  const ownFacts =
    definition.ownFacts &&
    Object.fromEntries(
      Object.entries(definition.ownFacts).filter(([name]) => Object.hasOwn(setting.facts, name)),
    );
  let pruned = { ...definition, ownFacts };
  // Leaving out a plan may strand another that uses it.
  for (;;) {
    const problems = findNpcProblems(id, pruned, setting);
    refuseProblems(problems.filter(({ kind }) => kind === 'invalid'));
    if (problems.length === 0) return pruned;
    const isSound = (plan: string | undefined, row?: number): boolean =>
      !problems.some((each) => each.plan === plan && each.row === row);
    if (!isSound(undefined)) return undefined;
    const plans = plansIn(pruned)
      .filter((plan) => isSound(typeof plan === 'string' ? plan : plan.name))
      .map((plan) =>
        typeof plan === 'string'
          ? plan
          : { ...plan, rows: plan.rows?.filter((_, row) => isSound(plan.name, row)) },
      );
    pruned = {
      ...pruned,
      schedule: pruned.schedule?.filter((_, row) => isSound(undefined, row)),
      plans: pruned.plans && plans,
    };
  }
}
