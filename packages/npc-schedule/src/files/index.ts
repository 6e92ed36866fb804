export { type FileProblem, ScheduleFileError } from '../content/file-error';
export { type Source, sourceOf } from '../content/sources';
export { addSchedules } from './add-schedules';
export type { Content } from './content';
export type { FileInput, ReadOptions, TimeFormat } from './options';
export { type ContentFile, readContentJson } from './read-content-json';
export {
  readScheduleCsv,
  type ScheduleCsvOptions,
  type ScheduleSheet,
  type SheetColumn,
} from './read-schedule-csv';
