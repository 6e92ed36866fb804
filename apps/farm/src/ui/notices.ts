import { element } from '@tickwork/demo-kit';
import { type ItemId, items } from '../sim/content/items';
import { scenes } from '../sim/content/scenes';
import type { Sim } from '../sim/sim-types';
import { itemIcon } from './icons';

const MOST = 4;
const SHOWN_MS = 4500;

/** Tells the player of the game's events in a short stack of notes, and returns a function that adds one. */
export function showNotices(sim: Sim, overlay: HTMLElement): (text: string) => void {
  const stack = overlay.appendChild(
    element('div', { className: 'notes', role: 'log', ariaLabel: 'Notices' }),
  );

  function notify(text: string, item?: ItemId): void {
    if (stack.lastChild?.textContent === text) stack.lastChild.remove();
    const note = stack.appendChild(element('p', {}, ...(item ? [itemIcon(item)] : []), text));
    if (stack.childElementCount > MOST) stack.firstChild?.remove();
    note.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.9, 1] }, SHOWN_MS).onfinish = () =>
      note.remove();
  }

  const { events } = sim;
  events.on('notice', (text) => notify(text));
  events.on('gained', ({ item, count }) => notify(`+${count} ${items[item].name}`, item));
  events.on('shipped', ({ item, count }) => notify(`In the bin: ${items[item].name} × ${count}`, item));
  events.on('paid', (coins) => notify(`The bin paid ${coins} coins`));
  events.on('laid', () => notify('A hen has laid', 'egg'));
  events.on('hatched', () => notify('An egg has hatched', 'egg'));
  events.on('befriended', ({ villager, points }) =>
    notify(`${villager}: ${points < 0 ? '−' : '+'}${Math.abs(points)} friendship`),
  );
  events.on('sceneChanged', (scene) => notify(scenes[scene].name));
  return notify;
}
