import type { NavMesh } from '@tickwork/navmesh-movement';
import type { LintInput, NpcDefinition } from '@tickwork/npc-schedule';
import { createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { addSchedules, readScheduleCsv, type ScheduleSheet } from '@tickwork/npc-schedule/files';
import { createSceneGraph, type SceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { doors } from './content/doors';
import { places } from './content/places';
import { SCENE_IDS, type SceneId } from './content/scenes';
import { VILLAGER_IDS, type VillagerId, villagers } from './content/villagers';
import { meshOf } from './meshes';

/** What the sheet's `when` column can ask. Each villager has `hearts` of their own. */
export type Facts = { rain: boolean; hearts: number };

/** The villagers with their rows and plans, and all else that a world takes from the content. */
export interface Timetables {
  npcs: Record<VillagerId, NpcDefinition>;
  plans: ScheduleSheet['sharedPlans'];
  places: typeof places;
  facts: Facts;
}

/**
 * The scenes and doors, with walks that follow the navmeshes.
 *
 * @param meshes - A game's own, and then the map follows their edits until it is disposed. By default there are no fences.
 */
export function createMap(meshes?: Record<SceneId, NavMesh>): SceneGraph<SceneId> {
  return createSceneGraph({
    scenes: SCENE_IDS,
    doors: doors.map(({ direction: _, ...door }) => door),
    walk: createMeshWalk(meshes ?? meshOf),
  });
}

/** All that the schedule lint needs. */
export function lintOptions(timetables: Timetables): LintInput {
  return { ...timetables, clock: createClock(), map: createMap() };
}

/**
 * Reads the schedule sheet. The world checks the names of its places and facts, and refuses them in the same way.
 *
 * @throws A `ScheduleFileError` with the line of each malformed value and unknown villager.
 */
export function readSheet(text: string): Timetables {
  const { schedules, sharedPlans } = readScheduleCsv(text, { file: 'schedule.csv' });
  const cast = Object.fromEntries(
    VILLAGER_IDS.map((id) => [
      id,
      { home: villagers[id].home, speed: villagers[id].speed, ownFacts: { hearts: 0 } },
    ]),
  );
  const npcs = addSchedules(cast, schedules) as Timetables['npcs'];
  return { npcs, plans: sharedPlans, places, facts: { rain: false, hearts: 0 } };
}
