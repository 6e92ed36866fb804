import type { Vec3 } from '@tickwork/scene-routing';
import type { Calendar } from '@tickwork/time-tracker';
import type { NpcInput, PlanRow } from '../api/plans';

/** A row's fields, in the order in which the readers give them. */
export const ROW_FIELDS = [
  'at',
  'by',
  'until',
  'go',
  'do',
  'days',
  'seasons',
  'dates',
  'years',
  'when',
  'priority',
  'roam',
  'data',
] as const;

/** An NPC's metres a real second, where its definition gives none. */
export const DEFAULT_SPEED = 1.5;

/** The most game minutes to a real second. Far beyond it, times of arrival overflow. */
export const FASTEST_PACE = 1e6;

/** The `go` that leaves the world on the spot, unless a place has that name. */
export const OFFSTAGE = 'offstage';

/** The `go` of a plan's row or an errand that stands for the NPC's home, unless a place has that name. */
export const HOME = 'home';

/** The names in a `go`. A sheet writes a choice as `bench | pond`, which is one only if no place has that name. */
export function namesIn(go: PlanRow['go'], places: object): readonly string[] {
  if (typeof go !== 'string') return Array.isArray(go) ? go : [go as never];
  return Object.hasOwn(places, go) ? [go] : go.split(/ ?\| ?| or /);
}

/** An NPC's plans. Beside a schedule, a `plans` that is no list is one of the game's own fields. */
export function plansIn({ plans }: Pick<NpcInput, 'plans'>): NonNullable<NpcInput['plans']> {
  return Array.isArray(plans) ? plans : [];
}

/** The minutes from the start of a row's day to a time such as `25:30`, or undefined if it is malformed or over two days in. */
export function parseRowTime(text: unknown, { minutesPerHour, minutesPerDay }: Calendar): number | undefined {
  const [, hour, minute] = (typeof text === 'string' && /^(\d+):(\d\d+)$/.exec(text)) || [];
  const minutes = Number(hour) * minutesPerHour + Number(minute);
  return Number(minute) < minutesPerHour && minutes <= 2 * minutesPerDay ? minutes : undefined;
}

/** Whether `value` is an object of things by name. A Map is not, since it would read as empty. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !(Symbol.iterator in value);
}

/** Whether `value` has x, y and z within the range that scene-routing takes. */
export function isPoint(value: unknown): value is Vec3 {
  return (
    isRecord(value) &&
    [value.x, value.y, value.z].every((part) => typeof part === 'number' && Math.abs(part) <= 1e9)
  );
}

/** Whether `value` is a list of strings. */
export function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === 'string');
}

/** Whether `value` can be a fact's. */
export function isFactValue(value: unknown): boolean {
  return typeof value === 'boolean' || typeof value === 'string' || Number.isFinite(value);
}

/** A plain copy. Adding 0 turns -0 into 0, as a save would. */
export function copyPoint({ x, y, z }: Vec3): Vec3 {
  return { x: x + 0, y: y + 0, z: z + 0 };
}

/** Whether two points are equal. */
export function samePoint(a: Vec3, b: Vec3): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** A deep copy of a checked definition, without the game's own fields, which need not be JSON-safe. */
export function copyDefinition({ home, speed, keys, schedule, plans, ownFacts }: NpcInput): NpcInput {
  return copyData({ home, speed, keys, schedule, plans: Array.isArray(plans) ? plans : undefined, ownFacts });
}

/** A deep copy of JSON-safe data that cannot be changed, and so can be handed out again and again. */
export function frozenCopy<T>(data: T): T {
  return data === undefined ? data : JSON.parse(JSON.stringify(data), (_, value) => Object.freeze(value));
}

/** A deep copy of JSON-safe data. */
export function copyData<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}
