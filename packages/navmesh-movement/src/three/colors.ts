import { Color, type ColorRepresentation } from 'three';
import { checkRecord, refuse, show } from '../checks';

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

/** The colour for each name of `defaults`, from the option called `option` where that gives one. */
export function readColors<Name extends string>(
  option: string,
  defaults: Record<Name, ColorRepresentation>,
  given: Partial<Record<Name, ColorRepresentation>> = {},
): Record<Name, Color> {
  const names = Object.keys(defaults) as Name[];
  const chosen = new Map(Object.entries<ColorRepresentation | undefined>(checkRecord(option, given)));
  for (const name of chosen.keys())
    if (!Object.hasOwn(defaults, name)) refuse(`A key of ${option}`, `one of (${names.join(', ')})`, name);
  return Object.fromEntries(
    names.map((name) => [name, readColor(`${show(name)} of ${option}`, chosen.get(name) ?? defaults[name])]),
  ) as Record<Name, Color>;
}
