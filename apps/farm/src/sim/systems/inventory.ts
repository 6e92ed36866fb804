import type { ItemId } from '../content/items';
import { plus } from '../state';
import type { Context } from './context';

/** Puts things in the bag. */
export function gain({ state, bus }: Context, item: ItemId, count = 1): void {
  state.bag[item] = plus(state.bag[item], count);
  bus.emit('gained', { item, count });
}

/** Takes things out of the bag, and returns false if it has too few. */
export function spend({ state }: Context, item: ItemId, count = 1): boolean {
  if (state.bag[item] < count) return false;
  state.bag[item] -= count;
  if (state.hand === item && state.bag[item] === 0) state.hand = null;
  return true;
}

/** Takes an item of the bag in hand, or with null empties the hand. */
export function hold({ state }: Context, item: ItemId | null): void {
  if (item === null || state.bag[item] > 0) state.hand = item;
}
