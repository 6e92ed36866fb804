import type { Pen } from './map-view';

const SIZE = 3;

/** Thousands of small squares. Writing their pixels is several times as fast as a call to the canvas for each. */
export class Dots {
  #image: ImageData | undefined;
  #pixels = new Uint32Array();
  /** Copied from the canvas, whose getters are slow. */
  #frame = { width: 0, height: 0, scale: 1, x: 0, y: 0 };

  /** A `#rrggbb` colour as {@link add} takes it. */
  static pack(color: string): number {
    const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
  }

  begin({ context }: Pen): void {
    const { width, height } = context.canvas;
    if (this.#image?.height === height) this.#pixels.fill(0);
    else {
      this.#image = new ImageData(width, height);
      this.#pixels = new Uint32Array(this.#image.data.buffer);
    }
    const { a, e, f } = context.getTransform();
    this.#frame = { width, height, scale: a, x: e - 1, y: f - 1 };
  }

  add(x: number, z: number, color: number): void {
    const { width, height, scale, x: dx, y: dy } = this.#frame;
    const left = Math.floor(x * scale + dx);
    const top = Math.floor(z * scale + dy);
    if (!(left >= 0 && top >= 0 && left <= width - SIZE && top <= height - SIZE)) return;
    const pixels = this.#pixels;
    for (let at = top * width + left, row = 0; row < SIZE; row++, at += width)
      pixels[at] = pixels[at + 1] = pixels[at + 2] = color;
  }

  /** Replaces all that is on the canvas, so it comes first. */
  end({ context }: Pen): void {
    context.putImageData(this.#image as ImageData, 0, 0);
  }
}
