import { SaveError } from '@tickwork/save-game';
import { expect, test } from 'vitest';
import { parseSave, wordsFor } from '../src/saves/refusal';
import { readText } from '../src/ui/files';

test.each([
  ['foreign', 'This is not a save of this game.'],
  ['newer', expect.stringContaining('newer version')],
  ['damaged', 'The save is damaged: part of it is missing or has been changed.'],
])("a save that is %s is put in a player's words", (reason, problem) => {
  const detail = 'Restore the clock first.';
  expect(wordsFor(new SaveError(reason, detail))).toEqual({ problem, detail });
});

test('a game may name the damage', () => {
  const { problem } = wordsFor(new SaveError('damaged', '', ['hens']), ({ part }) => `the ${part} are gone`);
  expect(problem).toBe('The save is damaged: the hens are gone.');
});

test.each([
  ['{"day": 1,', 'The save is damaged or cut short.'],
  ['PK\x03\x04', 'This is not a save of this game.'],
])("a parser's words on %j go to the detail", async (text, problem) => {
  const error = await readText(new Blob([text]))
    .then(parseSave)
    .catch((thrown) => thrown);
  expect(wordsFor(error)).toEqual({ problem, detail: expect.stringContaining('JSON') });
});

const text = '\ufeff{"name":"Zoë"}\r\n';
test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-16 LE', Buffer.from(text, 'utf16le')],
  ['UTF-16 BE', Buffer.from(text, 'utf16le').swap16()],
  ['unmarked UTF-16', Buffer.from(text.slice(1), 'utf16le')],
])('reads a file in %s', async (_, bytes) => {
  expect(parseSave(await readText(new Blob([bytes])))).toEqual({ name: 'Zoë' });
});
