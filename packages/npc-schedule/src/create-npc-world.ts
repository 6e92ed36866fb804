import type { SceneGraph } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { FactValue, NpcDefinition, Place } from './api/content';
import type { Allowed, Festival, NpcInput, Plan } from './api/plans';
import type { Checked, NpcWorld } from './api/world';
import { checkClockAndMap, findContentProblems, settingOf } from './content/check';
import { refuseProblems } from './content/problems';
import { Stage } from './timetable/stage';
import { World } from './world/world';

/** Facts with their values' types widened, so that `rain: false` is a boolean. */
export type FactTypes<Facts> = {
  -readonly [Name in keyof Facts]: Facts[Name] extends infer Value
    ? Value extends boolean
      ? boolean
      : Value extends number
        ? number
        : string
    : never;
};

/**
 * Options of {@link createNpcWorld}. The type parameters are all inferred: the names that are defined, then those that are used.
 */
export interface NpcWorldOptions<
  Npc extends string = string,
  PlaceName extends string = string,
  Scene extends string = string,
  Facts = Record<string, FactValue>,
  UsedScene extends string = string,
  UsedHome extends string = string,
  UsedGoal extends string = string,
> {
  /** The clock that moves it. */
  clock: Clock;
  /** The scenes and doors. */
  map: SceneGraph<Scene>;
  /** Each fact that rows may ask for, with its first value. */
  facts?: Facts;
  /** What chances and strolls are drawn from: a whole number, which is saved. Default 0. */
  seed?: number;
  /** When each NPC's plan is chosen. Earlier times in a plan are that night's. Default `00:00`. */
  dayStarts?: string;
  /** The places, by name. */
  places: Record<PlaceName, Place<Checked<UsedScene, NoInfer<Scene>>>>;
  /** The NPCs, by name. */
  npcs: Record<
    Npc,
    NpcDefinition<
      Checked<UsedHome, NoInfer<PlaceName>>,
      Checked<UsedGoal, NoInfer<PlaceName> | 'offstage'>,
      NoInfer<FactTypes<Facts>>
    >
  >;
}

/** All that {@link createNpcWorld} takes: {@link NpcWorldOptions} with any {@link PlanRow}, shared plans and festivals. */
export interface NpcWorldInput<
  Npc extends string = string,
  PlaceName extends string = string,
  Scene extends string = string,
  Facts = Record<string, FactValue>,
  UsedScene extends string = string,
  UsedHome extends string = string,
  UsedGoal extends string = string,
  PlanName extends string = string,
  SharedPlan extends string = string,
  UsedNpc extends string = string,
> extends Omit<NpcWorldOptions<Npc, PlaceName, Scene, Facts, UsedScene>, 'npcs'> {
  /** The NPCs, by name. */
  npcs: Record<
    Npc,
    NpcInput<
      Checked<UsedHome, NoInfer<PlaceName>>,
      UsedGoal,
      NoInfer<FactTypes<Facts>>,
      NoInfer<Allowed<UsedGoal, PlaceName | 'offstage'>>,
      PlanName,
      NoInfer<PlanName | SharedPlan>
    >
  >;
  /** Plans that any NPC may list or `use`, by name. */
  plans?: Record<
    SharedPlan,
    Omit<
      Plan<
        UsedGoal,
        NoInfer<FactTypes<Facts>>,
        NoInfer<Allowed<UsedGoal, PlaceName | 'offstage'>>,
        string,
        NoInfer<SharedPlan>
      >,
      'name'
    >
  >;
  /** What happens once, over all rows, by name. For what comes every year, share a plan with `dates`. */
  festivals?: Record<
    string,
    Festival<UsedGoal, NoInfer<Allowed<UsedGoal, PlaceName | 'offstage'>>, Checked<UsedNpc, NoInfer<Npc>>>
  >;
}

/**
 * Creates a world, with each NPC at the place of its row in force. The content is copied.
 *
 * @throws One error that lists every unknown name and malformed value, with its file and line if a reader gave it. If
 *   all have one, it is a `ScheduleFileError`.
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createNpcWorld<
  Npc extends string,
  PlaceName extends string,
  Scene extends string,
  Facts extends Record<string, FactValue> = Record<never, never>,
  UsedScene extends string = never,
  UsedHome extends string = never,
  UsedGoal extends string = never,
  PlanName extends string = never,
  SharedPlan extends string = never,
  UsedNpc extends string = string,
>(
  options: NpcWorldInput<
    Npc,
    PlaceName,
    Scene,
    Facts,
    UsedScene,
    UsedHome,
    UsedGoal,
    PlanName,
    SharedPlan,
    UsedNpc
  >,
): NpcWorld<Npc, PlaceName, Scene, FactTypes<Facts>>;
export function createNpcWorld(options: NpcWorldInput): unknown {
  checkClockAndMap(options);
  refuseProblems(findContentProblems(settingOf(options), options.npcs));
  return new World(new Stage(options), options.npcs);
}
