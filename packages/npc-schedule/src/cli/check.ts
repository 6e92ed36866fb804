import type { Plan } from '../api/plans';
import { plansIn } from '../content/values';
import { lintSchedules } from '../lint/lint-schedules';
import type { Arguments } from './arguments';
import { inOrder, load } from './load';
import { codeFor, failure, isWarning, type Outcome, problemLine, toJson, UsageError } from './outcome';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const rowsIn = (plans: readonly (Omit<Plan, 'name'> | string)[]): number =>
  plans.reduce((sum, plan) => sum + (typeof plan === 'string' ? 0 : (plan?.rows?.length ?? 0)), 0);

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
    definitions.reduce(
      (sum, npc) => sum + (npc.schedule?.length ?? 0) + rowsIn(plansIn(npc)),
      rowsIn(Object.values(world?.plans ?? {})),
    ),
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
