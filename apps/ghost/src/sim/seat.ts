import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { Order, PlayerId, Snapshot } from './protocol';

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

/** Hands off the controls. */
export const IDLE: Readonly<Intent> = {
  direction: { x: 0, z: 0 },
  facing: undefined,
  run: false,
  holdsUse: false,
  pressedUse: false,
  pressedTorch: false,
};

/** Turns one player's intents into orders, and sends only those that change something. Make a new one for each `join`. */
export class Seat {
  readonly #id: PlayerId;
  readonly #send: (order: Order) => void;
  readonly #look: () => Snapshot;
  #last: Intent = IDLE;
  #using = false;

  /** `look` is called only when a button has gone down. */
  constructor(id: PlayerId, send: (order: Order) => void, look: () => Snapshot) {
    this.#id = id;
    this.#send = send;
    this.#look = look;
  }

  /** Sends one step's orders. */
  act(intent: Intent): void {
    const {
      direction: { x, z },
      facing,
      run,
      holdsUse,
      pressedUse,
      pressedTorch,
    } = intent;
    const last = this.#last;
    if (x !== last.direction.x || z !== last.direction.z || run !== last.run || facing !== last.facing) {
      this.#send({ type: 'move', direction: { x, z }, run, facing });
      this.#last = { ...intent, direction: { x, z } };
    }
    // A new press may follow a release that no step saw.
    if (this.#using && (pressedUse || !holdsUse)) this.#use(false);
    if (!pressedUse && !pressedTorch) return;

    const { players, phase } = this.#look();
    const player = players.find(({ id }) => id === this.#id);
    if (!player || phase !== 'playing' || player.activity === 'pinned' || player.activity === 'dead') return;
    if (pressedTorch) this.#send({ type: 'torch', on: !player.torch });
    if (pressedUse) this.#use(true);
  }

  #use(down: boolean): void {
    this.#send({ type: 'use', down });
    this.#using = down;
  }
}
