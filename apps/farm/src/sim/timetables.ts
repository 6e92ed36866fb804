import { type LintOptions, lintSchedules, type NpcDefinition } from '@tickwork/npc-schedule';
import { createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { addSchedules, readScheduleCsv, ScheduleFileError } from '@tickwork/npc-schedule/files';
import { createSceneGraph, type SceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import { doors } from './content/doors';
import { places } from './content/places';
import { SCENE_IDS, type SceneId } from './content/scenes';
import { VILLAGER_IDS, type VillagerId, villagers } from './content/villagers';
import { meshOf } from './meshes';

/** Each villager with the rows of the sheet. */
export type Timetables = Record<VillagerId, NpcDefinition>;

/** The scenes and doors, with walks that follow the navmeshes. */
export function createMap(): SceneGraph<SceneId> {
  return createSceneGraph({
    scenes: SCENE_IDS,
    doors: doors.map(({ direction: _, ...door }) => door),
    walk: createMeshWalk(meshOf),
  });
}

/** All that the schedule lint needs. */
export function lintOptions(npcs: Timetables): LintOptions {
  return { clock: createClock(), map: createMap(), places, facts: { rain: false }, npcs };
}

/**
 * Reads the schedule sheet.
 *
 * @throws A `ScheduleFileError` with the line of each malformed value and unknown name.
 */
export function readSheet(text: string): Timetables {
  const { schedules } = readScheduleCsv(text, { file: 'schedule.csv' });
  const cast = Object.fromEntries(
    VILLAGER_IDS.map((id) => [id, { home: villagers[id].home, speed: villagers[id].speed }]),
  );
  const npcs = addSchedules(cast as Timetables, schedules);
  // The lint knows the sheet's lines, which the world's own check does not.
  const mistakes = lintSchedules(lintOptions(npcs)).flatMap(
    ({ kind, file, line = 1, column = 1, message }) =>
      kind === 'unknown-name' || kind === 'invalid' ? { kind, file, line, column, message } : [],
  );
  if (mistakes.length > 0) throw new ScheduleFileError(mistakes);
  return npcs;
}
