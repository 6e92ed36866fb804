import { randomInt } from 'node:crypto';
import { type Client, ClientState, CloseCode, logger, Room, ServerError } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { stepsIn } from '@tickwork/demo-kit/sim';
import type { NavMesh } from '@tickwork/navmesh-movement';
import { hashState } from '@tickwork/replay';
import { CLOSED, LIMITS, ROOMS, WORDS } from '../net/contract';
import { Input } from '../net/input';
import { HouseState, Known, PlayerState } from '../net/state';
import { readCommand } from '../sim/commands';
import { PLAYER_IDS, type PlayerId } from '../sim/protocol';
import { IDLE, Seat } from '../sim/seat';
import { admit, isWellFormed } from './guards';
import { censor, outlookOf } from './knowledge';
import { Match } from './match';
import { type Member, nextIntent } from './member';
import type { Options } from './options';
import { forgetHouse, publishHouse, publishPlayer } from './publish';

/** What the rooms of a process share. */
export interface Host {
  options: Options;
  /** A navmesh for each room that may yet be made. */
  floors: NavMesh[];
}

/** No 0, 1, I, L or O, which are misread. */
const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE_LENGTH = 8;

/** One house, with up to four players. */
export class HouseRoom extends Room<{ state: HouseState; input: Input }> {
  override maxClients: number = PLAYER_IDS.length;
  override maxMessagesPerSecond: number = LIMITS.messagesPerSecond;
  override state = new HouseState();
  override inputs = this.defineInput(Input, { bufferMaxSize: LIMITS.backlog });
  match!: Match;
  #host!: Host;
  #floor: NavMesh | undefined;
  readonly #members = new Map<string, Member>();
  #failed = false;

  static override async onAuth(_token: string, options: object | null): Promise<{ name: string }> {
    return admit(options);
  }

  override async onCreate({ host }: { host: Host }): Promise<void> {
    this.#host = host;
    this.#floor = host.floors.pop();
    if (!this.#floor) throw new ServerError(503, WORDS.busy);
    this.roomId = Array.from(
      { length: CODE_LENGTH },
      () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
    ).join('');
    this.match = new Match(this.#floor);
    this.state.inspector = host.options.inspector;
    this.onMessage('command', (client, data) => this.#command(client, data));
    this.setFixedTimestep(() => this.step(), stepsIn(1));
    await this.setPrivate(this.roomName === ROOMS.friends);
  }

  // #region step
  /** Plays a sixtieth of a second, with one input from each player. */
  step(): void {
    if (this.#failed) return;
    for (const [session, { seat }] of this.#members)
      seat.act(this.state.players.get(session)?.away ? IDLE : nextIntent(this.inputs.get(session)));
    this.match.step();
  }
  // #endregion step

  override onBeforePatch(): void {
    // Colyseus does not pass this hook's errors to `onUncaughtException`.
    try {
      if (this.match && !this.#failed) this.#publish();
    } catch (error) {
      this.onUncaughtException(error, 'onBeforePatch');
    }
  }

  override onJoin(client: Client, _options: unknown, { name }: { name: string }): void {
    const taken = [...this.#members.values()].map(({ id }) => id);
    const id = PLAYER_IDS.find((each) => !taken.includes(each)) as PlayerId;
    const { match } = this;
    const seat = new Seat(id, (order) => match.send(id, order), match.sim.glance);
    const player = new PlayerState().assign({ seat: id, name, known: new Known() });
    forgetHouse(player.known);
    this.#members.set(client.sessionId, { id, seat, restartAfter: 0 });
    this.state.players.set(client.sessionId, player);
    client.view = new StateView();
    client.view.add(player);
    match.send(id, { type: 'join' });
    this.#guard(client);
  }

  // #region drop
  /** They stay in the house, standing still, so dropping is no escape. If they do not come back, `onLeave` follows. */
  override onDrop(client: Client, code?: number): void {
    if (code === CLOSED.cutOff || code === CloseCode.WITH_ERROR) return;
    this.#setAway(client, true);
    this.allowReconnection(client, this.#host.options.keepSeat).catch(() => {});
  }

  override onReconnect(client: Client): void {
    this.#setAway(client, false);
    this.#guard(client);
  }
  // #endregion drop

  override onLeave({ sessionId }: Client): void {
    const member = this.#members.get(sessionId);
    if (!member) return;
    this.match.send(member.id, { type: 'leave' });
    this.#members.delete(sessionId);
    this.state.players.delete(sessionId);
  }

  override onBeforeShutdown(): void {
    this.state.closing = true;
    this.clock.setTimeout(() => this.disconnect(CloseCode.SERVER_SHUTDOWN), this.#host.options.drain * 1000);
  }

  override onUncaughtException(error: unknown, hook: string): void {
    // Colyseus tells the client of these two, and a room that was not made has nothing to end.
    if (hook === 'onCreate' || hook === 'onAuth') return;
    logger.error(`Room ${this.roomId} failed in ${hook}.`, error);
    this.#failed = true;
    void this.disconnect(CLOSED.fault);
  }

  override async onDispose(): Promise<void> {
    if (!this.#floor) return;
    const { options, floors } = this.#host;
    floors.push(this.#floor);
    this.#floor = undefined;
    if (!this.#failed && !options.recordAll) return;
    const ending = this.#failed ? 'in a fault' : `with the hash ${hashState(this.match.sim.save())}`;
    const path = await this.match.write(options.recordings, this.roomId);
    logger.info(`Room ${this.roomId} ended ${ending}. Its recording is ${path}`);
  }

  /** Sees each frame before Colyseus does. An error on the socket is a frame that is too large, or no frame at all. */
  #guard({ ref, sessionId }: Client): void {
    const cutOff = (): void => this.kickClient(sessionId, CLOSED.cutOff);
    ref.on('message', (frame: Buffer) => isWellFormed(frame) || cutOff()).on('error', cutOff);
  }

  /** All else that a player does comes as an input, so the only command is `restart`. */
  #command({ sessionId }: Client, data: unknown): void {
    const member = this.#members.get(sessionId);
    const command = member && readCommand(member.id, data);
    const { tick } = this.match.recorder;
    if (!member || typeof command !== 'object' || command.type !== 'restart')
      this.kickClient(sessionId, CLOSED.cutOff);
    else if (tick >= member.restartAfter) {
      member.restartAfter = tick + stepsIn(1);
      this.match.send(member.id, command);
    }
  }

  #setAway({ sessionId }: Client, away: boolean): void {
    const player = this.state.players.get(sessionId);
    if (player) player.away = away;
  }

  #publish(): void {
    const now = this.match.sim.glance();
    const events = this.match.events.splice(0);
    const { inspector, round } = this.state;
    publishHouse(this.state, now);
    for (const [session, state] of this.state.players) {
      const player = now.players.find(({ id }) => id === state.seat);
      if (!player) continue;
      if (round !== now.round) forgetHouse(state.known);
      const outlook = outlookOf(now, player.id);
      publishPlayer(state, player, now, outlook);
      const client = this.clients.get(session);
      if (client?.state !== ClientState.JOINED) continue;
      const told = inspector ? events : events.flatMap((event) => censor(event, outlook));
      if (told.length > 0) client.send('events', told, { afterNextPatch: true });
      if (inspector) client.send('mind', now.ghost);
    }
  }
}
