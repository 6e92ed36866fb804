import type { Recordings } from '@tickwork/demo-kit';
import {
  type GameEvent,
  type Message,
  type Order,
  type PlayerId,
  RULES,
  type Sim,
  type Snapshot,
} from '../sim/protocol';

/** The page's whole tie to the sim: commands go in as each step's input, and snapshots come out. */
export class Link {
  /** The latest snapshot, and the one before it. */
  now: Snapshot;
  before: Snapshot;
  readonly #sim: Sim;
  readonly #queue: Message[] = [];
  readonly #events: GameEvent[] = [];
  #play: (take: () => Message[]) => void;

  constructor(sim: Sim) {
    this.#sim = sim;
    this.#play = (take) => sim.step(take());
    this.now = this.before = sim.snapshot();
    sim.events.on('event', (event) => this.#events.push(event));
  }

  /** Records every step from now on. `resync` is called when the game has jumped. */
  record(
    recordings: Recordings,
    { panels, resync }: Pick<Parameters<Recordings['record']>[1], 'panels' | 'resync'>,
  ): void {
    this.#play = recordings.record<Message[]>(this.#sim, {
      ...RULES,
      panels,
      resync: () => {
        this.#events.length = 0;
        this.now = this.before = this.#sim.snapshot();
        resync?.();
      },
    });
  }

  /** Keeps an order from a seat for the next step. */
  send(player: PlayerId, order: Order): void {
    this.#queue.push({ from: player, command: { ...order, player } });
    // These must show at once, even during a pause, so they get a step of their own.
    if (order.type !== 'join' && order.type !== 'leave' && order.type !== 'restart') return;
    this.#play(() => this.#queue.splice(0));
    this.now = this.before = this.#sim.snapshot();
  }

  /** Plays one step, and returns what has happened since the last. `act` may send orders, unless a recording is playing. */
  step(act: () => void): GameEvent[] {
    this.#play(() => {
      act();
      return this.#queue.splice(0);
    });
    this.before = this.now;
    this.now = this.#sim.snapshot();
    return this.#events.splice(0);
  }
}
