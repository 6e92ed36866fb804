import { showContents } from '@tickwork/internal';
import type { Agent } from '@tickwork/navmesh-movement';
import type { Vec3 } from '@tickwork/scene-routing';
import type { NpcStatus, Watched } from '../api/reports';
import { copyPoint, isPoint } from '../content/values';
import { gap } from '../world/path';
import { LOST, Pilot } from './pilot';
import { endOf, pointAt, type Track } from './track';
import type { Body } from './types';

/** In seconds: the longest that a body may outstay its NPC. */
const LINGER = 1;
/** In metres: a report that is farther than this from where the NPC was expected tells of a jump, as after a restore. */
const JUMP = 0.1;
/** The same for an NPC that is given back, which the game may have placed less exactly. */
const GIVEN_BACK_JUMP = 1;
/** The part of its speed below which a body counts as standing. */
const STILL = 0.05;

/** Turns what the world says of one NPC into its pilot's orders. */
export class NpcBody implements Body {
  readonly id: string;
  readonly agent: Agent;
  status: NpcStatus;
  activity: string | undefined;
  leaving = false;
  /** Whether it no longer shows its NPC, and must go. */
  stale = false;
  /** Whether the world has reported on it since its last orders. */
  hasNews = true;
  readonly #pilot: Pilot;
  #track: Track;
  /** The clock speed that its pilot has. */
  #scale: number | undefined;
  /** What the game has told it to face. */
  #gaze: number | Vec3 | undefined;
  #isGone = false;

  constructor({ id, status, activity }: Watched, track: Track, agent: Agent) {
    this.id = id;
    this.agent = agent;
    this.status = status;
    this.activity = activity;
    this.#track = track;
    this.#pilot = new Pilot(agent);
    if (status === 'held') this.#pilot.halt();
  }

  get moving(): boolean {
    const { status, velocity, speed } = this.agent;
    if (this.#isGone || status === 'paused') return false;
    if (this.#pilot.placed) return this.#track.until !== undefined && status === 'moving';
    const stillSpeed = STILL * speed;
    return velocity.x * velocity.x + velocity.z * velocity.z > stillSpeed * stillSpeed;
  }

  face(target: number | Vec3 | undefined): void {
    if (!(target === undefined || Number.isFinite(target) || isPoint(target))) {
      throw new TypeError(
        `A body can face a finite heading, a point or undefined, but was given ${showContents(target)}.`,
      );
    }
    if (this.#isGone) return;
    this.#gaze = typeof target === 'object' ? copyPoint(target) : target;
    if (this.status === 'taken-over') this.agent.face(target);
    else this.#turn();
  }

  /** Takes in a report. A hold or a take-over has effect at once, since the game's next line may rely on it. */
  notice({ status, activity, position }: Watched, track: Track): void {
    const before = this.status;
    const wasLetGo = before === 'taken-over' && status !== before;
    // The game may report where it has led an escort, which is then near its body.
    const isLed = before === 'taken-over' && gap(this.agent.position, position) <= GIVEN_BACK_JUMP;
    const expected = wasLetGo || isLed ? this.agent.position : pointAt(this.#track, track.from);
    const isOtherFloor = Math.abs(expected.y - position.y) > this.agent.height;
    this.stale ||= isOtherFloor || gap(expected, position) > (wasLetGo || isLed ? GIVEN_BACK_JUMP : JUMP);
    this.status = status;
    this.activity = activity;
    this.#track = track;
    this.hasNews = true;
    if (status === before || this.stale) return;

    if (status !== 'held') this.#gaze = undefined;
    if (wasLetGo) this.#scale = undefined;
    if (wasLetGo || status === 'held') this.#pilot.halt();
    if (status === 'taken-over') this.#pilot.letGo();
    const stops = status === 'held' || status === 'taken-over';
    if (stops && gap(this.agent.position, position) > Math.max(LOST * track.speed, GIVEN_BACK_JUMP))
      this.#pilot.warp(position);
  }

  /** Notes that the NPC has left. If it walked out, the body may finish that walk. */
  leave(now: number): void {
    const { until } = this.#track;
    this.leaving = true;
    this.stale ||= until === undefined || now < until;
  }

  /** Makes it ready for the crowd's update, which starts from the time `now`. */
  prepare(scale: number, now: number): void {
    this.#pilot.placed = false;
    this.#setScale(scale, now);
  }

  /** Gives it new orders if it needs any, once the crowd has reached the time `now`. */
  steer(scale: number, now: number): void {
    const { hasNews } = this;
    this.hasNews = false;
    if (this.status === 'taken-over') return;
    this.#setScale(scale, now);
    if (hasNews) this.#turn();
    if (this.status === 'held') return;
    if (hasNews) this.#pilot.follow(this.#track, now);
    this.#pilot.keepUp(this.#track, now);
  }

  /** Whether it has followed its NPC out. */
  isOut(now: number): boolean {
    if (!this.leaving) return false;
    const { until = now } = this.#track;
    return (
      now - until >= LINGER ||
      gap(this.agent.position, endOf(this.#track)) <= this.agent.radius ||
      this.agent.status === 'arrived'
    );
  }

  retire(): void {
    this.#isGone = true;
  }

  #setScale(scale: number, now: number): void {
    if (scale === this.#scale || this.status === 'taken-over') return;
    this.#scale = scale;
    this.#pilot.setScale(scale, now);
    this.#turn();
  }

  #turn(): void {
    const isGazing = this.#gaze !== undefined && this.status !== 'walking';
    this.#pilot.face(this.#gaze ?? this.#track.facing, isGazing);
  }
}
