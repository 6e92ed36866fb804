import type { ScreenPoint } from '@tickwork/demo-kit';

const RADIANS_PER_PIXEL = { locked: 0.0024, dragged: 0.005 };
/** Some browsers send the page the Escape that ended a lock, just after ending it. */
const ESCAPE_ECHO_MS = 150;

/** Looking around by mouse or finger. A click asks for pointer lock; without one, for whatever reason, a drag looks. */
export class Look {
  readonly #canvas: HTMLCanvasElement;
  #turn: ScreenPoint = { x: 0, y: 0 };
  #drag: PointerEvent | undefined;
  #clicked = false;
  #refused = false;
  #escapeEchoesUntil = 0;

  /** @param mode - `play` allows the lock. In `tool` the main button is the tool's, and the others look. `off` ignores all. */
  constructor(canvas: HTMLCanvasElement, mode: () => 'play' | 'tool' | 'off') {
    this.#canvas = canvas;
    canvas.addEventListener('pointerdown', (event) => {
      this.#clicked ||= this.locked && event.button === 0;
      const toolsOwn = mode() === 'tool' && event.button === 0 && event.isPrimary;
      if (this.locked || mode() === 'off' || toolsOwn) return;
      canvas.setPointerCapture(event.pointerId);
      this.#drag = event;
    });
    canvas.addEventListener('pointermove', (event) => {
      if (this.locked) this.#add(event.movementX, event.movementY, RADIANS_PER_PIXEL.locked);
      else if (this.#drag?.pointerId === event.pointerId) {
        const { clientX, clientY } = this.#drag;
        this.#add(event.clientX - clientX, event.clientY - clientY, RADIANS_PER_PIXEL.dragged);
        this.#drag = event;
      }
    });
    canvas.addEventListener('pointerup', ({ pointerType, button }) => {
      if (pointerType === 'mouse' && button === 0 && mode() === 'play' && !this.locked) void this.#lock();
    });
    canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
      if (this.#drag?.pointerId === pointerId) this.#drag = undefined;
    });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    document.addEventListener('pointerlockerror', () => {
      this.#refused = true;
    });
    document.addEventListener('pointerlockchange', () => {
      if (this.locked) this.#refused = false;
      else this.#escapeEchoesUntil = performance.now() + ESCAPE_ECHO_MS;
    });
  }

  /** Whether the pointer is locked to the game. */
  get locked(): boolean {
    return document.pointerLockElement === this.#canvas;
  }

  /** Whether a click is likely to lock the pointer. */
  get canLock(): boolean {
    return !this.#refused && typeof this.#canvas.requestPointerLock === 'function';
  }

  /** Whether an Escape now means "release the pointer" and nothing more. */
  get ownsEscape(): boolean {
    return this.locked || performance.now() < this.#escapeEchoesUntil;
  }

  /** Frees the pointer. */
  release(): void {
    if (this.locked) document.exitPointerLock();
  }

  /** The radians turned to the right and down since the last call. */
  takeTurn(): ScreenPoint {
    const turn = this.#turn;
    this.#turn = { x: 0, y: 0 };
    return turn;
  }

  /** Whether the locked pointer was clicked since the last call. */
  takeClick(): boolean {
    const clicked = this.#clicked;
    this.#clicked = false;
    return clicked;
  }

  #add(x: number, y: number, scale: number): void {
    this.#turn.x += x * scale;
    this.#turn.y += y * scale;
  }

  async #lock(): Promise<void> {
    try {
      await this.#canvas.requestPointerLock();
    } catch {
      // The hint changes to dragging, and the next click asks again.
      this.#refused = true;
    }
  }
}
