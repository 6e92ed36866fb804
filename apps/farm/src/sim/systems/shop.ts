import { distance } from '@tickwork/demo-kit/sim';
import type { NpcWorld } from '@tickwork/npc-schedule';
import { type ItemId, items } from '../content/items';
import { places } from '../content/places';
import { SHOP, type VillagerId } from '../content/villagers';
import type { Context } from './context';
import { gain } from './inventory';

/** Sells seeds and feed while its keeper is really at the counter, whatever the hour. */
export class Shop {
  readonly #context: Context;
  readonly #world: Pick<NpcWorld<VillagerId>, 'where'>;

  constructor(context: Context, world: Pick<NpcWorld<VillagerId>, 'where'>) {
    this.#context = context;
    this.#world = world;
  }

  get isOpen(): boolean {
    const { status, place, scene, position } = this.#world.where(SHOP.keeper);
    const counter = places[SHOP.place];
    // A talk holds the keeper, at the counter or on the way to it.
    if (status === 'held') return scene === counter.scene && distance(position, counter.position) === 0;
    return status === 'at' && place === SHOP.place;
  }

  /** Buys one. Returns why not, if it cannot. */
  buy(item: ItemId): string | undefined {
    const { state } = this.#context;
    const { name, costs } = items[item];
    if (!this.isOpen) return `${SHOP.keeper} is not at the counter.`;
    if (costs === undefined) return `${name} is not for sale.`;
    if (state.money < costs) return 'You cannot afford that.';
    state.money -= costs;
    gain(this.#context, item);
    return undefined;
  }
}
