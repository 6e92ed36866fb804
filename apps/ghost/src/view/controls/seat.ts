import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { Order, PlayerId } from '../../sim/protocol';
import type { Link } from '../link';

/** What one player's devices say during a step. */
export interface Intent {
  direction: GroundPoint;
  facing: number | undefined;
  run: boolean;
  /** Whether `use` is held, and whether it or `torch` has gone down since the last step. */
  holdsUse: boolean;
  pressedUse: boolean;
  pressedTorch: boolean;
}

/** Turns one player's intents into commands, and sends only those that change something. */
export class Seat {
  readonly #id: PlayerId;
  readonly #link: Link;
  #lastMove = '';
  #using = false;

  constructor(id: PlayerId, link: Link) {
    this.#id = id;
    this.#link = link;
  }

  /** Whether anyone sits here. */
  get taken(): boolean {
    return this.#link.now.players.some(({ id }) => id === this.#id);
  }

  /** Joins the game, or leaves it. */
  toggle(): void {
    this.#send({ type: this.taken ? 'leave' : 'join' });
    this.#lastMove = '';
    this.#using = false;
  }

  /** Sends one step's commands. An empty seat sends none. */
  act({ direction, facing, run, holdsUse, pressedUse, pressedTorch }: Intent): void {
    const { players, phase } = this.#link.now;
    const player = players.find(({ id }) => id === this.#id);
    if (!player) return;
    const move: Order = { type: 'move', direction, run, facing };
    const text = JSON.stringify(move);
    if (text !== this.#lastMove) this.#send(move);
    this.#lastMove = text;

    const free = phase === 'playing' && player.activity !== 'pinned' && player.activity !== 'dead';
    if (free && pressedTorch) this.#send({ type: 'torch', on: !player.torch });
    // A new press may follow a release that no step saw.
    if (this.#using && (pressedUse || !holdsUse)) this.#use(false);
    if (free && pressedUse) this.#use(true);
  }

  #use(down: boolean): void {
    this.#send({ type: 'use', down });
    this.#using = down;
  }

  #send(order: Order): void {
    this.#link.send(this.#id, order);
  }
}
