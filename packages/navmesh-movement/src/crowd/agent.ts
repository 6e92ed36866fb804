import { checkNumber, checkPoint, refuse } from '@tickwork/internal';
import type {
  Agent,
  AgentExplanation,
  AgentSettings,
  AgentStatus,
  LinkCrossing,
  MoveOptions,
  WanderOptions,
} from '../api/crowd';
import type { Vec3 } from '../api/geometry';
import type { WalkerOptions } from '../api/nav-mesh';
import { checkList } from '../checks';
import { lengthOf, Spot } from '../mesh/topology';
import { pointOf } from '../results';
import { type Body, NO_SEARCH, ORDERED } from './body';
import { catchUp, guideOf } from './edits';
import { explain } from './explain';
import { wrap } from './motion/heading';
import { land } from './motion/links';
import { isSweptAway } from './orders/arrival';
import { latenessOf } from './orders/deadline';
import { startFollowing } from './orders/follow';
import { go } from './orders/go';
import { dropOrder, setOff } from './orders/orders';
import { SEED_MASK } from './orders/wander';
import { staysOnLink, warp } from './orders/warp';
import { locateGoal, snap } from './places';
import { withRoute } from './routing/preview';
import { requestRoute } from './routing/queue';
import { applySetting, checkSigned, LARGEST, SETTINGS } from './settings';
import { forwardOf, lagOf, pathOf, present, remainingOf } from './view';
import type { World } from './world';

const found = new Spot();

/** The public face of a body. The accessors of the settings are added from their table. */
export class AgentHandle implements Omit<Agent, keyof AgentSettings> {
  readonly id: number;
  readonly position: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  readonly velocity: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
  readonly #world: World;
  #body: Body;
  #forward: Vec3 | undefined = undefined;

  private constructor(world: World, body: Body) {
    this.id = body.id;
    this.#world = world;
    this.#body = body;
  }

  /** Gives a body its agent: that of the body which it replaces, or a new one. */
  static attach(world: World, body: Body, replaced?: Body): void {
    const handle = (replaced?.agent as AgentHandle | undefined) ?? new AgentHandle(world, body);
    handle.#body = body;
    body.agent = handle as AgentHandle & AgentSettings;
    present(world, body);
  }

