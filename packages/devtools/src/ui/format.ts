const MOST_FIELDS = 6;
const LONGEST_STRING = 200;

/** A whole number with commas. `toLocaleString` is too slow for tables that are drawn many times a second. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** A number with at most so many decimals. */
export const round = (value: number, decimals = 1): string => String(+value.toFixed(decimals));

/** `m:ss.s` */
export function formatSeconds(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** A point as the map shows it. */
export const formatPoint = ({ x, z }: { x: number; z: number }): string => `(${round(x)}, ${round(z)})`;

/** Whether a text has what is in a search box, which is in lower case. */
export const fits = (text: string, filter: string): boolean => !filter || text.toLowerCase().includes(filter);

/** The colour that the options give a name. */
export const colorOf = (
  colors: Readonly<Record<string, string>> | undefined,
  name: string,
): string | undefined => (colors && Object.hasOwn(colors, name) ? colors[name] : undefined);

/** The start of any value, as a line of text. It calls no getter, and its time does not depend on the value's size. */
export function describe(value: unknown, depth = 2): string {
  if (typeof value === 'number') return round(value, 2);
  if (typeof value === 'string') return value.slice(0, LONGEST_STRING);
  if (typeof value === 'function') return 'ƒ';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Map || value instanceof Set) return `(${value.size} items)`;
  if (ArrayBuffer.isView(value)) return `(${value.byteLength} bytes)`;
  const fieldOf = (name: string): unknown => Object.getOwnPropertyDescriptor(value, name)?.value;
  if (Array.isArray(value)) {
    if (depth === 0) return `[${value.length} items]`;
    const items = value.slice(0, MOST_FIELDS + 1).map((item) => describe(item, depth - 1));
    return `[${items.fill('…', MOST_FIELDS).join(', ')}]`;
  }
  const id = fieldOf('id');
  // An agent or an entity inside a payload is better named than spelt out.
  if (depth < 2 && (typeof id === 'string' || typeof id === 'number')) return `#${describe(id)}`;
  if (depth === 0) return '{…}';
  const fields: string[] = [];
  for (const name in value)
    if (fields.push(`${name.slice(0, LONGEST_STRING)}: ${describe(fieldOf(name), depth - 1)}`) > MOST_FIELDS)
      break;
  return `{ ${fields.fill('…', MOST_FIELDS).join(', ')} }`;
}
