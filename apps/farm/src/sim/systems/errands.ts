import type { NpcWorld } from '@tickwork/npc-schedule';
import { ERRAND, type VillagerId } from '../content/villagers';
import { settings } from '../settings';
import { plus } from '../state';
import type { Context } from './context';
import { gain } from './inventory';

const { berries, lastHour, picksFor, givesUpAfter } = settings.errand;
const { runner, fetch, bring } = ERRAND;

/** Pip's run for berries, in two legs. How far along it is lives in the world's errands, which are saved and skipped with it. */
export class Errands {
  readonly #context: Context;
  readonly #world: Pick<NpcWorld<VillagerId>, 'addErrand' | 'cancelErrand' | 'explain' | 'events'>;

  constructor(
    context: Context,
    world: Pick<NpcWorld<VillagerId>, 'addErrand' | 'cancelErrand' | 'explain' | 'events'>,
  ) {
    this.#context = context;
    this.#world = world;
    world.events.on('arrived', ({ npc, activity }) => {
      if (npc !== runner) return;
      if (activity === fetch.do) this.#send(bring, picksFor);
      else if (activity === bring.do) this.#deliver();
    });
    const newDay = (): void => {
      context.state.errand.askedToday = false;
    };
    context.bus.on('midnight', newDay, { label: 'errands' });
  }

  /** Whether a villager would go if asked now. */
  isOffered(id: VillagerId): boolean {
    const { state, clock } = this.#context;
    return id === runner && !state.errand.askedToday && clock.now.hour < lastHour;
  }

  ask(): void {
    this.#context.state.errand.askedToday = true;
    this.#send(fetch, 0);
    this.#context.bus.emit('notice', `${runner} is off to the forest for berries.`);
  }

  emptyBasket(): void {
    const { errand } = this.#context.state;
    gain(this.#context, 'berry', errand.basket);
    errand.basket = 0;
  }

  #send(leg: { go: string; do: string }, wait: number): void {
    const { calendar, minutes } = this.#context.clock;
    const until = calendar.at(minutes + givesUpAfter);
    this.#world.addErrand(runner, { ...leg, from: calendar.at(minutes + wait), until });
  }

  #deliver(): void {
    const { state, bus } = this.#context;
    state.errand.basket = plus(state.errand.basket, berries);
    // The first leg lies under the second, and would send him back.
    const inForce = (): number | string | undefined => this.#world.explain(runner).errand;
    for (let id = inForce(); id !== undefined; id = inForce()) this.#world.cancelErrand(id);
    bus.emit('notice', `${runner} has left a basket of berries in your yard.`);
  }
}
