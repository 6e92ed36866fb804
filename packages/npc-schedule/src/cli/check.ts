import { lintSchedules } from '../lint/lint-schedules';
import type { Arguments } from './arguments';
import { inOrder, load } from './load';
import { codeFor, failure, isWarning, type Outcome, problemLine, toJson, UsageError } from './outcome';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `npc-schedule check`. */
export function check({ operands: files, read, json }: Arguments): Outcome {
  if (files.length === 0) throw new UsageError('Name the files to check.');
  const { world, sheetsOnly, problems: ofFiles } = load(files, read);
  const problems = inOrder([...ofFiles, ...(world ? lintSchedules(world) : [])], files);
  const code = codeFor(problems);
  if (code === 2) return failure(problems, json);

  const definitions = Object.values(world?.npcs ?? {});
  const [npcs, rows] = [
    definitions.length,
    definitions.reduce((sum, { schedule = [] }) => sum + schedule.length, 0),
  ];
  if (json)
    return {
      output: toJson(problems, { checked: world ? { npcs, rows, places: !sheetsOnly } : null }),
      errors: '',
      code,
    };

  const found = counted(problems.filter((problem) => !isWarning(problem)).length, 'problem').replace(
    /^0/,
    'No',
  );
  const summary = world
    ? `${found} in ${counted(rows, 'row')} of ${counted(npcs, 'NPC')}.${sheetsOnly ? ' Add a content file to check names, walks and bookings too.' : ''}`
    : `${found}. The lint runs once the files can be read.`;
  return { output: [...problems.map(problemLine), summary].join('\n'), errors: '', code };
}
