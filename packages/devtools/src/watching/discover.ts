// Finds where a game keeps its Tickwork objects. It gives paths and not objects, since a load replaces those.
import type { Kind } from '../api';
import { isKind, isObject, KINDS, kindOf, wrappedField } from './kinds';

const DEEPEST = 4;
const MOST_VISITED = 400;
/** A list's items are taken to be alike, so only its first are looked into. */
const SAMPLES = 3;
const DEEPEST_IN_ITEM = 2;

/** The way to a thing, or to one in each item of a list. */
export interface Route {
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

/** The objects in a value's own fields. Getters are left alone, since calling one could change the game. */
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
function routesInItem(item: Record<string, unknown>, visited: Set<object>): Omit<Route, 'path'>[] {
  const kind = kindOf(item);
  if (kind) return [{ kind, inItem: [] }];
  let level: Visit[] = [[item, []]];
  for (let depth = 0; depth < DEEPEST_IN_ITEM; depth++) {
    level = level
      .flatMap((visit) => (isList(visit[0]) ? [] : childrenOf(visit)))
      .filter(([value]) => !visited.has(value))
      .slice(0, MOST_VISITED);
    const found = level.flatMap(([value, inItem]) =>
      (['machine', 'senses'] as const)
        .filter((own) => isKind(value, own))
        .map((own) => ({ kind: own, inItem })),
    );
    if (found.length > 0) return found;
  }
  return [];
}

export const keyOf = ({ kind, path, inItem }: Route): string => JSON.stringify([kind, path, inItem]);

/** The routes to all that is in or under a value, by kind. */
export function discover(root: unknown): Route[] {
  if (!isObject(root)) return [];
  const routes = new Map<string, Route>();
  const add = (route: Route): unknown => routes.set(keyOf(route), route);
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
  for (const [list, path] of lists) {
    let samples = 0;
    for (const item of itemsOf(list)) {
      if (samples++ === SAMPLES) break;
      if (isObject(item)) for (const route of routesInItem(item, visited)) add({ ...route, path });
    }
  }
  return [...routes.values()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
