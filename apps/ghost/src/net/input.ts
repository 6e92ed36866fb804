import { type Data, type SchemaType, schema, t } from '@colyseus/schema';
import type { Intent } from '../sim/seat';

// #region input
/** One step of one player's controls. It names no seat, and each field is one byte of which every value is legal. */
export const Input = schema(
  {
    x: t.int8(),
    z: t.int8(),
    /** In 255ths of a turn, from 1. With 0, they face the way they go. */
    facing: t.uint8(),
    run: t.boolean(),
    holdsUse: t.boolean(),
    pressedUse: t.boolean(),
    pressedTorch: t.boolean(),
  },
  'Input',
);
// #endregion input
/** An instance of the schema. */
export type Input = SchemaType<typeof Input>;

/** The number of fields in an {@link Input}. */
export const INPUT_FIELDS = 7;

const FULL_TILT = 127;
const BEARINGS = 255;
const TURN = 2 * Math.PI;

const tilt = (value: number): number => Math.round(Math.min(Math.max(value, -1), 1) * FULL_TILT);

/** Rounds an intent to what is sent. */
export function writeInput(input: Input, { direction, facing, ...buttons }: Intent): void {
  const bearing = Math.round(((facing ?? 0) / TURN) * BEARINGS) % BEARINGS;
  Object.assign(input, buttons);
  input.x = tilt(direction.x);
  input.z = tilt(direction.z);
  input.facing = facing === undefined ? 0 : 1 + ((bearing + BEARINGS) % BEARINGS);
}

/** The server plays what this gives, and the client predicts from the same. */
export function readInput({ x, z, facing, run, holdsUse, pressedUse, pressedTorch }: Data<Input>): Intent {
  return {
    direction: { x: x / FULL_TILT, z: z / FULL_TILT },
    facing: facing ? ((facing - 1) / BEARINGS) * TURN : undefined,
    run,
    holdsUse,
    pressedUse,
    pressedTorch,
  };
}
