import { type ComponentChildren, h } from 'preact';
import { button } from '../ui/controls';

/** In canvas pixels, which is about twice what the panel shows. A fixed size spares reading the layout. */
const WIDTH = 592;
const MARGIN = 14;
const ASPECT = { least: 0.45, most: 1 };
const MOST_ZOOM = 64;
/** In canvas pixels. */
const PICK_REACH = 32;
const DRAG_SLACK = 8;
const ARROWS: Record<string, [x: number, z: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Point {
  readonly x: number;
  readonly z: number;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const NO_BOUNDS: Bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export function grow({ left, top, right, bottom }: Bounds, { x, z }: Point, margin = 0): Bounds {
  return {
    left: Math.min(left, x - margin),
    top: Math.min(top, z - margin),
    right: Math.max(right, x + margin),
    bottom: Math.max(bottom, z + margin),
  };
}

/** A canvas that is set up to draw in metres, with X to the right and Z down. */
export interface Pen {
  readonly context: CanvasRenderingContext2D;
  /** The metres in one canvas pixel. */
  readonly pixel: number;
  /** What the canvas shows. */
  readonly view: Bounds;
}

/** Whether a point is within some metres of the bounds. */
export const isNear = ({ left, top, right, bottom }: Bounds, { x, z }: Point, margin: number): boolean =>
  x > left - margin && x < right + margin && z > top - margin && z < bottom + margin;

/** Traces a line through points. */
export function trace(path: CanvasPath, points: readonly Point[]): void {
  for (const [i, { x, z }] of points.entries()) path[i === 0 ? 'moveTo' : 'lineTo'](x, z);
}

/** Writes text of a size in canvas pixels, centred on a point. Browsers round small fonts, so it is not scaled from metres. */
export function write(
  { context, pixel }: Pen,
  text: string,
  { x, z }: Point,
  size: number,
  color: string,
): void {
  context.save();
  context.transform(pixel, 0, 0, pixel, x, z);
  Object.assign(context, {
    font: `600 ${size}px Inter, system-ui, sans-serif`,
    fillStyle: color,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(text, 0, 0);
  context.restore();
}

/** Two canvases, for what stays and what moves, that the user can zoom, drag and pick on. */
export class MapView {
  readonly #back = document.createElement('canvas');
  readonly #front = document.createElement('canvas');
  #bounds: Bounds = NO_BOUNDS;
  #zoom = 1;
  #centre: Point = { x: 0, z: 0 };
  #backKey = '';

  /** `pick` gets a point, and the metres within which to look. */
  constructor(label: string, pick: (point: Point, reach: number) => void) {
    const front = this.#front;
    Object.assign(front, { tabIndex: 0, role: 'img', ariaLabel: label });
    this.#back.width = front.width = WIDTH;
    let drag: { x: number; y: number; centre: Point; hasMoved: boolean } | undefined;
    const scale = (): number => WIDTH / front.clientWidth;
    front.onpointerdown = ({ offsetX, offsetY, pointerId }) => {
      drag = { x: offsetX, y: offsetY, centre: this.#centre, hasMoved: false };
      front.setPointerCapture(pointerId);
    };
    front.onpointermove = ({ offsetX, offsetY, buttons }) => {
      if (!drag || buttons === 0) return;
      const [dx, dy] = [(offsetX - drag.x) * scale(), (offsetY - drag.y) * scale()];
      drag.hasMoved ||= Math.hypot(dx, dy) > DRAG_SLACK;
      if (drag.hasMoved)
        this.centreOn({ x: drag.centre.x - dx * this.#pixel, z: drag.centre.z - dy * this.#pixel });
    };
    front.onclick = ({ offsetX, offsetY }) => {
      if (drag?.hasMoved) return;
      const [{ x, z }, pixel] = [this.#centre, this.#pixel];
      const point = {
        x: x + (offsetX * scale() - WIDTH / 2) * pixel,
        z: z + (offsetY * scale() - front.height / 2) * pixel,
      };
      pick(point, PICK_REACH * pixel);
    };
    front.onkeydown = (event) => {
      const [x, z] = Object.hasOwn(ARROWS, event.key) ? ARROWS[event.key] : [0, 0];
      if (x === z) return;
      event.preventDefault();
      const stride = (WIDTH / 8) * this.#pixel;
      this.centreOn({ x: this.#centre.x + x * stride, z: this.#centre.z + z * stride });
    };
  }

  get #pixel(): number {
    const { left, top, right, bottom } = this.#bounds;
    const whole = Math.max(
      (right - left) / (WIDTH - 2 * MARGIN),
      (bottom - top) / (this.#front.height - 2 * MARGIN),
    );
    return whole / this.#zoom;
  }

  /** Sets what the whole map holds. */
  frame(bounds: Bounds): void {
    this.#bounds =
      bounds.right > bounds.left && bounds.bottom > bounds.top ? bounds : grow(NO_BOUNDS, this.#centre, 5);
    const { left, top, right, bottom } = this.#bounds;
    const height = Math.round(
      WIDTH * Math.min(Math.max((bottom - top) / (right - left), ASPECT.least), ASPECT.most),
    );
    if (height !== this.#front.height) this.#back.height = this.#front.height = height;
    this.centreOn(this.#centre);
  }

  /** Moves the view as near to a point as keeps it on the map. */
  centreOn({ x, z }: Point): void {
    const { left, top, right, bottom } = this.#bounds;
    const within = (value: number, low: number, high: number): number => {
      const half = (high - low) / this.#zoom / 2;
      return Math.min(Math.max(value, low + half), high - half);
    };
    this.#centre = { x: within(x, left, right), z: within(z, top, bottom) };
  }

  /** Paints what stays, if the view or anything in `key` has changed. */
  paintBack(key: unknown[], paint: (pen: Pen) => void): void {
    const whole = JSON.stringify([key, this.#centre, this.#pixel, this.#front.height]);
    if (whole !== this.#backKey) paint(this.#clear(this.#back));
    this.#backKey = whole;
  }

  paintFront(): Pen {
    return this.#clear(this.#front);
  }

  node(): ComponentChildren {
    const zoom = (factor: number) => (): void => {
      this.#zoom = Math.min(Math.max(this.#zoom * factor, 1), MOST_ZOOM);
      // Until then, a finger on the map scrolls the panel.
      this.#front.style.touchAction = this.#zoom > 1 ? 'none' : '';
    };
    const mount = (holder: Element | null): void => {
      if (holder && this.#back.parentNode !== holder) holder.append(this.#back, this.#front);
    };
    return h(
      'div',
      { class: 'map' },
      h('div', { ref: mount }),
      h(
        'div',
        { class: 'row' },
        button('+', zoom(2), { 'aria-label': 'Zoom in' }),
        button('−', zoom(0.5), { 'aria-label': 'Zoom out' }),
      ),
    );
  }

  #clear(canvas: HTMLCanvasElement): Pen {
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const [{ x, z }, pixel] = [this.#centre, this.#pixel];
    context.resetTransform();
    context.clearRect(0, 0, WIDTH, canvas.height);
    context.setTransform(1 / pixel, 0, 0, 1 / pixel, WIDTH / 2 - x / pixel, canvas.height / 2 - z / pixel);
    context.lineJoin = 'round';
    const [across, down] = [(WIDTH / 2) * pixel, (canvas.height / 2) * pixel];
    return { context, pixel, view: { left: x - across, top: z - down, right: x + across, bottom: z + down } };
  }
}

/** Fills a path, or the context's own. */
export function fill({ context }: Pen, color: string, path?: Path2D): void {
  context.fillStyle = color;
  if (path) context.fill(path);
  else context.fill();
}

/** Strokes a path, or the context's own. `width` and `dash` are in canvas pixels. */
export function stroke({ context, pixel }: Pen, color: string, width: number, path?: Path2D, dash = 0): void {
  context.strokeStyle = color;
  context.lineWidth = width * pixel;
  context.setLineDash(dash > 0 ? [dash * pixel] : []);
  if (path) context.stroke(path);
  else context.stroke();
}

/** Makes a circle the context's path. */
export function circle({ context }: Pen, { x, z }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, z, radius, 0, 2 * Math.PI);
}
