import { checksumOf, type Path, showPath } from '@tickwork/internal';
import type { Verdict } from './api';
import { checkJson } from './checks';

/** A verdict that two runs differ. */
export type Divergence = Extract<Verdict, { status: 'diverged' }>;

type Difference = { path: Path; expected: unknown; got: unknown };

const fieldOf = (data: object, key: string | number): unknown =>
  Object.hasOwn(data, key) ? (data as Record<string, unknown>)[key] : undefined;

/** A checksum differs whenever anything does, so it is looked at last. */
function keysOf(expected: object, got: object): Iterable<string | number> {
  if (Array.isArray(expected) && Array.isArray(got))
    return (got.length > expected.length ? got : expected).keys();
  const keys = new Set([...Object.keys(expected), ...Object.keys(got)]);
  if (keys.delete('checksum')) keys.add('checksum');
  return keys;
}

function findDifference(expected: unknown, got: unknown): Difference | undefined {
  if (expected === got) return undefined;
  const areObjects =
    typeof expected === 'object' && typeof got === 'object' && expected !== null && got !== null;
  if (!areObjects || Array.isArray(expected) !== Array.isArray(got)) return { path: [], expected, got };
  for (const key of keysOf(expected, got)) {
    const inner = findDifference(fieldOf(expected, key), fieldOf(got, key));
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  return undefined;
}

/** Where two saves differ, if they do. They are JSON text, and the order of their fields does not count. */
export function compare(tick: number, expected: string, got: string): Divergence | undefined {
  const difference = expected === got ? undefined : findDifference(JSON.parse(expected), JSON.parse(got));
  return difference && { status: 'diverged', tick, ...difference, path: showPath(difference.path) };
}

/**
 * Sixteen hex digits for a sim's save, the same in every engine and release. Peers can compare these to notice that they have parted.
 *
 * @throws If the save is not JSON-safe, naming the path.
 */
export function hashState(saved: unknown): string {
  checkJson('The state', saved);
  return checksumOf(saved);
}
