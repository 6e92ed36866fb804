import { type GroundPoint, headingOf, limitLength, STEP, turnToward } from '@tickwork/demo-kit/sim';
import type { Unsubscribe } from '@tickwork/event-bus';
import type { GameBus } from './events';
import type { Level } from './level';
import type { SeekerMachine } from './seeker';
import { settings } from './settings';

/** What the player does in one step. */
export interface SimInput {
  /** The direction of the keys or the stick. */
  move?: GroundPoint;
  /** A click or tap on the ground. */
  click?: GroundPoint;
}

/** Turns input into movement and clicks, until it hears that the level has ended. */
export class Controls {
  readonly dispose: Unsubscribe;
  readonly #level: Level;
  readonly #bus: GameBus;
  readonly #machine: SeekerMachine;

  constructor(level: Level, bus: GameBus, machine: SeekerMachine) {
    this.#level = level;
    this.#bus = bus;
    this.#machine = machine;
    const disable = (): void => {
      level.controlsEnabled = false;
      machine.change('idle', 'level over');
    };
    this.dispose = bus.on('levelEnded', disable, { label: 'controls' });
  }

  /** Applies one step's input. Steering wins over a click. */
  apply({ move, click }: SimInput): void {
    if (!this.#level.controlsEnabled) return;
    if (move && (move.x !== 0 || move.z !== 0)) this.#steer(limitLength(move));
    else if (click) this.#bus.emit('clicked', this.#level.terrain.nearestWalkable(click));
  }

  #steer(direction: GroundPoint): void {
    const { player, terrain } = this.#level;
    const { speed, turnRate, radius } = settings.player;
    this.#machine.change('idle', 'steered');
    player.heading = turnToward(player.heading, headingOf(direction), turnRate * STEP);
    player.position.x += direction.x * speed * STEP;
    player.position.z += direction.z * speed * STEP;
    terrain.keepOnGround(player.position, radius);
  }
}
