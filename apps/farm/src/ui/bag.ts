import { element } from '@tickwork/demo-kit';
import { type ItemId, items } from '../sim/content/items';
import type { Sim } from '../sim/sim-types';
import { type Controls, carried } from './controls';
import { itemIcon } from './icons';

/** Adds the bag bar, and returns what brings it up to date. A click takes an item in hand, and another stows it. */
export function createBag(sim: Sim, overlay: HTMLElement, controls: Controls): () => void {
  const bar = overlay.appendChild(element('div', { className: 'bag', role: 'group', ariaLabel: 'Bag' }));
  let shown = '';

  function slot(id: ItemId, index: number): HTMLElement {
    const { name, tool } = items[id];
    const count = sim.state.bag[id];
    const held = sim.state.hand === id;
    return element(
      'button',
      {
        title: name,
        ariaLabel: tool ? name : `${name}, ${count}`,
        ariaPressed: String(held),
        tabIndex: -1,
        onclick: () => controls.send(held ? { stow: true } : { hold: id }),
      },
      itemIcon(id),
      element('kbd', {}, index < 10 ? String((index + 1) % 10) : ''),
      element('b', {}, tool ? '' : String(count)),
      ...(held ? [element('span', {}, name)] : []),
    );
  }

  return () => {
    const key = JSON.stringify([sim.state.bag, sim.state.hand]);
    if (key !== shown) bar.replaceChildren(...carried(sim).map(slot));
    shown = key;
  };
}
