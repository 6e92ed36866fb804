/** The side of a tile in pixels. */
export const TILE = 64;

/** The colours of the other demos. */
export const palette = {
  grass: '#8cc867',
  grassDark: '#7fbd5d',
  leaf: '#4fa05a',
  leafLight: '#79bf56',
  pine: '#2f7f5b',
  soil: '#a9744f',
  wood: '#7d5237',
  sand: '#ecd9a4',
  stone: '#b7bcc4',
  stoneDark: '#858c9b',
  water: '#4cb8dc',
  white: '#fbfaf5',
  ink: '#252b3d',
  red: '#e8504f',
  orange: '#f28c3b',
  yellow: '#f8dc4a',
  gold: '#ffb81f',
  green: '#2fc98a',
  blue: '#3d7ff0',
  purple: '#9467d9',
  pink: '#f59ac0',
  skin: '#f6cba4',
  shade: '#252b3d2e',
  light: '#ffffff40',
} as const;

/** The name of a colour. */
export type Colour = keyof typeof palette;

/** Draws flat shapes on a canvas of its own. */
export class Pen {
  readonly canvas = document.createElement('canvas');
  readonly context = this.canvas.getContext('2d') as CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    Object.assign(this.canvas, { width, height });
  }

  box(
    colour: Colour,
    x: number,
    y: number,
    width: number,
    height: number,
    radii: number | number[] = 0,
  ): this {
    return this.#fill(colour, () => this.context.roundRect(x, y, width, height, radii));
  }

  oval(colour: Colour, x: number, y: number, radiusX: number, radiusY = radiusX): this {
    return this.#fill(colour, () => this.context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI));
  }

  /** A polygon, from x and y in turn. */
  shape(colour: Colour, ...xy: number[]): this {
    return this.#fill(colour, () => {
      for (let i = 0; i < xy.length; i += 2) this.context.lineTo(xy[i], xy[i + 1]);
    });
  }

  /** Draws with the origin moved, and then puts everything back. */
  at(x: number, y: number, draw: (pen: Pen) => void): this {
    this.context.save();
    this.context.translate(x, y);
    draw(this);
    this.context.restore();
    return this;
  }

  #fill(colour: Colour, trace: () => void): this {
    this.context.fillStyle = palette[colour];
    this.context.beginPath();
    trace();
    this.context.fill();
    return this;
  }
}
