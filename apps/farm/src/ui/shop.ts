import { type Demo, element, type Panels, paragraph, setText } from '@tickwork/demo-kit';
import { ITEM_IDS, type ItemId, items } from '../sim/content/items';
import { SHOP } from '../sim/content/villagers';
import type { Sim } from '../sim/sim-types';
import type { Controls } from './controls';
import { itemIcon } from './icons';

/** Returns what keeps the shop's panel up for as long as the player is shopping. */
export function createShop(
  sim: Sim,
  panels: Panels,
  controls: Controls,
  recordings: Demo['recordings'],
): () => void {
  const purse = paragraph('', 'soft');
  const wares = ITEM_IDS.flatMap((id) => {
    const { name, costs } = items[id];
    if (costs === undefined) return [];
    const owned = element('span', { className: 'soft owned' });
    const buy = element(
      'button',
      { ariaLabel: `Buy ${name} for ${costs} coins`, onclick: () => controls.send({ buy: id }) },
      `${costs} coins`,
    );
    const text = element('div', {}, element('b', {}, name), owned, paragraph(pitch(id), 'soft'));
    return { id, costs, owned, buy, row: element('li', {}, itemIcon(id), text, buy) };
  });
  const list = element('ul', { className: 'rows' }, ...wares.map(({ row }) => row));
  const leave = (): void => controls.send({ interact: true });

  return () => {
    // The panel would cover a recording's bar, and take its keys.
    if (!sim.shopping || recordings.playing) {
      if (panels.current?.name === 'shop') panels.close();
      return;
    }
    if (!panels.current)
      panels.open({
        name: 'shop',
        title: `${SHOP.keeper}'s shop`,
        body: [purse, list],
        choices: { Leave: leave },
        focus: wares[0].buy,
        back: leave,
      });
    const { money, bag } = sim.state;
    setText(purse, `You have ${money} coins.`);
    for (const { id, costs, owned, buy } of wares) {
      setText(owned, bag[id] > 0 ? `${bag[id]} in bag` : '');
      // A truly disabled button would drop the keyboard's focus.
      buy.ariaDisabled = String(costs > money);
    }
  };
}

function pitch(id: ItemId): string {
  const { grows } = items[id];
  return grows
    ? `Ripe in ${grows.minutes / 60} watered hours. Sells for ${items[grows.crop].sells}.`
    : 'One hen for one day.';
}
