import type { Command, GameEvent, Order, PlayerId, Sim, Snapshot } from '../sim/protocol';

/** The page's whole tie to the sim: commands go in as JSON and snapshots come out, as they would through a worker or a socket. */
export class Link {
  /** The latest snapshot, and the one before it. */
  now: Snapshot;
  before: Snapshot;
  readonly #sim: Sim;

  constructor(sim: Sim) {
    this.#sim = sim;
    this.now = this.before = sim.snapshot();
  }

  /** Sends an order from a seat. This page sends only what the sim allows, so a refusal is a bug, and throws. */
  send(player: PlayerId, order: Order): void {
    const command: Command = { ...order, player };
    const receipt = this.#sim.send(player, JSON.parse(JSON.stringify(command)));
    if (receipt.status === 'refused') throw new Error(`The sim refused "${order.type}": ${receipt.reason}`);
    // These must show at once, even during a pause.
    if (order.type === 'join' || order.type === 'leave' || order.type === 'restart')
      this.now = this.before = this.#sim.snapshot();
  }

  /** Plays one step, and returns what happened in it. */
  step(): GameEvent[] {
    this.#sim.step();
    this.before = this.now;
    this.now = this.#sim.snapshot();
    return this.now.events;
  }
}
