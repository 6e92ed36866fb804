import { element, setText } from '@tickwork/demo-kit';
import { villagers } from '../sim/content/villagers';
import type { Sim } from '../sim/sim-types';
import type { Controls } from './controls';
import { VILLAGER_COLORS } from './icons';

/** Adds the box in which villagers speak, and returns what brings it up to date. A click turns the page. */
export function createDialogueBox(sim: Sim, overlay: HTMLElement, controls: Controls): () => void {
  const speaker = element('b');
  const line = element('p', { ariaLive: 'polite' });
  const next = element('span');
  const box = element(
    'section',
    {
      className: 'card dialogue',
      ariaLabel: 'Conversation',
      hidden: true,
      onclick: () => controls.send({ interact: true }),
    },
    speaker,
    line,
    element('small', {}, element('kbd', { className: 'for-keys' }, 'E'), next),
  );
  overlay.append(box);
  return () => {
    const { conversation } = sim;
    box.hidden = !conversation;
    if (!conversation) return;
    const { villager, pages, page } = conversation;
    speaker.style.background = VILLAGER_COLORS[villager];
    setText(speaker, `${villager} · ${villagers[villager].role}`);
    setText(line, pages[page]);
    setText(next, page + 1 < pages.length ? 'More' : 'Goodbye');
  };
}
