import { shareInput } from './keys';
import { STYLES } from './styles';

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className });
}

/** The panel's place on the page: its shadow root, its button and its frame. */
export class Shell {
  readonly host = document.createElement('tickwork-devtools');
  readonly transport = create('div', 'transport');
  readonly #sections = create('div', 'sections');
  readonly #panel = create('div', 'panel');
  readonly #toggle = create('button', 'toggle');

  /** `onUse` runs after any control has been worked. */
  constructor(container: Element | undefined, onToggle: () => void, onUse: () => void) {
    const root = this.host.attachShadow({ mode: 'open' });
    // Unlike a style element, this needs no nonce under a strict CSP.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    root.adoptedStyleSheets = [sheet];
    this.#panel.append(this.transport, this.#sections);
    if (!container) {
      Object.assign(this.#panel, {
        className: 'panel floating',
        role: 'complementary',
        ariaLabel: 'Devtools',
      });
      this.#toggle.onclick = onToggle;
      root.append(this.#toggle);
    }
    root.append(this.#panel);
    shareInput(root);
    for (const type of ['click', 'input', 'change', 'pointerup', 'keydown'])
      root.addEventListener(type, onUse);
    this.show(false, false);
    (container ?? document.body ?? document.documentElement).append(this.host);
  }

  show(isOpen: boolean, isPaused: boolean): void {
    this.#panel.hidden = !isOpen;
    this.#toggle.ariaExpanded = String(isOpen);
    this.#toggle.textContent = isPaused && !isOpen ? 'Devtools (paused)' : 'Devtools';
  }

  /** Puts the sections in order, and moves no more than it must, since a move loses the focus. */
  arrange(sections: Element[]): void {
    const parent = this.#sections;
    sections.forEach((section, i) => {
      if (parent.children[i] !== section) parent.insertBefore(section, parent.children[i] ?? null);
    });
  }
}
