import type { Door } from '@tickwork/scene-routing';
import type { NpcInput } from '../api/plans';
import { unknownName } from '../content/suggest';
import { isNames } from '../content/values';
import { type LintProblem, pointAt } from './problem';

/** Finds keys that fit no door. A world allows them, but they are most likely misspelt. */
export function findUnknownKeys(npcs: Record<string, NpcInput>, doors: readonly Door[]): LintProblem[] {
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
