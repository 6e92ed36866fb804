import { ITEM_IDS, type ItemId, items } from '../content/items';
import { settings } from '../settings';
import { plus } from '../state';
import type { Context } from './context';
import { spend } from './inventory';

/** The shipping bin, which pays each evening. */
export class Shipping {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    context.clock.daily(settings.payAt, () => this.#pay(), { label: 'shipping' });
  }

  /** Ships all of one item or, for one that the bin does not take, all produce. Returns why not, if nothing went in. */
  ship(held: ItemId | null): string | undefined {
    const { state, bus } = this.#context;
    const produce = ITEM_IDS.filter((item) => items[item].sells && state.bag[item] > 0);
    for (const item of held && produce.includes(held) ? [held] : produce) {
      const count = state.bag[item];
      spend(this.#context, item, count);
      state.bin[item] = plus(state.bin[item], count);
      bus.emit('shipped', { item, count });
    }
    return produce.length > 0 ? undefined : `You have nothing to ship. The bin pays at ${settings.payAt}.`;
  }

  #pay(): void {
    const { state, bus } = this.#context;
    const amount = ITEM_IDS.reduce((sum, item) => sum + state.bin[item] * (items[item].sells ?? 0), 0);
    if (amount === 0) return;
    for (const item of ITEM_IDS) state.bin[item] = 0;
    const { earned } = state;
    state.money = plus(state.money, amount);
    state.earned = plus(earned, amount);
    bus.emit('paid', amount);
    if (state.earned >= settings.goal && earned < settings.goal) bus.emit('goalReached');
  }
}
