import type { Data } from '@colyseus/schema';
import { type InputHandle, Predict, type Reconciler, type Room } from '@colyseus/sdk';
import { limitLength } from '@tickwork/demo-kit/sim';
import { LIMITS } from '../net/contract';
import { Input, readInput, writeInput } from '../net/input';
import type { HouseState, PlayerState, SeenGhost } from '../net/state';
import { DOORS } from '../sim/house';
import { headingAfter, positionAfter } from '../sim/players/walk';
import type { GameEvent, GhostSnapshot, Order, PlayerId, PlayerSnapshot, Snapshot } from '../sim/protocol';
import { IDLE, type Intent } from '../sim/seat';
import { describe, isOpen } from './describe';

/** Others are shown two patches in the past, so that there is always a next place to move them toward. */
const DELAY_MS = 100;
/** A change of more metres than this is a jump, as at a new round, and is not eased. */
const JUMP = 2;
const SMOOTH = { x: { snap: JUMP }, z: { snap: JUMP }, heading: { angle: true } };
/** A tab that was hidden does not play all that it has missed. */
const MOST_EVENTS = 30;
const RETRY_MS = 1000;

/** A seat in a room: intents go in, and snapshots of what its player knows come out. It needs no page, so bots use it too. */
export class Session {
  readonly room: Room<unknown, HouseState>;
  readonly input: InputHandle<Input>;
  /** The player's own position: the server's last word, with the inputs since then played on top. */
  readonly own: Reconciler<PlayerState, Data<Input>>;
  /** What has happened since the reader last emptied this. */
  readonly events: GameEvent[] = [];
  readonly me: PlayerId;
  readonly #state: PlayerState;
  readonly #predict: Predict<HouseState>;
  #intent: Intent = IDLE;
  #heading: number;
  #ghost: SeenGhost | undefined;
  #mind: GhostSnapshot | undefined;

  constructor(room: Room<unknown, HouseState>) {
    this.room = room;
    this.#state = room.state.players.get(room.sessionId) as PlayerState;
    this.me = this.#state.seat as PlayerId;
    this.#heading = this.#state.heading;
    const doors = {
      isOpen: (id: string) =>
        isOpen(
          this.#state.known,
          DOORS.findIndex((door) => door.id === id),
        ),
    };
    // #region predict
    this.input = room.input({ type: Input });
    this.#predict = Predict.get(room, { mode: 'lerp', delay: DELAY_MS });
    this.#predict.attachAll('players', SMOOTH);
    this.own = this.#predict.reconciler(this.#state, {
      input: this.input,
      fields: ['x', 'z'],
      snap: JUMP,
      step: (_context, position, input) => {
        const { direction, run } = readInput(input);
        if (this.#isFree)
          Object.assign(position, positionAfter(doors, position, limitLength(direction), run));
      },
    });
    // #endregion predict
    const maxRetries = (LIMITS.keepSeatSeconds * 1000) / RETRY_MS + 2;
    Object.assign(room.reconnection, { minUptime: 0, maxDelay: RETRY_MS, maxRetries });
    room.onStateChange(() => this.#followGhost());
    room.onMessage('events', (events: GameEvent[]) => {
      this.events.push(...events);
      this.events.splice(0, this.events.length - MOST_EVENTS);
    });
    room.onMessage('mind', (mind: GhostSnapshot) => {
      this.#mind = mind;
    });
    this.#followGhost();
  }

  /** Whether the line is down, and being tried again. */
  get isDropped(): boolean {
    return this.room.reconnection.isReconnecting;
  }

  get #isFree(): boolean {
    return (
      this.room.state.phase === 'playing' && !['hiding', 'pinned', 'dead'].includes(this.#state.activity)
    );
  }

  /** Takes in what the server has sent. Call it on each frame, before `act`. */
  tick(now: number = performance.now()): void {
    this.#predict.tick(now);
  }

  /** Sends one step's intent, and plays it at once. It is dropped if the server is far behind. */
  act(intent: Intent): void {
    if (this.isDropped || this.input.pendingCount >= LIMITS.backlog) return;
    writeInput(this.input.data, intent);
    this.input.send();
    this.#intent = readInput(this.input.data);
    // No rule reads a heading, so it needs no replay.
    const turnsSelf = this.#isFree && (this.#isWalking || this.#state.activity !== 'wrecking');
    const facing = turnsSelf ? this.#intent.facing : this.#state.heading;
    this.#heading = headingAfter(this.#heading, this.#intent.direction, facing);
  }

  /** Asks for a new round. The server grants it to the lowest seat. */
  restart(choices: Omit<Order & { type: 'restart' }, 'type'> = {}): void {
    this.room.send('command', { ...choices, type: 'restart', player: this.me });
  }

  /** The game as it should be drawn now. */
  snapshot(): Snapshot {
    const now = describe(this.room.state, this.#state, (thing) => ({
      position: { x: this.#predict.value(thing, 'x'), z: this.#predict.value(thing, 'z') },
      heading: thing === this.#state ? this.#heading : this.#predict.value(thing, 'heading'),
    }));
    const own = now.players.find(({ id }) => id === this.me);
    if (own && this.#isFree) own.activity = this.#ownActivity;
    return this.#mind ? { ...now, ghost: { ...this.#mind, ...this.#placeOf(now.ghost) } } : now;
  }

  get #isWalking(): boolean {
    return this.#intent.direction.x !== 0 || this.#intent.direction.z !== 0;
  }

  get #ownActivity(): PlayerSnapshot['activity'] {
    if (this.#isWalking) return this.#intent.run ? 'running' : 'walking';
    return this.#state.activity === 'wrecking' ? 'wrecking' : 'idle';
  }

  #placeOf({ position, heading }: GhostSnapshot): Partial<GhostSnapshot> {
    return this.#ghost ? { position, heading } : {};
  }

  /** Each sighting is a new object, so the ghost never slides from where it was last seen. */
  #followGhost(): void {
    const { ghost } = this.#state.known;
    if (ghost === this.#ghost) return;
    if (this.#ghost) this.#predict.detach(this.#ghost);
    if (ghost) this.#predict.attach(ghost, SMOOTH);
    this.#ghost = ghost;
  }
}
