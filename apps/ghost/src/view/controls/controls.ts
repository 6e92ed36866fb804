import { type Demo, type GamepadState, readGamepad, type ScreenPoint } from '@tickwork/demo-kit';
import { type GroundPoint, headingOf } from '@tickwork/demo-kit/sim';
import type { Link } from '../link';
import { type ActionName, actions, PAD } from './bindings';
import { type Intent, Seat } from './seat';

const ARROWS = [actions.up2, actions.down2, actions.left2, actions.right2].flatMap(({ keys }) => keys);
/** The steps for which a mouse at rest still aims the torch. */
const AIM_STEPS = 90;

const facingOf = (stick: GroundPoint): number | undefined =>
  stick.x || stick.z ? headingOf(stick) : undefined;

/** Shares the devices between two seats. The second has the right of the keyboard and the second gamepad; alone, the first has all the keys. */
export class Controls {
  readonly #demo: Demo<ActionName>;
  readonly #link: Link;
  readonly #first: Seat;
  readonly #second: Seat;
  readonly #padPresses = new Set<number>();
  #pad: GamepadState = readGamepad(1);
  #pointedAt: ScreenPoint | undefined;
  #aimSteps = 0;

  constructor(demo: Demo<ActionName>, link: Link) {
    this.#demo = demo;
    this.#link = link;
    this.#first = new Seat(1, link);
    this.#second = new Seat(2, link);
    this.#first.toggle();
  }

  /** Brings the second player in, or lets them go. */
  toggleSecond(): void {
    if (this.#demo.recordings.playing) return;
    this.#second.toggle();
    this.#demo.input.lentKeys = this.#second.taken ? ARROWS : [];
  }

  /** Reads the second gamepad, and lets the second player come and go even during a pause. Call it on each frame. */
  poll(): void {
    const before = this.#pad.buttons;
    this.#pad = readGamepad(1);
    for (const [index, down] of this.#pad.buttons.entries())
      if (down && !before[index]) this.#padPresses.add(index);
    if (this.#demo.input.takePress('join2') || this.#takePad([...PAD.join, ...PAD.menu])) this.toggleSecond();
  }

  /** Sends one step's commands. */
  send(): void {
    const [first, second] = [this.#readFirst(), this.#readSecond()];
    if (!this.#second.taken)
      for (const key of ['run', 'holdsUse', 'pressedUse', 'pressedTorch'] as const)
        first[key] ||= second[key];
    this.#first.act(first);
    this.#second.act(second);
  }

  /** Drops the second gamepad's presses, which were meant for a menu. */
  discard(): void {
    this.#padPresses.clear();
  }

  #readFirst(): Intent {
    const { input } = this.#demo;
    const [tapped, pressed] = [input.pointer.takeTap() !== undefined, input.takePress('use')];
    return {
      direction: input.move,
      facing: facingOf(input.look) ?? this.#aim(),
      run: input.holds('run'),
      holdsUse: input.holds('use') || input.pointer.down,
      pressedUse: tapped || pressed,
      pressedTorch: input.takePress('torch'),
    };
  }

  #readSecond(): Intent {
    const { input } = this.#demo;
    const { move, look, buttons } = this.#pad;
    const axis = (less: ActionName, more: ActionName): number =>
      Number(input.holds(more)) - Number(input.holds(less));
    const holds = (key: ActionName, pad: number[]): boolean =>
      input.holds(key) || pad.some((index) => buttons[index]);
    const pressed = (key: ActionName, pad: number[]): boolean =>
      [input.takePress(key), this.#takePad(pad)].includes(true);
    return {
      direction: { x: axis('left2', 'right2') + move.x, z: axis('up2', 'down2') + move.z },
      facing: facingOf(look),
      run: holds('run2', PAD.run),
      holdsUse: holds('use2', PAD.use),
      pressedUse: pressed('use2', PAD.use),
      pressedTorch: pressed('torch2', PAD.torch),
    };
  }

  #takePad(buttons: number[]): boolean {
    return buttons.filter((index) => this.#padPresses.delete(index)).length > 0;
  }

  /** The way to the pointer, until it has been at rest for a while. */
  #aim(): number | undefined {
    const { input, stage } = this.#demo;
    const { position, down } = input.pointer;
    this.#aimSteps = position !== this.#pointedAt || down ? AIM_STEPS : this.#aimSteps - 1;
    this.#pointedAt = position;
    const at = position && this.#aimSteps > 0 ? stage.pickGround(position) : undefined;
    const from = this.#link.now.players[0].position;
    return at && headingOf({ x: at.x - from.x, z: at.z - from.z });
  }
}
