// Version 1 of a recording. Each segment is a keyframe and the runs of inputs after it, each run as its number of steps and its input.
// The last segment is the last tick, unless the game ended in a failure. One that is `changed` is loaded when play gets there.
import {
  copyJson,
  type FileKind,
  isPlainObject,
  readData,
  seal,
  showContents,
  unseal,
} from '@tickwork/internal';
import type { Failure, RecorderOptions, Recording, ReplayOptions } from './api';
import { build, flatten } from './inputs';
import type { Segment } from './tape';

const FORMAT = 'tickwork/recording';
/** In steps. It bounds the work of a seek. */
export const LONGEST_SEGMENT = 1_000_000;

/**
 * - `foreign`: it is no recording, or one of another game.
 * - `newer`: its format comes from a later release.
 * - `other-version`: it was made under another version of the game's rules.
 * - `damaged`: it was cut short or changed, or the sim refused its first state.
 * - `too-large`: it is past the limits.
 */
export type RecordingErrorReason = 'foreign' | 'newer' | 'other-version' | 'damaged' | 'too-large';

/** Why a recording was refused. */
export class RecordingError extends Error {
  /** The kind of failure, from which to choose a player's words. */
  readonly reason: RecordingErrorReason;

  constructor(reason: RecordingErrorReason, message: string, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.name = 'RecordingError';
    this.reason = reason;
  }
}

const KIND: FileKind = {
  noun: 'recording',
  format: FORMAT,
  version: 1,
  fail(reason, message, cause): never {
    throw new RecordingError(reason, message, cause);
  },
};

/** What a recording holds. */
export interface Content {
  readonly segments: Segment[];
  readonly failures: Failure[];
}

export function writeRecording(
  { segments, failures }: Content,
  { name, version }: RecorderOptions,
): Recording {
  const file = seal({
    format: FORMAT,
    version: 1,
    game: name ?? null,
    gameVersion: version ?? null,
    failures: copyJson(failures),
    segments: segments.map(({ tick, state, changed, inputs, ends }) => ({
      tick,
      ...(changed && { changed }),
      state: JSON.parse(state),
      inputs: inputs.map((tokens, run) => {
        const [steps, input] = [ends[run] - (ends[run - 1] ?? tick), build(tokens)];
        return input === undefined ? [steps] : [steps, input];
      }),
    })),
  } as const);
  // One that could not be read again is no use to anybody.
  try {
    readData(KIND, file);
  } catch (error) {
    throw new RecordingError(
      'too-large',
      `${(error as Error).message} Give the recorder a keep, or a larger keyframeEvery.`,
    );
  }
  return file;
}

function demand(holds: boolean, place: string, expected: string, value: unknown): asserts holds {
  if (!holds)
    KIND.fail(
      'damaged',
      `The recording is damaged: ${place} must be ${expected}, but is ${showContents(value, 1)}.`,
    );
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function readSegment(given: unknown, place: string, before: Segment | undefined): Segment {
  demand(isPlainObject(given) && given.state !== undefined, place, 'a keyframe', given);
  const { tick, state, changed = false, inputs: runs } = given;
  demand(typeof changed === 'boolean', `${place}.changed`, 'true or false', changed);
  const due = before?.ends.at(-1);
  demand(
    isCount(tick) && (!before || tick === due),
    `${place}.tick`,
    before ? `${due ?? 'absent'}` : 'a tick',
    tick,
  );
  demand(Array.isArray(runs), `${place}.inputs`, 'a list', runs);
  const segment: Segment = { tick, state: JSON.stringify(state), changed, inputs: [], ends: [] };
  for (const [i, run] of runs.entries()) {
    const isRun = Array.isArray(run) && run.length <= 2 && isCount(run[0]) && run[0] > 0;
    demand(isRun, `${place}.inputs[${i}]`, 'a number of steps and an input', run);
    const end = (segment.ends[i - 1] ?? tick) + run[0];
    if (end - tick > LONGEST_SEGMENT + 1 || !isCount(end))
      KIND.fail('too-large', `The recording has more than ${LONGEST_SEGMENT} steps between two keyframes.`);
    segment.ends.push(end);
    segment.inputs.push(flatten(run[1]));
  }
  return segment;
}

function readFailure(given: unknown, i: number): Failure {
  const { tick, during, message } = Object(given);
  const isFailure = isCount(tick) && (during === 'step' || during === 'save') && typeof message === 'string';
  demand(isFailure, `failures[${i}]`, 'a tick, a kind and a message', given);
  return copyJson(given) as Failure;
}

/** Checks all of a recording, and copies it. */
export function readRecording(given: unknown, { name, version, ignoreChecksum }: ReplayOptions): Content {
  const file = unseal(KIND, readData(KIND, given), name, ignoreChecksum === true);
  if (version !== undefined && file.gameVersion !== version)
    throw new RecordingError(
      'other-version',
      `The recording is from version ${showContents(file.gameVersion)} of the game, and this is ${showContents(version)}. It would not play the same.`,
    );
  const { segments: list, failures } = file;
  demand(Array.isArray(list) && list.length > 0, 'segments', 'a list of one or more', list);
  demand(Array.isArray(failures), 'failures', 'a list', failures);
  const segments: Segment[] = [];
  for (const [i, each] of list.entries()) segments.push(readSegment(each, `segments[${i}]`, segments[i - 1]));
  return { segments, failures: failures.map(readFailure) };
}
