import { SaveError, type SaveErrorReason } from '@tickwork/save-game';

/** What went wrong in a player's words, and the technical cause if there is more to say. */
export interface Problem {
  problem: string;
  detail?: string | undefined;
}

const WORDS: Record<Exclude<SaveErrorReason, 'damaged'>, string> = {
  foreign: 'This is not a save of this game.',
  newer: 'This save is from a newer version of the game. Update the game to load it.',
  older: 'This save is from a version of the game that is too old to load.',
  'too-large': 'This is too large to be a save.',
  unsavable: 'The game is in a state that cannot be saved.',
};

/**
 * An error in a player's words. A `SaveError` speaks to programmers, so its message becomes the detail.
 *
 * @param nameDamage - The game's own words for what is damaged.
 */
export function wordsFor(error: unknown, nameDamage?: (error: unknown) => string | undefined): Problem {
  if (!(error instanceof Error)) return { problem: String(error) };
  const { message, cause } = error;
  if (!(error instanceof SaveError))
    return { problem: message, detail: (cause instanceof Error && cause.message) || undefined };
  if (error.reason !== 'damaged') return { problem: WORDS[error.reason], detail: message };
  if (cause instanceof SyntaxError)
    return { problem: 'The save is damaged or cut short.', detail: cause.message };
  const damage = nameDamage?.(error) ?? nameDamage?.(cause) ?? 'part of it is missing or has been changed';
  return { problem: `The save is damaged: ${damage}.`, detail: message };
}

/** Parses the text of a save. */
export function parseSave(text: string): unknown {
  if (!text.trimStart().startsWith('{')) throw new SaveError('foreign', 'It is not a JSON object.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SaveError('damaged', 'It is not JSON.', [], cause);
  }
}
