import { element, setText } from '@tickwork/demo-kit';
import type { Sim } from '../sim/sim-types';

/** Adds the line that says what interacting would do, and returns what brings it up to date. */
export function createPrompt(sim: Sim, overlay: HTMLElement): () => void {
  const label = element('span');
  const keys = [
    element('kbd', { className: 'for-keys' }, 'E'),
    element('kbd', { className: 'for-touch' }, 'Act'),
  ];
  const prompt = overlay.appendChild(element('p', { className: 'prompt', hidden: true }, ...keys, label));
  return () => {
    const { target, conversation, shopping, fade } = sim;
    prompt.hidden = !target || conversation !== undefined || shopping || fade > 0;
    setText(label, target?.label ?? '');
  };
}
