import type { Door } from '@tickwork/scene-routing';
import type { NpcDefinition } from '../api/content';
import { findContentProblems, findNpcProblems, type Setting } from '../content/check';
import { unknownName } from '../content/suggest';
import { isNames, isRecord } from '../content/values';
import { type LintProblem, pointAt } from './problem';
import { sourceOf } from './sources';

/** What `createNpcWorld` would refuse. */
export interface Refused {
  problems: LintProblem[];
  /** The places that are at fault themselves; undefined if the fault lies in the facts or the content as a whole. */
  places: Set<string> | undefined;
}

/** Finds what `createNpcWorld` would refuse, and points at it. */
export function findRefused(setting: Setting, npcs: Record<string, NpcDefinition>): Refused {
  const check = (part: Partial<Setting>, sheet = {}): LintProblem[] =>
    findContentProblems({ ...setting, npcs: sheet, ...part }).map(({ kind, message }) => ({ kind, message }));
  if (![setting.facts, setting.places, npcs].every(isRecord))
    return { problems: check({}, npcs), places: undefined };

  const problems: LintProblem[] = Object.entries(setting.facts).flatMap(([name, value]) =>
    check({ facts: { [name]: value }, places: {} }).map((problem) => ({
      ...problem,
      ...sourceOf(setting.facts, name),
    })),
  );
  const places = problems.length > 0 ? undefined : new Set<string>();
  if (check({ facts: {} }).length > 0) {
    for (const [name, place] of Object.entries(setting.places)) {
      for (const problem of check({ facts: {}, places: { [name]: place } })) {
        problems.push({
          ...problem,
          ...sourceOf(place, problem.kind === 'unknown-name' ? 'scene' : undefined),
        });
        places?.add(name);
      }
    }
  }
  for (const [npc, definition] of Object.entries(npcs)) {
    for (const { kind, message, row, field } of findNpcProblems(npc, definition, setting))
      problems.push({ kind, message, ...pointAt(npc, definition, row, field) });
  }
  return { problems, places };
}

/** Finds keys that fit no door. A world allows them, but they are most likely misspelt. */
export function findUnknownKeys(npcs: Record<string, NpcDefinition>, doors: readonly Door[]): LintProblem[] {
  const known = new Set(doors.flatMap(({ key }) => key ?? []));
  return Object.entries(npcs).flatMap(([npc, definition]) =>
    (isNames(definition?.keys) ? definition.keys : [])
      .filter((key) => !known.has(key))
      .map(
        (key): LintProblem => ({
          kind: 'unknown-name',
          message: unknownName('door key', key, known),
          ...pointAt(npc, definition, undefined, 'keys'),
        }),
      ),
  );
}
