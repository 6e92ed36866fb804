import { parseArgs } from 'node:util';
import { unknownName } from '../content/suggest';
import { MAX_SIZE, TIME_FORMATS, type TimeFormat } from '../files/options';
import type { ScheduleCsvOptions, SheetColumn } from '../files/read-schedule-csv';
import { readMapping } from '../files/sheet/headings';
import { UsageError } from './outcome';

/** Which day to print, as it was typed. */
export interface DayOptions {
  weekday?: string;
  season?: string;
  date?: number;
  year?: number;
  facts: string[];
}

/** A command line that has been checked. */
export interface Arguments {
  command: 'check' | 'day' | undefined;
  operands: string[];
  help: boolean;
  json: boolean;
  read: ScheduleCsvOptions & { maxSize: number };
  day: DayOptions;
}

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  json: { type: 'boolean' },
  'time-format': { type: 'string' },
  encoding: { type: 'string' },
  'max-size': { type: 'string' },
  column: { type: 'string', multiple: true },
  'day-starts': { type: 'string' },
  weekday: { type: 'string' },
  season: { type: 'string' },
  date: { type: 'string' },
  year: { type: 'string' },
  fact: { type: 'string', multiple: true },
} as const;
const DAY_OPTIONS = ['weekday', 'season', 'date', 'year', 'fact'];

/** Reads the words after the program's name. */
export function readArguments(args: string[]): Arguments {
  const { values, positionals } = orUsageError(() => {
    for (const name of Object.keys(parseArgs({ args, options: OPTIONS, strict: false }).values))
      if (!Object.hasOwn(OPTIONS, name)) throw new Error(unknownName('option', name, Object.keys(OPTIONS)));
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  });
  const help = values.help === true || positionals[0] === 'help';
  const [command, ...operands] = positionals.slice(positionals[0] === 'help' ? 1 : 0);
  if (command !== undefined && command !== 'check' && command !== 'day')
    throw new UsageError(unknownName('command', command, ['check', 'day']));
  const misplaced = command === 'check' && DAY_OPTIONS.find((name) => name in values);
  if (misplaced)
    throw new UsageError(`--${misplaced} belongs to "day": "check" covers every day and all facts.`);

  const { encoding, weekday, season, fact = [] } = values;
  const timeFormat = values['time-format'] as TimeFormat | undefined;
  if (timeFormat !== undefined && !TIME_FORMATS.includes(timeFormat))
    throw new UsageError(unknownName('time format', timeFormat, TIME_FORMATS));
  if (encoding !== undefined) orUsageError(() => new TextDecoder(encoding));
  const columns = Object.fromEntries(
    (values.column ?? []).map((pair) => {
      const [, heading, column] = /^(.+)=(\w*)$/.exec(pair) ?? [];
      if (heading === undefined)
        throw new UsageError(`--column must be such as Figur=npc, but is "${pair}".`);
      return [heading, (column || null) as SheetColumn | null];
    }),
  );
  orUsageError(() => readMapping(columns));
  const dayStarts = values['day-starts'];
  if (dayStarts !== undefined && !/^\d+:\d\d+$/.test(dayStarts))
    throw new UsageError(`--day-starts must be such as 06:00, but is "${dayStarts}".`);
  const whole = (name: 'max-size' | 'date' | 'year', most: number): number | undefined => {
    const text = values[name];
    if (text === undefined) return undefined;
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new UsageError(`--${name} must be a whole number from 1 to ${most}, but is "${text}".`);
  };
  return {
    command,
    operands,
    help,
    json: values.json === true,
    read: { columns, dayStarts, timeFormat, encoding, maxSize: whole('max-size', 500_000_000) ?? MAX_SIZE },
    day: { weekday, season, date: whole('date', 10_000), year: whole('year', 100), facts: fact },
  };
}

function orUsageError<Result>(attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
