import { element, setText } from '@tickwork/demo-kit';
import { villagers } from '../sim/content/villagers';
import type { Sim } from '../sim/sim-types';
import { isAsking } from '../sim/systems/dialogue';
import type { Controls } from './controls';
import { VILLAGER_COLORS } from './icons';

/** Adds the box in which villagers speak, and returns what brings it up to date. A click turns the page. */
export function createDialogueBox(sim: Sim, overlay: HTMLElement, controls: Controls): () => void {
  const speaker = element('b');
  const line = element('p', { ariaLive: 'polite' });
  const next = element('span');
  const accept = (click: Event): void => {
    click.stopPropagation();
    controls.send({ use: true });
  };
  const yes = element(
    'button',
    { ariaLabel: 'Yes, please', onclick: accept },
    element('kbd', { className: 'for-keys' }, 'Space'),
    'Yes, please',
  );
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
    element('small', {}, yes, element('kbd', { className: 'for-keys' }, 'E'), next),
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
    yes.hidden = !isAsking(conversation);
    setText(next, page + 1 < pages.length ? 'More' : yes.hidden ? 'Goodbye' : 'Not now');
  };
}
