import { findFlaw, showFlaw } from '@tickwork/internal';
import { SaveError } from '../save-error';

/** Data as JSON, if that would not change it. Text is taken to be JSON already. */
export function toText(data: unknown): string {
  if (typeof data === 'string') return data;
  const flaw = findFlaw(data);
  if (!flaw) return JSON.stringify(data);
  const message = `${showFlaw('The data', flaw)} Give what saves.save(game) returns, and not the game.`;
  throw new SaveError(flaw.isTooLarge ? 'too-large' : 'unsavable', message);
}
