import type { Vec3 } from './geometry';

/** A point or a vector of a 2D game. Phaser's and Pixi's points and sprites fit. */
export interface Pixel {
  /** To the right. */
  x: number;
  /** Down the screen, or up with {@link PixelSpaceOptions.yUp}. */
  y: number;
}

/** Options of {@link createPixelSpace}. */
export interface PixelSpaceOptions {
  /** With tiles of 1 m, the side of a tile in pixels. */
  pixelsPerMetre: number;
  /** The pixel at the map's top left corner. Default (0, 0). */
  origin?: Pixel;
  /** For an engine whose y grows up the screen, and whose angles run anticlockwise. Default false. */
  yUp?: boolean;
}

/** Converts between a 2D game's units and Tickwork's. `to` leads to Tickwork's, and `from` back. The functions need no `this`. */
export interface PixelSpace {
  /** The point on the ground at a pixel. */
  readonly toPoint: (pixel: Pixel) => Vec3;
  /** The pixel of a point. Given `out`, such as a sprite, it sets that one's `x` and `y` and allocates nothing. */
  readonly fromPoint: (point: Vec3, out?: Pixel) => Pixel;
  /** A velocity or an offset in metres, from one in pixels. */
  readonly toVector: (vector: Pixel) => Vec3;
  /** A velocity or an offset in pixels. It takes an `out` too. */
  readonly fromVector: (vector: Vec3, out?: Pixel) => Pixel;
  /** A length or a speed in metres, from one in pixels. */
  readonly toMetres: (pixels: number) => number;
  /** A length or a speed in pixels. */
  readonly fromMetres: (metres: number) => number;
  /** The heading for a sprite's rotation, which is in radians and is 0 to the right. It lies from −π to π. */
  readonly toHeading: (rotation: number) => number;
  /** The rotation of a sprite that is drawn facing right, for a heading. It lies from −π to π. */
  readonly fromHeading: (heading: number) => number;
}
