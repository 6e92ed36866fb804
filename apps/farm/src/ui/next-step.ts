import { ITEM_IDS, items } from '../sim/content/items';
import { ERRAND, SHOP, VILLAGER_IDS } from '../sim/content/villagers';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim-types';
import { wiltWarning } from './crop-watch';

/** What a newcomer might do next. It follows from the state alone, so it is right after any load. */
export function nextStep(sim: Sim): string {
  const { state, cast, clock, shopIsOpen } = sim;
  const { plots, bag, bin, hand, chickens, eggs, friends, money, errand } = state;
  const { hour } = clock.now;
  const crops = plots.flatMap(({ crop, wet }) => (crop && !crop.wilted ? { ...crop, wet } : []));
  const seeds = ITEM_IDS.some((id) => items[id].grows && bag[id] > 0);
  const onFarm = (step: string): string => {
    if (cast.scene === 'farm') return step;
    return cast.scene === 'home'
      ? 'Walk out of the door at the bottom of the room.'
      : 'There is work on the farm, west of town.';
  };

  const warning = wiltWarning(sim);
  if (warning) return warning;
  if (sim.fair === 'today' && cast.scene === 'town' && hour >= 6 && hour < 21)
    return 'The fair is round the well. The shop is open as usual.';
  if (hand === 'mallet')
    return cast.scene === 'farm'
      ? 'Use the mallet, or pick a spot nearby, to build a fence or take one up.'
      : 'The mallet builds fences on your farm.';
  if (hour >= 21 || hour < 5) return 'It is late. Sleep in your bed at home, which also saves.';
  if (crops.some(({ seed, grown }) => grown >= (items[seed].grows?.minutes ?? 0)))
    return onFarm('A crop is ripe. Walk up to it and harvest it.');
  if (crops.some(({ wet }) => wet === 0))
    return onFarm(
      hand === 'can'
        ? 'Use the can on each dry seedbed.'
        : 'Hold the watering can, and water what you have sown.',
    );
  if (seeds && plots.some(({ tilled, crop }) => tilled && !crop))
    return onFarm('Hold your seeds, and use them on tilled soil.');
  if (ITEM_IDS.some((id) => items[id].sells && bag[id] > 0) && cast.scene === 'farm')
    return 'Hold your produce, and put it in the bin beside the house.';
  if (seeds && plots.some(({ tilled }) => !tilled))
    return onFarm(
      hand === 'hoe'
        ? 'Use the hoe on the field, south of the house.'
        : 'Hold the hoe from your bag, and go to the field.',
    );
  if (errand.basket > 0) return onFarm(`${ERRAND.runner} has left you berries. Take them from the basket.`);
  if (eggs > 0) return onFarm('There is an egg in the nest by the coop.');
  if (plots.some(({ crop }) => crop?.wilted)) return onFarm('Clear the wilted crop with the hoe.');
  // Feed that is put out after the last meal is lost at midnight.
  if (
    hour < settings.chickens.eatUntil - 1 &&
    bag.feed > 0 &&
    chickens.some(({ boxFilled, fed }) => !boxFilled && !fed)
  )
    return onFarm('Hold the feed, and fill the trough by the coop.');
  if (shopIsOpen && money >= (items.turnipSeeds.costs ?? 0) && !seeds)
    return `Buy seeds at ${SHOP.keeper}'s counter in town, east of the farm.`;
  if (ITEM_IDS.some((id) => bin[id] > 0))
    return `The bin pays at ${settings.payAt}. Run time fast, or sleep.`;
  if (!errand.askedToday && hour < settings.errand.lastHour)
    return `Talk to ${ERRAND.runner}, who will run an errand for you.`;
  if (VILLAGER_IDS.some((id) => !friends[id].met))
    return 'While things grow, meet your neighbours. Talk with empty hands.';
  return 'Pick berries in the forest, north of town, or run time fast.';
}
