import { checkNumber, checkPoint, refuse, show } from '@tickwork/internal';
import type { Vec3 } from '../api/geometry';
import type { Pixel, PixelSpace, PixelSpaceOptions } from '../api/pixels';
import { checkBoolean, checkPositive, checkRecord } from '../checks';

const QUARTER_TURN = Math.PI / 2;
const TURN = 2 * Math.PI;

function checkPixel(what: string, pixel: Pixel): Pixel {
  if (pixel && Number.isFinite(pixel.x) && Number.isFinite(pixel.y)) return pixel;
  const shown = pixel ? `(${show(pixel.x)}, ${show(pixel.y)})` : show(pixel);
  throw new RangeError(`${what} must have finite x and y, but is ${shown}.`);
}

function checkOut(out: Pixel): void {
  if (typeof out !== 'object' || !out) refuse('out', 'an object to fill, or be left out', out);
}

const checkFinite = (what: string, value: number): number =>
  Number.isFinite(value) ? value : refuse(what, 'a finite number', value);

const wrap = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/**
 * Makes the conversions between a 2D game's pixels and Tickwork's metres, in which down the screen is +Z.
 *
 * @example
 * {@includeCode ../../examples/tiles-pixels.ts}
 */
export function createPixelSpace(options: PixelSpaceOptions): PixelSpace {
  const { pixelsPerMetre, origin = { x: 0, y: 0 }, yUp = false } = checkRecord('The options', options);
  const scale = checkNumber('pixelsPerMetre', checkPositive('pixelsPerMetre', pixelsPerMetre), 1e-6, 1e6);
  const { x: left, y: top } = checkPixel('origin', origin);
  const down = checkBoolean('yUp', yUp) ? -1 : 1;
  return {
    toPoint(pixel: Pixel): Vec3 {
      const { x, y } = checkPixel('The pixel', pixel);
      return { x: (x - left) / scale, y: 0, z: (down * (y - top)) / scale + 0 };
    },
    fromPoint(point: Vec3, out: Pixel = { x: 0, y: 0 }): Pixel {
      checkPoint('The point', point);
      checkOut(out);
      out.x = left + point.x * scale;
      out.y = top + down * point.z * scale;
      return out;
    },
    toVector(vector: Pixel): Vec3 {
      const { x, y } = checkPixel('The vector', vector);
      return { x: x / scale, y: 0, z: (down * y) / scale + 0 };
    },
    fromVector(vector: Vec3, out: Pixel = { x: 0, y: 0 }): Pixel {
      checkPoint('The vector', vector);
      checkOut(out);
      out.x = vector.x * scale;
      out.y = down * vector.z * scale + 0;
      return out;
    },
    toMetres: (pixels: number): number => checkFinite('The pixels', pixels) / scale,
    fromMetres: (metres: number): number => checkFinite('The metres', metres) * scale,
    toHeading: (rotation: number): number =>
      wrap(QUARTER_TURN - down * checkFinite('The rotation', rotation)),
    fromHeading: (heading: number): number =>
      wrap(down * (QUARTER_TURN - checkFinite('The heading', heading))) + 0,
  };
}
