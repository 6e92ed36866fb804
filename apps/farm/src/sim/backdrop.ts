import type { SavedGame } from '@tickwork/save-game';
import { defineFarmSave } from './save';
import { Session } from './session';
import { readSheet } from './timetables';

/** The game behind the title screen, in which the town goes about its morning. */
export function backdropSave(seed: number, sheet: string): SavedGame {
  const timetables = readSheet(sheet);
  const session = new Session(timetables, { seed });
  session.village.clock.skip({ minutes: 100 });
  session.player.place({ scene: 'town', x: -3, z: -2, heading: 0 });
  const saved = defineFarmSave(() => timetables).save(session);
  session.dispose();
  return saved;
}
