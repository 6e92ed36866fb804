import { between, count, finiteNumber, parseOrThrow } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { settings } from './settings';

const point = v.object({ x: finiteNumber, y: finiteNumber, z: finiteNumber });
const agentCount = count(settings.mostAgents);

/** What a visitor can place. */
export const KINDS = ['Crate', 'Gate', 'Mud'] as const;
const kind = v.picklist(KINDS);
const width = between(settings.things.narrowest, settings.things.widest);

const thingSchema = v.object({
  name: v.string(),
  kind,
  /** The middle of its foot. */
  position: point,
  /** Degrees, anticlockwise from above. */
  turn: between(0, 360),
  width,
});

const placeSchema = v.strictObject({ place: kind, position: point });
const removeSchema = v.strictObject({ remove: v.string() });
const changeSchema = v.strictObject({
  change: v.string(),
  position: v.optional(point),
  turn: v.optional(finiteNumber),
  width: v.optional(width),
});
// A union's error would not name the bad field.
const editSchema = v.lazy((edit) =>
  'place' in Object(edit) ? placeSchema : 'remove' in Object(edit) ? removeSchema : changeSchema,
);

const commandSchema = v.strictObject({
  /** Moves the flag here. The path then starts where the flag was. */
  flag: v.optional(point),
  /** Opens or closes this gate. */
  toggleGate: v.optional(v.string()),
  cost: v.optional(v.object({ area: v.string(), factor: v.pipe(finiteNumber, v.gtValue(0)) })),
  /** How many agents there should be. */
  agents: v.optional(agentCount),
  /** Whether they come to the flag, or wander. */
  gather: v.optional(v.boolean()),
});

const inputSchema = v.lazy((input) =>
  'edit' in Object(input)
    ? v.strictObject({ edit: editSchema })
    : v.strictObject({ command: v.optional(commandSchema) }),
);

/** Checks a {@link State}. */
export const stateSchema = v.object({
  steps: count(),
  start: point,
  flag: point,
  agents: agentCount,
  /** How many were last asked for, which may be more. */
  agentsAsked: agentCount,
  gather: v.boolean(),
  /** The ids of the crowd's agents, beside the scout. */
  walkers: v.array(count()),
  /** The walker whose turn for orders is next. */
  turn: count(),
  /** How many walkers have yet to hear of a change of orders. */
  untold: count(),
  scout: count(),
  scoutRested: count(),
});

/** Checks a list of {@link Thing}s. */
export const thingsSchema = v.pipe(
  v.array(thingSchema),
  v.maxLength(settings.things.most),
  v.check((things) => new Set(things.map(({ name }) => name)).size === things.length, 'A name is used twice'),
);

/** What a visitor can ask for. */
export type Command = v.InferOutput<typeof commandSchema>;
/** One of {@link KINDS}. */
export type Kind = (typeof KINDS)[number];
/** Something that a visitor has placed. */
export type Thing = v.InferOutput<typeof thingSchema>;
/** Places a thing of a kind, or changes or removes the thing of a name. */
export type Edit = v.InferOutput<typeof editSchema>;
/** All that the lab knows beside its mesh, things and crowd. */
export type State = v.InferOutput<typeof stateSchema>;
/** One command or one edit, which takes no time and so works during a pause too; or neither, for a sixtieth of a second. */
export type SimInput = { command?: Command } | { edit: Edit };

/** Returns a checked copy of an input. */
export function readInput(data: unknown): SimInput {
  return parseOrThrow<SimInput>('The input', inputSchema, data);
}
