import type { SceneGraph } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { FactValue, NpcDefinition, Place } from './api/content';
import type { Checked, NpcWorld } from './api/world';
import { checkClockAndMap, findContentProblems } from './content/check';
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
>(
  options: NpcWorldOptions<Npc, PlaceName, Scene, Facts, UsedScene, UsedHome, UsedGoal>,
): NpcWorld<Npc, PlaceName, Scene, FactTypes<Facts>>;
export function createNpcWorld(options: NpcWorldOptions): unknown {
  checkClockAndMap(options);
  const { clock, map, facts = {}, places, npcs } = options;
  refuseProblems(findContentProblems({ calendar: clock.calendar, scenes: map.scenes, facts, places }, npcs));
  return new World(new Stage(clock, map, facts, places), npcs as Record<string, NpcDefinition>);
}
