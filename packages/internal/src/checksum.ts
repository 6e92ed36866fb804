// Files that were sealed with this must load for good, so none of its results may ever change. It guards against accidents, and not
// against cheats. Each of its two lanes mixes as MurmurHash3's finaliser does (Appleby).

const NUMBER = 1;
const TEXT = 2;
const LIST = 3;
const RECORD = 4;
const NULL = 5;
const FALSE = 6;
const TRUE = 7;

/** Sixteen hex digits for plain data. Like a trip through JSON or a database, it ignores the order of fields and those without a value. */
export function checksumOf(data: unknown): string {
  const bits = new DataView(new ArrayBuffer(8));
  const lanes = new Int32Array(2);

  function add(word: number): void {
    const first = Math.imul(lanes[0] ^ word, 0x85ebca6b);
    const second = Math.imul(lanes[1] + first, 0xc2b2ae35);
    lanes[0] = (first ^ (first >>> 13)) + 1;
    lanes[1] = second ^ (second >>> 16);
  }

  function addFields(record: Record<string, unknown>): void {
    const outerFirst = lanes[0];
    const outerSecond = lanes[1];
    let first = 0;
    let second = 0;
    for (const key of Object.keys(record)) {
      if (record[key] === undefined) continue;
      lanes[0] = lanes[1] = 0;
      visit(key);
      visit(record[key]);
      add(RECORD);
      first = (first + lanes[0]) | 0;
      second = (second + lanes[1]) | 0;
    }
    lanes[0] = outerFirst;
    lanes[1] = outerSecond;
    add(first);
    add(second);
    add(RECORD);
  }

  function visit(value: unknown): void {
    if (typeof value === 'number') {
      bits.setFloat64(0, value + 0);
      add(bits.getInt32(0));
      add(bits.getInt32(4));
      add(NUMBER);
    } else if (typeof value === 'string') {
      for (let i = 0; i < value.length; i++) add(value.charCodeAt(i));
      add(value.length);
      add(TEXT);
    } else if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) visit(value[i]);
      add(value.length);
      add(LIST);
    } else if (typeof value === 'object' && value) addFields(value as Record<string, unknown>);
    else add(value === null ? NULL : value ? TRUE : FALSE);
  }

  visit(data);
  return Array.from(lanes, (lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
