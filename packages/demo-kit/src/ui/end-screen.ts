import { element } from './dom';

/** The card that ends a game. It covers the play as a modal dialog would, but leaves the inspector in reach, to look back with. */
export class EndScreen {
  /** Further buttons, which leave it open. */
  choices: Record<string, () => void> = {};
  readonly #parent: HTMLElement;
  readonly #dialog = element('dialog', { className: 'card' });
  readonly #scrim = element('div', { className: 'scrim', hidden: true });
  #restart: (() => void) | undefined;
  #isHeld = false;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
    // A click beside the button would take the focus from it, and leave Enter with nothing to press.
    this.#dialog.onmousedown = this.#scrim.onmousedown = (event) => event.preventDefault();
    addEventListener('keydown', (event) => {
      if (event.code === 'Escape' && !event.repeat && this.confirm()) event.stopImmediatePropagation();
    });
    parent.append(this.#scrim, this.#dialog);
  }

  get open(): boolean {
    return this.#dialog.open;
  }

  /** Its button, Escape or {@link confirm} calls `restart`. */
  show(title: string, text: string, restart: () => void): void {
    if (this.#isHeld) return;
    const again = element(
      'button',
      { className: 'primary', autofocus: true, onclick: () => this.confirm() },
      'Play again',
    );
    const more = Object.entries(this.choices).map(([label, onclick]) =>
      element('button', { className: 'secondary', onclick }, label),
    );
    this.#dialog.replaceChildren(element('h2', {}, title), element('p', {}, text), again, ...more);
    this.#dialog.ariaLabel = title;
    this.#dialog.toggleAttribute('data-unasked', true);
    this.#restart = restart;
    this.#setOpen(true);
  }

  /** Hides it with no restart, and shows no other, until the returned function is called. That puts it back, unless told not to. */
  hold(): (putBack?: boolean) => void {
    const [wasOpen, wasHeld] = [this.open, this.#isHeld];
    this.#isHeld = true;
    this.#setOpen(false);
    return (putBack = true) => {
      this.#isHeld = wasHeld;
      if (wasOpen && putBack) this.#setOpen(true);
    };
  }

  /** Presses its button, and returns whether it was showing. */
  confirm(): boolean {
    if (!this.open) return false;
    this.#setOpen(false);
    this.#restart?.();
    return true;
  }

  #setOpen(open: boolean): void {
    for (const layer of this.#parent.querySelectorAll(':scope > :not(dialog, .scrim, .inspector-toggle)'))
      layer.toggleAttribute('inert', open);
    this.#scrim.hidden = !open;
    if (open) this.#dialog.show();
    else this.#dialog.close();
  }
}
