import { Color, type ColorRepresentation } from 'three';
import { refuse } from '../checks';

function isReadable(value: unknown): boolean {
  if (typeof value === 'number') return Number.isInteger(value) && value >= 0 && value <= 0xffffff;
  if (typeof value !== 'string') return (value as Color | undefined)?.isColor === true;
  return (
    /^#([\da-f]{3}){1,2}$|^(rgb|hsl)a?\(.*\)$/is.test(value) ||
    Object.hasOwn(Color.NAMES, value.toLowerCase())
  );
}

/** Checks and copies a colour. Given one that it cannot read, three would at most warn, and draw in white. */
export function readColor(what: string, value: ColorRepresentation): Color {
  const color = new Color(Number.NaN, 0, 0);
  if (isReadable(value)) color.set(value);
  return Number.isNaN(color.r) ? refuse(what, 'a Color, a hex number or a CSS colour', value) : color;
}
