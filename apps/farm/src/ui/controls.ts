import { type Action, type Demo, type DemoOptions, element, type Panels } from '@tickwork/demo-kit';
import { ITEM_IDS, type ItemId } from '../sim/content/items';
import type { Sim, SimInput } from '../sim/sim-types';
import { fenceAt, targetAt } from '../view/picking';

const SLOTS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'] as const;
type Slot = (typeof SLOTS)[number];
const WHEEL_PAUSE_MS = 120;

const buttons = {
  use: { keys: ['Space'], buttons: [2], label: 'Use' },
  interact: { keys: ['KeyE', 'Enter'], buttons: [0], label: 'Act' },
  run: { keys: ['ShiftLeft', 'ShiftRight'], buttons: [7], label: 'Run' },
  fast: { keys: ['BracketRight'], buttons: [6], label: 'Wait' },
  stow: { keys: ['KeyQ'], buttons: [1] },
  previous: { keys: ['KeyZ'], buttons: [4] },
  next: { keys: ['KeyX'], buttons: [5] },
  friends: { keys: ['KeyR'], buttons: [3] },
  menu: { keys: ['Escape'], buttons: [9] },
  // A keyboard presses a menu's buttons by itself.
  confirm: { keys: [], buttons: [0] },
} satisfies Record<string, Action>;

const digits = Object.fromEntries(
  SLOTS.map((slot): [Slot, Action] => [slot, { keys: [`Digit${slot}`], buttons: [] }]),
) as Record<Slot, Action>;

/** Something that the player does with a button. */
export type ActionName = keyof typeof buttons | Slot;

/** The keys and buttons of each action. A digit takes that slot of the bag in hand. */
export const actions: Record<ActionName, Action> = { ...buttons, ...digits };

/** The controls, as they are shown along the bottom. */
export const hints: DemoOptions<ActionName>['controls'] = {
  keyboard: [
    ['WASD', 'walk'],
    ['Shift', 'run'],
    ['1–9', 'hold'],
    ['Space', 'use'],
    ['E', 'interact'],
    ['Q', 'stow'],
    [']', 'fast time'],
  ],
  touch: [],
};

/** The kinds of item in the bag, in the order of its slots. */
export function carried(sim: Sim): ItemId[] {
  return ITEM_IDS.filter((id) => sim.state.bag[id] > 0);
}

/** Turns every device, and clicks on the interface, into the sim's input. While a panel is up they work the panel. */
export class Controls {
  readonly #sim: Sim;
  readonly #demo: Demo<ActionName>;
  readonly #panels: Panels;
  readonly #open: Record<'Friends' | 'Menu', () => void>;
  readonly #queue: SimInput[] = [];

  constructor(
    sim: Sim,
    demo: Demo<ActionName>,
    panels: Panels,
    open: Record<'Friends' | 'Menu', () => void>,
  ) {
    this.#sim = sim;
    this.#demo = demo;
    this.#panels = panels;
    this.#open = open;
    const button = (label: keyof typeof open, key: string): HTMLElement =>
      element('button', { ariaLabel: label, onclick: open[label] }, label, element('kbd', {}, key));
    demo.overlay.append(
      element('nav', { className: 'corner' }, button('Friends', 'R'), button('Menu', 'Esc')),
    );

    let turnedAt = 0;
    const onWheel = ({ deltaY, timeStamp }: WheelEvent): void => {
      // A touchpad sends dozens of events for one stroke.
      if (panels.current || deltaY === 0 || timeStamp - turnedAt < WHEEL_PAUSE_MS) return;
      turnedAt = timeStamp;
      this.send({ hold: this.#neighbour(Math.sign(deltaY)) });
    };
    demo.stage.renderer.domElement.addEventListener('wheel', onWheel, { passive: true });
  }

  /** Gives the sim a press at its next free step. */
  send(input: SimInput): void {
    if (!this.#demo.recordings.playing) this.#queue.push(input);
  }

  /** Drops the presses that were meant for a game which has been replaced. */
  forget(): void {
    this.#queue.length = 0;
  }

  /** Opens and works the panels. Call it on each frame. */
  poll(): void {
    const { input, hud } = this.#demo;
    if (!hud.notice.element.hidden && input.takePress('menu')) hud.notice.dismiss();
    const showing = this.#panels.current?.name;
    const friends = input.takePress('friends');
    // The key that opened a panel also shuts it.
    const toggled = showing === 'shop' ? input.takePress('interact') : showing === 'friends' && friends;
    if (this.#panels.drive(input, showing !== undefined && (toggled || input.takePress('stow')))) return;
    if (input.takePress('menu')) this.#open.Menu();
    else if (friends) this.#open.Friends();
  }

  /** The input for one step. */
  take(): SimInput {
    const sent = this.#queue.shift();
    if (this.#panels.current) return sent ?? {};
    const { input } = this.#demo;
    const talking = this.#sim.conversation !== undefined;
    const tap = input.pointer.takeTap();
    return {
      move: input.move,
      run: input.holds('run'),
      fast: input.holds('fast'),
      use: input.takePress('use'),
      interact: input.takePress('interact') || (talking && tap !== undefined),
      pick: tap && targetAt(this.#sim, this.#demo.stage, tap)?.id,
      fence: tap && fenceAt(this.#sim, this.#demo.stage, tap),
      stow: input.takePress('stow'),
      hold: this.#chosenItem(),
      ...sent,
    };
  }

  #chosenItem(): ItemId | undefined {
    const { input } = this.#demo;
    const slot = SLOTS.findIndex((name) => input.takePress(name));
    if (slot >= 0) return carried(this.#sim)[slot];
    const by = Number(input.takePress('next')) - Number(input.takePress('previous'));
    return by === 0 ? undefined : this.#neighbour(by);
  }

  #neighbour(by: number): ItemId | undefined {
    const slots = carried(this.#sim);
    const { hand } = this.#sim.state;
    return slots.at(hand === null ? Math.min(by, 0) : (slots.indexOf(hand) + by) % slots.length);
  }
}
