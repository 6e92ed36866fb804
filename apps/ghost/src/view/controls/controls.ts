import { type Demo, type GamepadState, readGamepad } from '@tickwork/demo-kit';
import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { PlayerId } from '../../sim/protocol';
import { type Intent, Seat } from '../../sim/seat';
import type { Link } from '../link';
import { type ActionName, actions, PAD } from './bindings';
import { facingOf, readOwnControls } from './own-controls';

const ARROWS = [actions.up2, actions.down2, actions.left2, actions.right2].flatMap(({ keys }) => keys);

/** Shares the devices between two seats. The second has the right of the keyboard and the second gamepad; alone, the first has all the keys. */
export class Controls {
  readonly #demo: Demo<ActionName>;
  readonly #link: Link;
  readonly #readFirst: (from: GroundPoint) => Intent;
  readonly #first: Seat;
  #second: Seat | undefined;
  readonly #padPresses = new Set<number>();
  #pad: GamepadState = readGamepad(1);

  constructor(demo: Demo<ActionName>, link: Link) {
    this.#demo = demo;
    this.#link = link;
    this.#readFirst = readOwnControls(demo);
    this.#first = this.#join(1);
  }

  /** Brings the second player in, or lets them go. */
  toggleSecond(): void {
    if (this.#demo.recordings.playing) return;
    if (this.#second) this.#link.send(2, { type: 'leave' });
    this.#second = this.#second ? undefined : this.#join(2);
    this.#demo.input.lentKeys = this.#second ? ARROWS : [];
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
    const [first, second] = [this.#readFirst(this.#link.now.players[0].position), this.#readSecond()];
    if (!this.#second)
      for (const key of ['run', 'holdsUse', 'pressedUse', 'pressedTorch'] as const)
        first[key] ||= second[key];
    this.#first.act(first);
    this.#second?.act(second);
  }

  /** Drops the second gamepad's presses, which were meant for a menu. */
  discard(): void {
    this.#padPresses.clear();
  }

  #join(id: PlayerId): Seat {
    const link = this.#link;
    link.send(id, { type: 'join' });
    return new Seat(
      id,
      (order) => link.send(id, order),
      () => link.now,
    );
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
}
