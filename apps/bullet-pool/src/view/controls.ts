import type { Action, Input, Recordings, ScreenPoint, Stage } from '@tickwork/demo-kit';
import { settings } from '../sim/settings';
import type { Sim, SimInput } from '../sim/sim';
import { type Options, POLICIES } from '../sim/state';

/** The game's buttons on every device. */
export const actions: Record<'fire' | 'policy' | 'storm', Action> = {
  fire: { keys: ['Space'], buttons: [0, 7], label: 'Fire' },
  policy: { keys: ['KeyP'], buttons: [2], label: 'Policy' },
  storm: { keys: ['KeyX'], buttons: [3], label: 'Storm' },
};

/** Turns the devices and the inspector's switches into the sim's input. */
export class Controls {
  readonly #sim: Sim;
  readonly #input: Input<keyof typeof actions>;
  readonly #stage: Stage;
  readonly #recordings: Recordings;
  #chosen: Partial<Options> | undefined;
  #pointedAt: ScreenPoint | undefined;

  constructor(sim: Sim, input: Input<keyof typeof actions>, stage: Stage, recordings: Recordings) {
    this.#sim = sim;
    this.#input = input;
    this.#stage = stage;
    this.#recordings = recordings;
  }

  /** The options as they will be after the next step. */
  get options(): Options {
    return { ...this.#sim.state.options, ...(!this.#recordings.playing && this.#chosen) };
  }

  /** Turns switches on the next step, unless a recording is playing. */
  choose(change: Partial<Options>): void {
    if (!this.#recordings.playing) this.#chosen = { ...this.#chosen, ...change };
  }

  /** Takes one step's input. */
  take(): SimInput {
    const input = this.#input;
    if (input.takePress('storm')) this.choose({ storm: !this.options.storm });
    if (input.takePress('policy'))
      this.choose({ policy: POLICIES[(POLICIES.indexOf(this.options.policy) + 1) % POLICIES.length] });
    const options = this.#chosen;
    this.#chosen = undefined;
    const [tapped, pressed] = [input.pointer.takeTap() !== undefined, input.takePress('fire')];
    const fire = tapped || pressed || input.pointer.down || input.holds('fire');
    return { aim: this.#takeAim(), turn: input.move.x + input.look.x, fire, options };
  }

  /** A pointer at rest leaves the aim to the keys. */
  #takeAim(): number | undefined {
    const { position } = this.#input.pointer;
    if (!position || position === this.#pointedAt) return undefined;
    this.#pointedAt = position;
    const { x, z } =
      this.#stage.pickGround(position, settings.cannon.height) ??
      this.#stage.rayThrough(position).ray.direction;
    return Math.atan2(x, Math.max(-z, 0.5));
  }
}
