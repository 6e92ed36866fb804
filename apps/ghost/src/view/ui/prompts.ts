import { element, type Stage, setText } from '@tickwork/demo-kit';
import { MACHINES } from '../../sim/house';
import type { PlayerSnapshot, Prompt, Snapshot } from '../../sim/protocol';
import type { Layer } from '../scene';

const VERBS: Record<Prompt['action'], string> = {
  open: 'Open',
  close: 'Shut',
  wreck: 'Hold to wreck',
  hide: 'Hide',
  emerge: 'Come out',
};

function wordsOf({ action, id }: Prompt, { activity }: PlayerSnapshot, { machines }: Snapshot): string {
  if (action !== 'wreck' || activity !== 'wrecking') return VERBS[action];
  const index = machines.findIndex((machine) => machine.id === id);
  return `${MACHINES[index].name} ${Math.round(machines[index].health * 100)}%`;
}

/** Says under each player at this screen what their `use` button would do. */
export function showPrompts(stage: Stage, overlay: HTMLElement): Layer {
  const bubbles = ['E', 'Enter'].map((key) => {
    const words = element('span');
    const keys = [
      element('kbd', { className: 'by-key' }, key),
      element('kbd', { className: 'by-touch' }, 'Use'),
    ];
    return {
      words,
      bubble: overlay.appendChild(element('p', { className: 'prompt', hidden: true }, ...keys, words)),
    };
  });
  return {
    draw({ now, me }) {
      const seats = me ? [me] : [1, 2];
      for (const [index, { bubble, words }] of bubbles.entries()) {
        const player = now.players.find(({ id }) => id === seats[index]);
        const prompt = now.phase === 'playing' && player?.prompt;
        bubble.hidden = !prompt;
        if (!player || !prompt) continue;
        setText(words, wordsOf(prompt, player, now));
        const { x, y } = stage.toPage({ ...player.position, y: 0 });
        bubble.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
      }
    },
  };
}
