import { checkNumber, checkPoint } from '@tickwork/internal';
import type { Eye, TargetId, Vec3 } from './api';
import { checkId, checkTags } from './checks';
import { copyGroup } from './settings';

/** Options of {@link createAgentEye}. */
export interface AgentEyeOptions<Id extends TargetId | undefined = TargetId | undefined> {
  /** In metres above the agent's position: 0 or more. */
  height: number;
  /** Makes it a target too, and keeps its own senses from sensing it. The agent's own `id` is not read. */
  id?: Id;
  /** See {@link Target.tags}. They are copied. */
  tags?: readonly string[] | undefined;
  /** See {@link Target.visibility}. */
  visibility?: number | undefined;
}

/** An eye that follows an agent with no update. With an `id`, it is also a {@link Target}. */
export interface AgentEye<Agent = Eye, Id extends TargetId | undefined = TargetId> extends Eye {
  /** What it follows. */
  readonly agent: Agent;
  /** The id that it was given. */
  readonly id: Id;
  /** The point above the agent. Each read refreshes and returns the same object, so read it anew, and copy it to keep it. */
  readonly position: Readonly<Vec3>;
  /** The agent's own `forward`. */
  readonly forward: Readonly<Vec3>;
  /** In metres above the agent's position. Lower it to crouch. */
  height: number;
  /** See {@link Target.tags}. */
  tags: readonly string[] | undefined;
  /** See {@link Target.visibility}. */
  visibility: number | undefined;
}

class RaisedEye<Agent extends Omit<Eye, 'id'>, Id extends TargetId | undefined>
  implements AgentEye<Agent, Id>
{
  readonly agent: Agent;
  readonly id: Id;
  tags: readonly string[] | undefined;
  visibility: number | undefined;
  #height = 0;
  /** Plain numbers, refreshed on reading: getters for x, y and z would box them, and slow every loop over targets. */
  readonly #point: Vec3 = { x: 0, y: 0, z: 0 };

  constructor(agent: Agent, { height, id, tags, visibility }: AgentEyeOptions<Id>) {
    this.agent = agent;
    this.id = id as Id;
    this.tags = tags && [...tags];
    this.visibility = visibility;
    this.height = height;
  }

  get height(): number {
    return this.#height;
  }

  set height(height: number) {
    this.#height = checkNumber('height', height);
  }

  get position(): Readonly<Vec3> {
    const feet = this.agent.position;
    const point = this.#point;
    point.x = feet.x;
    point.y = feet.y + this.#height;
    point.z = feet.z;
    return point;
  }

  get forward(): Readonly<Vec3> {
    return this.agent.forward;
  }
}

/**
 * Creates an eye at a height above anything with a `position` and a `forward`, such as a crowd's agent. It keeps the agent
 * and reads it afresh each time, so make it once.
 *
 * @example
 * {@includeCode ../examples/agents.ts}
 */
export function createAgentEye<Agent extends Omit<Eye, 'id'>, Id extends TargetId | undefined = undefined>(
  agent: Agent,
  options: AgentEyeOptions<Id>,
): AgentEye<Agent, NoInfer<Id>> {
  checkPoint("The agent's position", agent?.position);
  checkPoint("The agent's forward", agent.forward);
  const given = copyGroup('the options', options, ['height', 'id', 'tags', 'visibility']);
  checkNumber('height', given?.height);
  if (given.id !== undefined) checkId('id', given.id);
  checkTags('tags', given.tags);
  if (given.visibility !== undefined) checkNumber('visibility', given.visibility);
  return new RaisedEye(agent, given);
}
