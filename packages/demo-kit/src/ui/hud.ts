import type { ScreenPoint } from '../input/pointer';
import { element, setText } from './dom';
import { EndScreen } from './end-screen';
import { makeFoldable } from './fold';
import { Notice } from './notice';

/** What the player is told before anything happens. */
export interface Briefing {
  title: string;
  goal: string;
  /** Pairs of a control and what it does, for keyboards and for touch screens. */
  controls: Record<'keyboard' | 'touch', [control: string, effect: string][]>;
}

/** The text over the game: goal, controls, figures, announcements and the end screen. */
export class Hud {
  /** For work that takes a while, and for problems that must be read. */
  readonly notice: Notice = new Notice();
  readonly end: EndScreen;
  /** While it says so, nothing is announced and nothing floats. */
  isQuiet: () => boolean = () => false;
  readonly #goal: HTMLElement;
  readonly #stats = element('dl', { className: 'stats' });
  readonly #values = new Map<string, HTMLElement>();
  readonly #toast = element('p', { className: 'toast', role: 'status' });

  readonly #card: HTMLElement;

  constructor(parent: HTMLElement, { title, goal, controls }: Briefing) {
    this.#goal = element('p', { className: 'goal' }, goal);
    // On the site a demo is at demos/<name>/; under `npm run dev` there is nothing above it.
    const heading = location.pathname.includes('/demos/')
      ? [element('a', { href: '../../' }, 'Tickwork'), element('span', {}, ` / ${title}`)]
      : [title];
    this.#card = element(
      'header',
      { className: 'card' },
      element('h1', {}, ...heading),
      this.#goal,
      this.#stats,
    );
    makeFoldable(this.#card, parent);

    const hints = Object.entries(controls).map(([device, pairs]) =>
      element(
        'ul',
        { className: `hints ${device}` },
        ...pairs.map(([control, effect]) => element('li', {}, element('kbd', {}, control), effect)),
      ),
    );
    parent.append(this.#card, ...hints, this.#toast, this.notice.element);
    this.end = new EndScreen(parent);
  }

  /** The bottom right corner of the card that holds the goal and the figures, in CSS pixels. */
  get corner(): ScreenPoint {
    const { right, bottom } = this.#card.getBoundingClientRect();
    return { x: right, y: bottom };
  }

  /** Replaces the goal. */
  setGoal(goal: string): void {
    setText(this.#goal, goal);
  }

  /** Shows a figure under the goal, adding it on first use. */
  setStat(label: string, value: string | number): void {
    let shown = this.#values.get(label);
    if (!shown) {
      shown = element('dd');
      shown.dataset.stat = label;
      this.#values.set(label, shown);
      this.#stats.append(element('div', {}, element('dt', {}, label), shown));
    }
    setText(shown, String(value));
  }

  /** Adds something of the demo's own under the figures. */
  append(...children: Element[]): void {
    this.#card.append(...children);
  }

  /** Shows a few words for a moment. */
  announce(text: string): void {
    if (this.isQuiet()) return;
    this.#toast.textContent = text;
    for (const animation of this.#toast.getAnimations()) animation.cancel();
    this.#toast.animate(
      { opacity: [0, 1, 1, 0], translate: ['0 12px', '0 0', '0 0', '0 -8px'], offset: [0, 0.1, 0.8, 1] },
      1800,
    );
  }

  /** Lets a word or a figure rise from a point of the page, such as the points for a hit. */
  float(text: string, { x, y }: ScreenPoint, color: string): void {
    if (this.isQuiet()) return;
    const label = element('span', { className: 'float', ariaHidden: 'true' }, text);
    Object.assign(label.style, { left: `${x}px`, top: `${y}px`, color });
    this.#toast.before(label);
    label.animate({ opacity: [1, 1, 0], translate: ['0 0', '0 -40px'] }, 900).onfinish = () => label.remove();
  }

  /** Shows the end screen. Its button, Escape or a gamepad's first button calls `restart`. */
  showEnd(title: string, text: string, restart: () => void): void {
    if (!this.isQuiet()) this.end.show(title, text, restart);
  }

  /** Presses the end screen's button, or dismisses a problem, and returns whether either was showing. */
  confirm(): boolean {
    const ended = this.end.confirm();
    return this.notice.dismiss() || ended;
  }
}
