import { FORAGE } from '../content/scenes';
import type { Context } from './context';
import { gain } from './inventory';

/** The forest's wild plants, which grow back at midnight. */
export class Foraging {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    context.bus.on('midnight', () => context.state.forage.fill(true), { label: 'forest' });
  }

  pick(index: number): void {
    const { forage } = this.#context.state;
    if (!forage[index]) return;
    forage[index] = false;
    gain(this.#context, FORAGE[index].item);
  }
}
