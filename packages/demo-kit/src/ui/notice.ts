import { createButtons } from './controls';
import { element, setText } from './dom';

/** A card over the game that shows either work in progress or a problem. Neither blocks the game. */
export class Notice {
  readonly element: HTMLElement = element('div', { className: 'card notice', role: 'group', hidden: true });
  readonly #task = element('b');
  readonly #bar = element('progress', { ariaLabel: 'Progress' });

  /** Shows how far some work has come, from 0 to 1. */
  showProgress(task: string, fraction: number, cancel: () => void): void {
    setText(this.#task, task);
    this.#bar.value = fraction;
    if (!this.#bar.isConnected)
      this.#show('Work in progress', this.#task, this.#bar, createButtons({ Cancel: cancel }));
  }

  /** Shows a problem until it is dismissed. `remedies` become buttons. */
  showProblem(title: string, text: string, remedies: Record<string, () => void> = {}): void {
    this.#show(
      title,
      element('div', { role: 'alert' }, element('b', {}, title), element('p', {}, text)),
      createButtons({ ...remedies, Close: () => this.hide() }),
    );
  }

  /** Hides a problem, but not progress, and returns whether there was one. */
  dismiss(): boolean {
    const isProblem = !this.element.hidden && !this.#bar.isConnected;
    if (isProblem) this.hide();
    return isProblem;
  }

  /** Hides the card. */
  hide(): void {
    this.element.replaceChildren();
    this.element.hidden = true;
  }

  #show(label: string, ...children: Element[]): void {
    this.element.ariaLabel = label;
    this.element.replaceChildren(...children);
    this.element.hidden = false;
  }
}
