import {
  checkFunction,
  checkSync,
  copyJson,
  findFlaw,
  isPlainObject,
  messageOf,
  mustBe,
  type Path,
  refuse,
  seal,
  showPath,
} from '@tickwork/internal';
import type { GameSim, LoadOptions, Parts, SaveDefinition, SavedGame, SavedParts, SaveOptions } from './api';
import { prepareParts, restoreParts, saveParts } from './parts';
import { FORMAT, readSave } from './read-save';
import { PartError, SaveError, type SaveErrorReason } from './save-error';

function readOptions<Game>(options: SaveOptions<Game>): SaveOptions<Game> {
  const { name, version, create, parts, migrations = {}, legacy, afterLoad, dispose } = { ...options };
  if (typeof name !== 'string' || name === '') throw mustBe('name', "the game's name", name);
  if (!Number.isSafeInteger(version) || version < 1) refuse('version', 'a whole number from 1', version);
  checkFunction('create', create);
  checkFunction('parts', parts);
  for (const [what, hook] of Object.entries({ legacy, afterLoad, dispose }))
    if (hook !== undefined) checkFunction(what, hook);
  if (!isPlainObject(migrations)) throw mustBe('migrations', 'an object by version', migrations);
  for (const [from, migration] of Object.entries(migrations)) {
    if (!/^[1-9]\d*$/.test(from) || +from >= version)
      refuse("A migration's key", `the version that it leads from, which is below ${version}`, from);
    checkFunction(`The migration from version ${from}`, migration);
  }
  return { name, version, create, parts, migrations: { ...migrations }, legacy, afterLoad, dispose };
}

function errorAt(
  reason: SaveErrorReason,
  verb: string,
  path: Path,
  problem: string,
  cause?: unknown,
): SaveError {
  const subject = path.length > 0 ? `The part ${JSON.stringify(String(path[0]).slice(0, 60))}` : 'The game';
  const place = path.length > 1 ? `, at ${showPath(path)}` : '';
  return new SaveError(
    reason,
    `${subject} cannot be ${verb}${place}. ${problem.replace(/\.?$/, '.')}`,
    path,
    cause,
  );
}

function toSaveError(reason: SaveErrorReason, verb: string, error: unknown): SaveError {
  if (error instanceof SaveError) return error;
  return error instanceof PartError
    ? errorAt(reason, verb, error.path, error.message, error.cause)
    : errorAt(reason, verb, [], messageOf(error), error);
}

/**
 * Describes how a game is saved: as one versioned, JSON-safe value made of its parts. Loading builds a new game, so it is all or nothing.
 *
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function defineSave<Game>(given: SaveOptions<Game>): SaveDefinition<Game> {
  const options = readOptions(given);
  const { name, version, create, afterLoad, dispose } = options;

  function partsOf(game: Game): Parts {
    const parts = options.parts(game);
    if (isPlainObject(parts) && typeof parts.save !== 'function') return parts;
    throw mustBe('What parts gives', 'an object of parts by name', parts);
  }

  function save(game: Game): SavedGame {
    let parts: SavedParts;
    try {
      parts = saveParts(partsOf(game)) as SavedParts;
    } catch (error) {
      throw toSaveError('unsavable', 'saved', error);
    }
    const head = { format: FORMAT, version: 1, game: name, gameVersion: version } as const;
    // The whole file is measured, so that what is within the limits now is so on loading too.
    const flaw = findFlaw({ ...head, parts, checksum: '' });
    if (flaw)
      throw errorAt(
        flaw.isTooLarge ? 'too-large' : 'unsavable',
        'saved',
        flaw.path.slice(1),
        `It ${flaw.problem}`,
      );
    return seal({ ...head, parts: copyJson(parts) });
  }

  function load(saved: unknown, how?: LoadOptions): Game {
    const { parts, isMigrated } = readSave(options, saved, how?.ignoreChecksum === true);
    let made: { game: Game } | undefined;
    try {
      made = { game: checkSync('create', create(parts)) };
      const own = partsOf(made.game);
      prepareParts(own, parts);
      restoreParts(own, parts, isMigrated);
      checkSync('afterLoad', afterLoad?.(made.game));
      return made.game;
    } catch (error) {
      // A `create` that does not look at the save cannot have failed by it.
      if (!made && create.length === 0) throw error;
      const refusal = toSaveError('damaged', 'loaded', error);
      try {
        if (made) dispose?.(made.game);
      } catch (second) {
        refusal.cause = new AggregateError([error, second], 'Disposing of the half-loaded game failed too.');
      }
      throw refusal;
    }
  }

  function createSim<Input>(
    step: (game: Game, input: Input) => unknown,
    first: Game = checkSync('create', create()),
  ): GameSim<Game, Input> {
    checkFunction('step', step);
    let game = first;
    return {
      get game(): Game {
        return game;
      },
      step: (input: Input): unknown => step(game, input),
      dispose: (): void => dispose?.(game),
      save: (): SavedGame => save(game),
      restore(saved: unknown, how?: LoadOptions): void {
        const old = game;
        game = load(saved, how);
        dispose?.(old);
      },
    };
  }

  return { name, version, save, load, createSim };
}
