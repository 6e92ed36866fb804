export { type Source, sourceOf } from '../lint/sources';
export { addSchedules } from './add-schedules';
export type { Content } from './content';
export type { FileInput, ReadOptions, TimeFormat } from './options';
export { type FileProblem, ScheduleFileError } from './problems';
export { type ContentFile, readContentJson } from './read-content-json';
export { readScheduleCsv, type ScheduleCsvOptions, type ScheduleSheet } from './read-schedule-csv';