  /** The body of an agent, removed or not. Throws for one of another crowd. */
  static bodyOf(world: World, agent: Agent): Body {
    if (agent instanceof AgentHandle && agent.#world === world) return agent.#body;
    return refuse('The agent', 'one of this crowd', agent instanceof AgentHandle ? "another crowd's" : agent);
  }

  /** Adds the accessors of the settings. Called on first use, so that importing has no effect. */
  static defineSettings(): void {
    for (const name of SETTINGS) {
      Object.defineProperty(AgentHandle.prototype, name, {
        get(this: AgentHandle): unknown {
          return this.#body[name];
        },
        set(this: AgentHandle, value: unknown): void {
          const body = this.#body;
          const policy = body.closedGates;
          applySetting(body, name, value);
          if (body.closedGates !== policy && body.underWay) requestRoute(this.#world, body, ORDERED);
        },
      });
    }
  }

  get mesh(): string | undefined {
    return this.#body.layer.name;
  }

  get keys(): WalkerOptions['keys'] {
    catchUp(this.#world);
    const { surface, keys } = this.#body.access;
    return Object.freeze([...keys].sort((a, b) => a - b).map((gate) => surface.gateNames[gate]));
  }

  set keys(keys: WalkerOptions['keys']) {
    this.#setAccess({ keys, costs: this.costs });
  }

  get costs(): WalkerOptions['costs'] {
    catchUp(this.#world);
    const { surface, costs } = this.#body.access;
    return Object.freeze(
      Object.fromEntries([...costs].map(([area, cost]) => [surface.areaNames[area], cost])),
    );
  }

  set costs(costs: WalkerOptions['costs']) {
    this.#setAccess({ keys: this.keys, costs });
  }

  get status(): AgentStatus {
    const { paused, returning, order, status } = this.#body;
    if (paused) return 'paused';
    if (status === 'blocked' || !((returning && order === 'goto') || status === 'arrived')) return status;
    return isSweptAway(this.#body) ? 'moving' : 'arrived';
  }

  get stuck(): boolean {
    return this.#body.stuck && this.status === 'moving';
  }

  get heading(): number {
    const { heading, turned } = this.#body;
    return wrap(heading - turned * lagOf(this.#world)) + 0;
  }

  get forward(): Vec3 {
    this.#forward ??= forwardOf(this);
    return this.#forward;
  }

  get remainingDistance(): number {
    return remainingOf(this.#world, this.#body);
  }

  get destination(): Vec3 | undefined {
    return this.#body.underWay ? pointOf(this.#body.goal) : undefined;
  }

  get searching(): boolean {
    return this.#body.need !== NO_SEARCH && this.#world.searchesPerStep < Infinity;
  }

  get lateness(): number {
    const body = this.#body;
    return body.timed && body.underWay ? latenessOf(body, withRoute(this.#world, body)) : 0;
  }

  get gateAhead(): Agent['gateAhead'] {
    const { gate, beyondGate } = withRoute(this.#world, this.#body);
    if (gate < 0 || this.searching) return undefined;
    return {
      gate: this.#body.layer.surface.gateNames[gate],
      distance: Math.max(0, this.remainingDistance - beyondGate),
    };
  }

  get link(): LinkCrossing | undefined {
    const body = this.#body;
    if (body.link < 0) return undefined;
    return {
      name: body.linkName,
      from: pointOf({ x: body.lastX, y: body.lastY, z: body.lastZ }),
      to: pointOf(body),
      progress: body.progress - body.progressed * lagOf(this.#world),
    };
  }

  path(): Vec3[] {
    return pathOf(this.#world, this.#body);
  }

  explain(): AgentExplanation {
    return explain(this.#world, this.#body);
  }

  moveTo(point: Vec3, options?: MoveOptions): void {
    const world = this.#world;
    const deadline = options?.deadline;
    if (deadline !== undefined) checkSigned('The deadline', deadline);
    checkPoint('The destination', point);
    catchUp(world);
    const distance = locateGoal(world, this.#body, point, found);
    const body = this.#live();
    const { ghost } = body;
    go(world, body, found, distance > world.within);
    body.ask(point);
    body.timed = deadline !== undefined;
    body.ghost = ghost && body.timed;
    body.timeLeft = deadline === undefined ? 0 : deadline - world.ahead;
  }

  follow(target: Agent): void {
    const leader = AgentHandle.bodyOf(this.#world, target);
    if (leader.removed || leader === this.#body)
      throw new RangeError(
        `Agent ${this.id} cannot follow ${leader.removed ? 'one that was removed' : 'itself'}.`,
      );
    startFollowing(this.#world, this.#live(), leader);
  }

  wander(options: WanderOptions): void {
    const { radius, centre, rest = [1, 3], seed = this.#body.seed }: Partial<WanderOptions> = options ?? {};
    const range = checkNumber('The wander radius', radius, 0, LARGEST);
    const least = checkNumber('The shortest rest', checkList('rest', rest)[0], 0, LARGEST);
    const most = checkNumber('The longest rest', rest[1], least, LARGEST);
    if (!Number.isInteger(seed)) refuse('The seed', 'a whole number', seed);
    const home = centre === undefined ? this.#body : snap(this.#world, this.#body, 'The centre', centre);
    const body = this.#order('wander');
    body.home.copy(home);
    body.range = range;
    body.leastRest = least;
    body.mostRest = most;
    body.rest = 0;
    body.seed = seed & SEED_MASK;
  }

  moveBy(velocity: Vec3): void {
    checkPoint('The velocity', velocity);
    const speed = checkNumber('The speed', lengthOf(velocity.x, velocity.z), 0, LARGEST);
    const body = this.#live().order === 'velocity' ? this.#body : this.#order('velocity');
    if (speed > 0) body.facing = 'none';
    body.driveX = velocity.x;
    body.driveZ = velocity.z;
    body.status = speed > 0 ? 'moving' : 'idle';
  }

  face(target: number | Vec3 | undefined): void {
    const body = this.#live();
    if (target === undefined) body.facing = 'none';
    else if (typeof target === 'number') {
      body.faceX = wrap(checkSigned('The heading', target));
      body.facing = 'heading';
    } else {
      checkPoint('The point to face', target);
      body.faceX = target.x;
      body.faceZ = target.z;
      body.facing = 'point';
    }
  }

  pause(): void {
    this.#live().paused = true;
    present(this.#world, this.#body);
  }

  resume(): void {
    this.#live().paused = false;
    present(this.#world, this.#body);
  }

  stop(): void {
    this.#order('none');
    this.resume();
  }

  warp(point: Vec3, heading?: number): void {
    if (heading !== undefined) checkSigned('The heading', heading);
    const world = this.#world;
    const body = this.#live();
    checkPoint('The position', point);
    if (body.polygon < 0) guideOf(body.layer)?.place(world, body);
    if (!staysOnLink(body, point)) warp(world, body, point, snap(world, body, 'The position', point));
    if (heading !== undefined) {
      body.heading = wrap(heading);
      body.turned = 0;
      body.facing = 'none';
    }
    present(world, body);
  }

  finishLink(): void {
    const body = this.#live();
    if (body.link < 0) return;
    land(body);
    present(this.#world, body);
  }

  #setAccess(options: WalkerOptions): void {
    const world = this.#world;
    const body = this.#body;
    const access = body.layer.accessFor(options);
    if (access.signature === body.access.signature) return;
    body.access = access;
    if (body.underWay || (body.order === 'follow' && body.status === 'unreachable'))
      setOff(world, body, ORDERED);
  }

  #live(): Body {
    if (this.#body.removed)
      throw new Error(`Agent ${this.id} has been removed from its crowd. Add a new one.`);
    catchUp(this.#world);
    return this.#body;
  }

  #order(order: Body['order']): Body {
    const body = this.#live();
    dropOrder(body);
    body.order = order;
    return body;
  }
}
