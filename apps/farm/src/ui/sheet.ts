import type { Hud } from '@tickwork/demo-kit';
import { ScheduleFileError } from '@tickwork/npc-schedule/files';
import firstSheet from '../sim/content/schedule.csv?raw';

let sheet = firstSheet;
let onEdit: ((text: string) => void) | undefined;

import.meta.hot?.accept('../sim/content/schedule.csv?raw', (edited) => edited && onEdit?.(edited.default));

/** The text of the schedule sheet that the game runs on. */
export function currentSheet(): string {
  return sheet;
}

/** Under `npm run dev`, hands each edit of the sheet to `apply`, and shows the mistakes that it throws. */
export function followSheet(hud: Hud, apply: (text: string) => void): void {
  onEdit = (text) => {
    try {
      apply(text);
      sheet = text;
      hud.notice.hide();
      hud.announce('Schedules updated');
    } catch (error) {
      showSheetMistake(hud, error);
    }
  };
}

/** Shows a sheet's mistakes with their lines. Any other error is thrown on. */
export function showSheetMistake(hud: Hud, error: unknown): void {
  if (!(error instanceof ScheduleFileError)) throw error;
  hud.notice.showProblem('schedule.csv has a mistake', error.message);
}
