import type { Demo, Panels } from '@tickwork/demo-kit';
import { STEP } from '@tickwork/demo-kit/sim';
import { settings } from '../sim/settings';
import type { Sim, SimInput } from '../sim/state';
import type { SculptMode } from '../view/sculpt';
import { type ActionName, LOOK_KEYS } from './actions';
import { Look } from './look';

const STICK_RADIANS_PER_SECOND = 2.4;
const { speeds, sunrise, sunset } = settings.time;

/** Turns every device, and clicks on the interface, into the sim's input. While a panel is up they work the panel. */
export class Controls {
  readonly look: Look;
  /** What each button of the toolbar does, as do its key and its gamepad button. */
  readonly commands: Record<'speed' | 'skip' | 'sculpt' | 'menu', () => void>;
  readonly #sim: Sim;
  readonly #demo: Demo<ActionName>;
  readonly #panels: Panels;
  readonly #sculpt: SculptMode;
  readonly #queue: SimInput[] = [];

  constructor(sim: Sim, demo: Demo<ActionName>, panels: Panels, sculpt: SculptMode, showMenu: () => void) {
    this.#sim = sim;
    this.#demo = demo;
    this.#panels = panels;
    this.#sculpt = sculpt;
    demo.input.lentKeys = LOOK_KEYS;
    this.look = new Look(demo.stage.renderer.domElement, () => {
      if (panels.current || demo.recordings.playing) return 'off';
      return sculpt.active ? 'tool' : 'play';
    });
    this.commands = {
      speed: () => this.send({ speed: speeds.find((speed) => speed > sim.speed) ?? speeds[0] }),
      skip: () => this.send({ skipTo: sim.night ? sunrise : sunset }),
      sculpt() {
        if (!demo.recordings.playing) sculpt.toggle();
      },
      menu: showMenu,
    };
    sim.events.on('restored', () => this.#queue.splice(0));
  }

  /** Gives the sim a press at its next free step. */
  send(input: SimInput): void {
    if (!this.#demo.recordings.playing) this.#queue.push(input);
  }

  /** Works the panels and the toolbar. Call it on each frame. */
  poll(): void {
    const { input, recordings } = this.#demo;
    if (this.#panels.drive(input)) this.look.takeTurn();
    else if (input.takePress('menu')) {
      if (this.look.ownsEscape) this.look.release();
      else this.commands.menu();
    }
    // Sculpt mode has its own use for the gamepad's speed button, and stops the clock anyway.
    if (input.takePress('speed') && !this.#sculpt.active) this.commands.speed();
    for (const name of ['skip', 'sculpt'] as const) if (input.takePress(name)) this.commands[name]();
    if (this.#panels.current || this.#sculpt.active || recordings.playing) this.look.release();
  }

  /** The input for one step. */
  take(): SimInput {
    const { input } = this.#demo;
    const sculpt = this.#sculpt;
    const { heading, pitch } = sculpt.active ? sculpt.pose : this.#sim.state.player;
    const turn = this.look.takeTurn();
    const stick = STICK_RADIANS_PER_SECOND * STEP;
    // A tap that ends between two steps still counts for one.
    const held = (name: ActionName): number => Number(input.takePress(name) || input.holds(name));
    const [pressed, clicked] = [input.takePress('use'), this.look.takeClick()];
    const steering = {
      move: input.move,
      look: {
        heading: heading - turn.x - (input.look.x + held('lookRight') - held('lookLeft')) * stick,
        pitch: pitch - turn.y - (input.look.z + held('lookDown') - held('lookUp')) * stick,
      },
      rise: held('up') - held('down'),
    };
    return {
      ...steering,
      use: pressed || clicked,
      holdClock: sculpt.active,
      terrain: sculpt.take(steering),
      ...this.#queue.shift(),
    };
  }
}
