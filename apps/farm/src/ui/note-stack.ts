import { type Demo, element } from '@tickwork/demo-kit';
import type { ItemId } from '../sim/content/items';
import { itemIcon } from './icons';

const MOST = 4;
const LEAST_MS = 4500;
const MS_PER_LETTER = 90;

/** A short stack of notes that fade. It holds one note for each topic. */
export class NoteStack {
  readonly #element = element('div', { className: 'notes', role: 'log', ariaLabel: 'Notices' });
  /** Oldest first. */
  readonly #showing = new Map<string, { note: HTMLElement; total: number }>();

  readonly #recordings: Demo['recordings'];

  constructor(parent: HTMLElement, recordings: Demo['recordings']) {
    this.#recordings = recordings;
    parent.append(this.#element);
  }

  /** Shows a note in place of any other on its topic. */
  show(text: string, topic = text): void {
    this.add(topic, 0, () => text);
  }

  /** Adds an amount to the note on a topic, which starts from nothing if it is not showing. */
  add(topic: string, amount: number, word: (total: number) => string, icon?: ItemId): void {
    if (this.#recordings.seeking) return;
    const total = (this.#showing.get(topic)?.total ?? 0) + amount;
    const text = word(total);
    this.remove(topic);
    const note = this.#element.appendChild(element('p', {}, ...(icon ? [itemIcon(icon)] : []), text));
    this.#showing.set(topic, { note, total });
    if (this.#showing.size > MOST) this.remove([...this.#showing.keys()][0]);
    const duration = Math.max(LEAST_MS, text.length * MS_PER_LETTER);
    note.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.9, 1] }, duration).onfinish = () => {
      if (note.isConnected) this.remove(topic);
    };
  }

  /** Takes down the note on a topic, if there is one. */
  remove(topic: string): void {
    this.#showing.get(topic)?.note.remove();
    this.#showing.delete(topic);
  }
}
