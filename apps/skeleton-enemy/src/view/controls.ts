import type { Action, Input, Stage } from '@tickwork/demo-kit';
import { headingOf } from '@tickwork/demo-kit/sim';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import type { SimInput } from '../sim/step';

/** The game's buttons on every device. */
export const actions: Record<'fire' | 'decoy' | 'cone', Action> = {
  fire: { keys: ['Space'], buttons: [0, 7], label: 'Fire' },
  decoy: { keys: ['KeyE'], buttons: [2, 6], label: 'Decoy' },
  cone: { keys: ['KeyC'], buttons: [3], label: 'Cone' },
};

/** Turns the devices and the inspector's switch into the sim's input. */
export class Controls {
  /** Whether the skeletons' cone is on, as of the next step. It outlasts a restart. */
  cone = true;
  /** Whether the player has moved or fired yet. */
  touched = false;
  readonly #sim: Sim;
  readonly #input: Input<keyof typeof actions>;
  readonly #stage: Stage;

  constructor(sim: Sim, input: Input<keyof typeof actions>, stage: Stage) {
    this.#sim = sim;
    this.#input = input;
    this.#stage = stage;
  }

  /** Takes one step's input. With no pointer down and the right stick at rest, the sim aims. */
  take(): SimInput {
    const input = this.#input;
    const { pointer, look, move } = input;
    if (input.takePress('cone')) this.cone = !this.cone;
    const pointed = pointer.takeTap() ?? (pointer.down ? pointer.position : undefined);
    const spot = pointed && this.#stage.pickGround(pointed, settings.shot.height);
    const { player } = this.#sim.state;
    const way = spot ? { x: spot.x - player.x, z: spot.z - player.z } : look;
    const fire = input.takePress('fire') || input.holds('fire') || pointed !== undefined;
    this.touched ||= fire || move.x !== 0 || move.z !== 0;
    return {
      move,
      aim: way.x || way.z ? headingOf(way) : undefined,
      fire,
      decoy: input.takePress('decoy'),
      cone: this.cone,
    };
  }
}
