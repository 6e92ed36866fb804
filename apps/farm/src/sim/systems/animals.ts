import { settings } from '../settings';
import { plus } from '../state';
import type { Context } from './context';
import { gain, spend } from './inventory';

const { most, eatFrom, eatUntil, laysAfter, hatchesAfter } = settings.chickens;

/** Feeding, laying and hatching. All of it goes by the clock, and none by where a chicken's body stands. */
export class Animals {
  readonly #context: Context;

  constructor(context: Context) {
    const { state, clock, bus } = context;
    this.#context = context;
    bus.on('quarterHour', () => this.#eat(), { label: 'chickens' });
    const newDay = (): void => {
      for (const chicken of state.chickens) chicken.boxFilled = chicken.fed = false;
    };
    bus.on('midnight', newDay, { label: 'chickens' });
    clock.onAlarm('lay', () => {
      state.eggs = plus(state.eggs, 1);
      bus.emit('laid');
    });
    clock.onAlarm('hatch', () => {
      state.incubating = false;
      if (state.chickens.length < most) state.chickens.push({ boxFilled: false, fed: false });
      bus.emit('hatched');
    });
  }

  /** Fills the box of each chicken that has not eaten today, as far as the feed goes. Returns why not, or a warning if it is too late to eat. */
  fillTrough(): string | undefined {
    const hungry = this.#context.state.chickens.filter(({ boxFilled, fed }) => !boxFilled && !fed);
    if (hungry.length === 0) return 'The chickens have all they need today.';
    for (const chicken of hungry) chicken.boxFilled = spend(this.#context, 'feed');
    if (!hungry[0].boxFilled) return 'You have no feed. Otto sells it in town.';
    const { hour, minute } = this.#context.clock.now;
    // They eat on the quarter hours, so the last meal is a quarter of an hour before they roost.
    return hour * 60 + minute >= eatUntil * 60 - 15
      ? 'The chickens eat no more today, and the trough is emptied at midnight. Feed them in the morning.'
      : undefined;
  }

  /** Empties the nest into the bag. Returns why not, if it is empty. */
  collectEggs(): string | undefined {
    const { state } = this.#context;
    const { eggs } = state;
    if (eggs === 0) return 'No eggs. A chicken lays two hours after she has eaten.';
    state.eggs = 0;
    gain(this.#context, 'egg', eggs);
    return undefined;
  }

  /** Puts an egg in the incubator. Returns why not, if it cannot. */
  incubate(): string | undefined {
    const { state, clock } = this.#context;
    if (state.incubating) return 'An egg is warming already.';
    if (state.chickens.length >= most) return 'The coop is full.';
    if (!spend(this.#context, 'egg')) return 'You need an egg.';
    state.incubating = true;
    clock.setAlarm('hatch', { minutes: hatchesAfter });
    return undefined;
  }

  #eat(): void {
    const { state, clock } = this.#context;
    if (clock.now.hour < eatFrom || clock.now.hour >= eatUntil) return;
    for (const chicken of state.chickens.filter(({ boxFilled }) => boxFilled)) {
      chicken.boxFilled = false;
      chicken.fed = true;
      clock.setAlarm('lay', { minutes: laysAfter });
    }
  }
}
