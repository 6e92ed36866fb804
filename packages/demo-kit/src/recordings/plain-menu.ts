import { type Action, GAMEPAD_CONFIRM, type Input } from '../input/input';
import { element } from '../ui/dom';
import { type Panel, Panels } from '../ui/panels';
import { paragraph } from '../ui/paragraphs';

const GAMEPAD_START = 9;

/** The menu of a demo that has none of its own. A button opens it, as do Escape and Start unless the demo uses those. */
export class PlainMenu {
  readonly panels: Panels;
  readonly #choices: () => Panel['choices'];
  readonly #takesStart: boolean;

  constructor(overlay: HTMLElement, actions: Action[], choices: () => Panel['choices']) {
    this.#choices = choices;
    this.#takesStart = !actions.some(({ buttons }) => buttons.includes(GAMEPAD_START));
    overlay.append(element('button', { className: 'menu-toggle', onclick: () => this.#toggle() }, 'Menu'));
    this.panels = new Panels(overlay);
    const takesEscape = !actions.some(({ keys }) => keys.includes('Escape'));
    addEventListener('keydown', ({ code, repeat }) => {
      if (code !== 'Escape' || repeat || document.querySelector('dialog[open]')) return;
      if (takesEscape || this.panels.current) this.#toggle();
    });
  }

  /** Works the menu by the gamepad's buttons that have just gone down. */
  poll(input: Pick<Input, 'move' | 'discard'>, pressed: number[]): void {
    const takePress = (name: string): boolean =>
      pressed.includes(name === 'confirm' ? GAMEPAD_CONFIRM : GAMEPAD_START);
    const wasOpen = this.panels.drive({ move: input.move, takePress, discard: () => input.discard() });
    if (!wasOpen && this.#takesStart && takePress('menu')) this.#toggle();
  }

  #toggle(): void {
    const back = (): void => this.panels.close();
    if (this.panels.current) this.panels.current.back?.();
    else
      this.panels.open({
        name: 'menu',
        title: 'Menu',
        body: [
          paragraph('The last minutes of play are always recorded. Drop a recording to watch it.', 'soft'),
        ],
        choices: { Resume: back, ...this.#choices() },
        back,
      });
  }
}
