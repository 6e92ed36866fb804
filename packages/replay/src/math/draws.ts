// Each draw checks its arguments first, so that a refused one leaves the sequence where it was.
import { checkFunction, checkNumber, mustBe, refuse, show } from '@tickwork/internal';

/** Gives multiples of 2^-53, from 0 to below 1. */
type Draw = () => number;

const TWO_TO_53 = 9007199254740992;

/** A whole number below `count`. Each has an equal share of the draws, and the few left over are drawn again. */
function below(draw: Draw, count: number): number {
  const share = Math.floor(TWO_TO_53 / count);
  for (;;) {
    const index = Math.floor((draw() * TWO_TO_53) / share);
    if (index < count) return index;
  }
}

function refuseRange(method: string, kind: string, min: unknown, max: unknown): never {
  throw new RangeError(
    `random.${method} needs two ${kind}, the lesser first, but was given ${show(min)} and ${show(max)}.`,
  );
}

function checkItems(what: string, items: unknown): void {
  if (!Array.isArray(items)) throw mustBe(what, 'an array', items);
}

export function int(draw: Draw, min: number, max: number): number {
  if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min <= max && max - min < TWO_TO_53))
    refuseRange('int', 'safe integers less than 2^53 apart', min, max);
  return min + below(draw, max - min + 1);
}

export function float(draw: Draw, min: number, max: number): number {
  if (!(Number.isFinite(min) && Number.isFinite(max) && min <= max && max - min < Infinity))
    refuseRange('float', 'numbers a finite distance apart', min, max);
  const value = min + draw() * (max - min);
  // Rounding can reach the upper end.
  return value < max ? value : min;
}

export function pick<T>(draw: Draw, items: readonly T[]): T {
  checkItems('The items of random.pick', items);
  if (items.length === 0) refuse('The number of items for random.pick', '1 or more', 0);
  return items[below(draw, items.length)];
}

export function weighted<T>(draw: Draw, items: readonly T[], weightOf: (item: T) => number): T {
  checkItems('The items of random.weighted', items);
  checkFunction('The second argument of random.weighted', weightOf);
  let total = 0;
  let last = 0;
  for (let i = 0; i < items.length; i++) {
    const weight = checkNumber('A weight', weightOf(items[i]));
    total += weight;
    if (weight > 0) last = i;
  }
  if (total === 0 || total === Infinity) refuse('The sum of the weights', 'finite and above 0', total);

  let left = draw() * total;
  for (let i = 0; i < last; i++) {
    left -= weightOf(items[i]);
    if (left < 0) return items[i];
  }
  return items[last];
}

/** The Fisher-Yates shuffle. */
export function shuffle<T>(draw: Draw, items: T[]): T[] {
  checkItems('The items of random.shuffle', items);
  for (let i = items.length - 1; i > 0; i--) {
    const other = below(draw, i + 1);
    const item = items[i];
    items[i] = items[other];
    items[other] = item;
  }
  return items;
}
