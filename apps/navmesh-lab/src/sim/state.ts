import { count, finiteNumber, opaque, parseOrThrow, randomState } from '@tickwork/demo-kit/sim';
import type { SavedCrowd, SavedNavMeshState } from '@tickwork/navmesh-movement';
import * as v from 'valibot';
import { settings } from './settings';

const point = v.object({ x: finiteNumber, y: finiteNumber, z: finiteNumber });
const agentCount = count(settings.mostAgents);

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

const stateSchema = v.object({
  steps: count(),
  start: point,
  flag: point,
  agents: agentCount,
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

const saveSchema = v.object({
  format: v.literal('tickwork/navmesh-lab'),
  version: v.literal(1),
  state: stateSchema,
  random: randomState,
  mesh: opaque<SavedNavMeshState>(),
  crowd: opaque<SavedCrowd>(),
});

/** What a visitor can ask for. */
export type Command = v.InferOutput<typeof commandSchema>;
/** All that the lab knows beside its mesh and crowd. */
export type State = v.InferOutput<typeof stateSchema>;
/** A lab as JSON-safe data, for the same mesh. */
export type SavedLab = v.InferOutput<typeof saveSchema>;

/** Returns a checked copy of a command. */
export function readCommand(data: unknown): Command {
  return parseOrThrow('The command', commandSchema, data);
}

/** Returns a checked copy of a save. */
export function readSave(data: unknown): SavedLab {
  return parseOrThrow('The saved lab', saveSchema, data);
}
