import { element, type Panel, Panels, type Recordings } from '@tickwork/demo-kit';
import type { KindInfo } from '../../sim/protocol';
import { PAD_HINT } from '../controls/bindings';
import type { Link } from '../link';
import { createRoundChoices, endingOf, LINGER, type RoundChoices } from './round';
import { GOAL } from './status';

const ONLINE_HINT = 'To play with friends over a network, run "npm run online" in a clone of Tickwork.';

/** The title, pause and end screens. Each offers a new round with any ghost and difficulty. */
export class Menu {
  readonly panels: Panels;
  readonly #link: Link;
  readonly #recordings: Recordings;
  readonly #round: RoundChoices;
  readonly #restart: () => void;
  #stepsOver = 0;

  constructor(link: Link, kinds: readonly KindInfo[], overlay: HTMLElement, recordings: Recordings) {
    this.panels = new Panels(overlay);
    this.#link = link;
    this.#recordings = recordings;
    this.#round = createRoundChoices(kinds, link);
    this.#restart = () => {
      link.send(1, { type: 'restart', ...this.#round.read() });
      this.panels.close();
    };
    this.#open(
      `${GOAL} It sees your torch and hears you run. Shut doors behind you, and hide in the blue wardrobes.`,
      {
        name: 'title',
        title: 'Hollow House',
        choices: { 'Enter the house': this.#restart },
      },
    );
  }

  /** Whether a screen is showing, which stops the game. */
  get open(): boolean {
    return this.panels.current !== undefined;
  }

  /** Pauses a round, or goes back to it. */
  toggle(): void {
    const back = (): void => this.panels.close();
    if (this.open) this.panels.current?.back?.();
    else if (this.#recordings.playing)
      this.panels.open({
        name: 'pause',
        title: 'Paused',
        choices: { Resume: back, ...this.#recordings.choices },
        back,
      });
    else if (this.#link.now.phase === 'playing') {
      this.#open('Go on, or choose a ghost for a new round.', {
        name: 'pause',
        title: 'Paused',
        choices: { Resume: back, 'New round': this.#restart, ...this.#recordings.choices },
        back,
      });
    }
  }

  /** Shows the end screen a moment after the round is decided. Call it after each step. */
  step(): void {
    const { phase } = this.#link.now;
    this.#stepsOver = phase === 'playing' || this.#recordings.playing ? 0 : this.#stepsOver + 1;
    if (this.#stepsOver < LINGER) return;
    const { title, text } = endingOf(this.#link.now);
    this.#open(text, {
      name: phase,
      title,
      choices: { 'Play again': this.#restart, ...this.#recordings.choices },
      unasked: true,
      focus: 'Play again',
    });
  }

  #open(text: string, panel: Panel): void {
    const hint = panel.name === 'title' ? `${PAD_HINT} ${ONLINE_HINT}` : PAD_HINT;
    this.#round.reset();
    this.panels.open({
      ...panel,
      body: [
        element('p', {}, text),
        ...this.#round.elements,
        element('small', { className: 'pad-hint' }, hint),
      ],
    });
  }
}
