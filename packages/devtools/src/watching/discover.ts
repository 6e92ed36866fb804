// Finds where a game keeps its Tickwork objects. It gives paths and not objects, since a load replaces those.
import type { Kind } from '../api';
import { isKind, isObject, KINDS, kindOf, wrappedField } from './kinds';

const DEEPEST = 4;
const MOST_VISITED = 400;
/** Of a list, this many items are glanced at, and the first few of each shape are searched. */
const GLANCES = 100;
const SAMPLES = { ofShape: 2, inAll: 12 };
const DEEPEST_IN_ITEM = 2;

/** The way to a thing, or to one in each item of a list. */
export interface FieldPath {
  kind: Kind;
  path: string[];
  /** The rest of the way, from an item of the list that `path` leads to. */
  inItem?: string[];
}

type Visit = [value: Record<string, unknown>, path: string[]];

export function isList(value: unknown): value is Iterable<unknown> {
  return Array.isArray(value) || value instanceof Set || value instanceof Map || isKind(value, 'pool');
}

export const itemsOf = (list: Iterable<unknown>): Iterable<unknown> =>
  list instanceof Map ? list.values() : list;

export function valueAt(root: unknown, path: readonly string[]): unknown {
  let value = root;
  for (let i = 0; i < path.length; i++) value = (value as Record<string, unknown> | undefined)?.[path[i]];
  return value;
}

/** Scene objects, pages and buffers are large, and hold nothing of ours. */
const isOpaque = (value: Record<string, unknown>): boolean =>
  'isObject3D' in value ||
  'nodeType' in value ||
  ArrayBuffer.isView(value) ||
  value === (globalThis as unknown);

/** The objects in a value's own fields. Its getters are left alone, since calling one could change the game. */
function childrenOf([value, path]: Visit): Visit[] {
  const wrapped = wrappedField(value);
  if (wrapped) return isObject(value[wrapped]) ? [[value[wrapped], [...path, wrapped]]] : [];
  if (isOpaque(value)) return [];
  return Object.keys(value)
    .slice(0, MOST_VISITED)
    .flatMap((name): Visit[] => {
      const child: unknown = Object.getOwnPropertyDescriptor(value, name)?.value;
      return isObject(child) ? [[child, [...path, name]]] : [];
    });
}

/** What an item is, or else its own machines and senses: those nearest to it, since farther ones belong to others. */
function pathsInItem(item: Record<string, unknown>, visited: Set<object>): Omit<FieldPath, 'path'>[] {
  const kind = kindOf(item);
  if (kind) return [{ kind, inItem: [] }];
  const found: Omit<FieldPath, 'path'>[] = [];
  let level: Visit[] = [[item, []]];
  for (let depth = 0; depth < DEEPEST_IN_ITEM; depth++) {
    level = level
      .flatMap((visit) => (isList(visit[0]) || kindOf(visit[0]) ? [] : childrenOf(visit)))
      .filter(([value]) => !visited.has(value))
      .slice(0, MOST_VISITED);
    for (const own of ['machine', 'senses'] as const)
      if (!found.some((nearer) => nearer.kind === own))
        for (const [value, inItem] of level) if (isKind(value, own)) found.push({ kind: own, inItem });
  }
  return found;
}

/** A few items of each shape, from all along a list. */
function samplesOf(list: Iterable<unknown>): Record<string, unknown>[] {
  const items = [...itemsOf(list)];
  const stride = Math.max((2 * items.length) / GLANCES, 1);
  const counts = new Map<string, number>();
  const samples: Record<string, unknown>[] = [];
  for (let at = 0; at < items.length && samples.length < SAMPLES.inAll; at += at < GLANCES / 2 ? 1 : stride) {
    const item = items[Math.floor(at)];
    if (!isObject(item) || isOpaque(item) || Array.isArray(item)) continue;
    const shape = Object.keys(item).join();
    const count = counts.get(shape) ?? 0;
    counts.set(shape, count + 1);
    if (count < SAMPLES.ofShape) samples.push(item);
  }
  return samples;
}

export const keyOf = ({ kind, path, inItem }: FieldPath): string => JSON.stringify([kind, path, inItem]);

/** The paths to all that is in or under a value, by kind. */
export function discover(root: unknown): FieldPath[] {
  if (!isObject(root)) return [];
  const paths = new Map<string, FieldPath>();
  const add = (fieldPath: FieldPath): unknown => paths.set(keyOf(fieldPath), fieldPath);
  const visited = new Set<object>([root]);
  const queue: Visit[] = [[root, []]];
  const lists: [Iterable<unknown>, string[]][] = [];
  for (const visit of queue) {
    const [value, path] = visit;
    const kind = kindOf(value);
    if (kind) add({ kind, path });
    if (isList(value)) lists.push([value, path]);
    else if (!kind && path.length < DEEPEST)
      for (const child of childrenOf(visit))
        if (visited.size < MOST_VISITED && !visited.has(child[0])) {
          visited.add(child[0]);
          queue.push(child);
        }
  }
  for (const [list, path] of lists)
    for (const item of samplesOf(list))
      for (const inner of pathsInItem(item, visited)) add({ ...inner, path });
  return [...paths.values()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
