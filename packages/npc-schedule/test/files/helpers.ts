import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readScheduleCsv, ScheduleFileError } from '@tickwork/npc-schedule/files';

export const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

/** The problems that `read` throws, each as "line:column message". */
export function errorsOf(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof ScheduleFileError)) throw error;
    return error.problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
  }
  return [];
}

/** What a sheet makes of one cell. */
export function readCell(column, text, options) {
  const cells = { npc: 'Ann', at: '08:00', go: 'well', [column]: `"${text.replaceAll('"', '""')}"` };
  const sheet = `${Object.keys(cells)}\n${Object.values(cells)}`;
  return readScheduleCsv(sheet, options).schedules.Ann[0][column];
}
