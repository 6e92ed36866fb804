import { items } from '../sim/content/items';
import { scenes } from '../sim/content/scenes';
import type { Sim } from '../sim/sim-types';
import { FAIR } from '../sim/systems/fair';
import { watchCrops } from './crop-watch';
import type { NoteStack } from './note-stack';

/** Tells the player of the game's events, adding up those that repeat. Returns what keeps watch over the field. */
export function showNotices(sim: Sim, notes: NoteStack): () => void {
  const { events } = sim;
  events.on('notice', (text) => notes.add(text, 1, (times) => (times > 1 ? `${text} (×${times})` : text)));
  events.on('gained', ({ item, count }) =>
    notes.add(`gained ${item}`, count, (total) => `+${total} ${items[item].name}`, item),
  );
  events.on('shipped', ({ item, count }) =>
    notes.add(`shipped ${item}`, count, (total) => `In the bin: ${items[item].name} × ${total}`, item),
  );
  events.on('paid', (coins) => notes.add('paid', coins, (total) => `The bin paid ${total} coins`));
  events.on('laid', () =>
    notes.add('laid', 1, (eggs) => (eggs > 1 ? `The hens have laid ${eggs} eggs` : 'A hen has laid'), 'egg'),
  );
  events.on('hatched', () =>
    notes.add('hatched', 1, (eggs) => (eggs > 1 ? `${eggs} eggs have hatched` : 'An egg has hatched'), 'egg'),
  );
  events.on('befriended', ({ villager, points }) => {
    // Gains and losses are kept apart, or a talk would hide a bad gift.
    const topic = `${villager}: ${points < 0 ? '−' : '+'}`;
    notes.add(topic, Math.abs(points), (total) => `${topic}${total} friendship`);
  });
  events.on('sceneChanged', (scene) => notes.show(scenes[scene].name, 'scene'));
  events.on('slept', () => {
    if (sim.fair === 'today') notes.show(`It is the day of the ${FAIR}! Come to the town square.`);
    for (const id of sim.world.npcs)
      if (sim.world.explain(id).plan === 'Visiting you')
        notes.show(`Your friend ${id} is coming to see you.`);
  });

  return watchCrops(sim, {
    warn: (text) => notes.show(text, 'wilting'),
    allClear: () => notes.remove('wilting'),
    wilted: (count) =>
      notes.add('wilted', count, (total) => (total > 1 ? `${total} crops have wilted` : 'A crop has wilted')),
  });
}
