import { distance, type GroundPoint, STEP } from '@tickwork/demo-kit/sim';
import type { Machine } from '@tickwork/interface-fsm';
import type { Agent } from '@tickwork/navmesh-movement';
import { type AgentEye, createAgentEye, type Eye, type Senses } from '@tickwork/perception';
import { DOORS, STARTS, WAYPOINTS } from '../house';
import { obstruction } from '../obstacles';
import { BASE_GHOST, GHOST, type GhostSettings } from '../settings';
import type { GhostState, Player } from '../state';
import { byId, type World } from '../world';
import { Body, type Pose } from './body';
import { leaveHandPrint, startTrail, stepEvidence } from './evidence';
import { beginSpell, stepFading } from './fading';
import type { GhostKind } from './kind';
import { eyeHeightOf } from './pose';
import { asPrey, createGhostSenses, isExposed, isFairGame, type Prey } from './senses';

function newState(world: World): GhostState {
  return {
    target: null,
    movement: 'still',
    waypoint: Math.floor(world.random() * WAYPOINTS.length),
    lead: null,
    looked: 0,
    attack: null,
    door: null,
    guarding: null,
    look: { due: false, spell: world.draw(GHOST.unseen), shown: false, opacity: 0 },
    trail: { left: 0, next: 0 },
  };
}

/** The base of every ghost, and the owner that its states drive. */
export class Ghost {
  readonly world: World;
  readonly kind: GhostKind;
  readonly settings: GhostSettings;
  readonly state: GhostState;
  readonly body: Body;
  readonly senses: Senses<Prey>;
  readonly brain: Machine<Ghost, string>;
  readonly #eye: AgentEye<Agent, undefined>;

  constructor(world: World, kind: GhostKind, { pose }: { pose?: Pose } = {}) {
    this.world = world;
    this.kind = kind;
    this.settings = { ...BASE_GHOST, ...kind.settings };
    this.state = newState(world);
    this.body = new Body(world.floor, pose ?? { position: STARTS.ghost, heading: 0 });
    this.senses = createGhostSenses(world, this.settings);
    this.#eye = createAgentEye(this.body.agent, { height: this.settings.eyeHeight });
    this.brain = kind.brain.start(this);
    this.reportChanges();
  }

  /** A copy of where it stands. */
  get position(): GroundPoint {
    const { x, z } = this.body.agent.position;
    return { x, z };
  }

  get heading(): number {
    return this.body.agent.heading;
  }

  get speed(): number {
    const { x, z } = this.body.agent.velocity;
    return Math.sqrt(x * x + z * z);
  }

  /** It rises and sinks with the pose. */
  get eye(): Eye {
    this.#eye.height = eyeHeightOf(this);
    return this.#eye;
  }

  get target(): Player | undefined {
    return this.state.target === null ? undefined : this.world.player(this.state.target);
  }

  /** The player whom it is choking. */
  get pinned(): Player | undefined {
    return this.state.attack?.kind === 'choke' ? this.target : undefined;
  }

  /** Whom it could chase now: its target while it knows where they are, or else the nearest player sensed. */
  get quarry(): Player | undefined {
    const { target } = this;
    // A target who is hidden has failed to shake it off, so it knows the place.
    if (target && (target.hidingIn !== null || this.senses.canSense(target.id))) return target;
    const nearest = this.senses.nearest();
    return nearest && this.world.player(nearest.id);
  }

  /** Tells the world of each change of state. A brain that has been loaded needs it again. */
  reportChanges(): void {
    this.brain.onChange(({ from, to, reason }) =>
      this.world.emit({ type: 'stateChanged', from, to, reason }),
    );
  }

  step(): void {
    this.kind.onStep?.(this);
    this.senses.update(STEP, this.eye, this.world.state.players.filter(isExposed).map(asPrey));
    if (this.target && this.target === this.quarry) this.suspect(this.target.position);
    this.brain.update(STEP);
    this.body.step();
    const door = this.body.doorReached;
    if (door !== undefined) this.kind.onDoor(this, door);
    stepFading(this);
    stepEvidence(this);
  }

  /** Stops, and turns to a heading or toward a point. */
  standStill(facing?: number | GroundPoint): void {
    this.state.movement = 'still';
    this.body.agent.stop();
    this.body.agent.face(typeof facing === 'object' ? { x: facing.x, y: 0, z: facing.z } : facing);
  }

  walkTo(point: GroundPoint, speed: number): void {
    this.state.movement = 'waypoint';
    this.body.moveTo(point, speed);
  }

  pursue(player: Player, speed: number): void {
    this.state.movement = 'player';
    this.body.moveTo(player.position, speed);
  }

  /** Whether a point is within `range`, with nothing in between. */
  canTouch(point: GroundPoint, range: number): boolean {
    return distance(this.position, point) <= range && !obstruction(this.world, this.position, point);
  }

  /** Whether it has come near enough to a player, for a state whose own range is `range`. */
  hasReached(player: Player, range: number): boolean {
    return this.canTouch(player.position, Math.min(this.settings.targetReached, range));
  }

  /** Makes this the place to search. */
  suspect({ x, z }: GroundPoint): void {
    this.state.lead = { x, z };
    this.state.looked = 0;
  }

  /** Takes a target, who is told. */
  hunt(player: Player): void {
    if (player === this.target) return;
    this.dropTarget();
    this.state.target = player.id;
    this.suspect(player.position);
    this.world.emit({ type: 'hunted', player: player.id });
    beginSpell(this, true);
  }

  /** Gives up its target, along with any pin, and any blow that has not yet fallen. */
  dropTarget(): void {
    const { target, pinned, state } = this;
    if (!target) return;
    if (pinned) this.world.emit({ type: 'released', player: target.id });
    if (isFairGame(target)) this.world.emit({ type: 'escaped', player: target.id });
    if (!state.attack?.struck) state.attack = null;
    state.target = null;
  }

  /** Forgets the players who have died or left. */
  dropAbsent(): void {
    for (const player of this.world.state.players) {
      if (isFairGame(player)) continue;
      this.senses.forget(player.id);
      if (player !== this.target) continue;
      this.dropTarget();
      this.state.lead = null;
    }
  }

  /** Opens a door, if nobody else has, and leaves its evidence. */
  openDoor(id: string): void {
    this.world.setDoor(id, true, 'ghost');
    leaveHandPrint(this, byId(DOORS, id));
    startTrail(this);
  }
}
