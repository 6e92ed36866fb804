import { element, type Panel, Panels, type Recordings, setText } from '@tickwork/demo-kit';
import { STEP } from '@tickwork/demo-kit/sim';
import type { KindInfo } from '../../sim/protocol';
import { DIFFICULTIES } from '../../sim/settings';
import { PAD_HINT } from '../controls/bindings';
import type { Link } from '../link';
import { GOAL } from './status';

/** The steps for which the end of a round is watched before the menu covers it. */
const LINGER = 110;

interface Option<Value> {
  value: Value;
  name: string;
  description: string;
}

/** A row of buttons of which one is chosen. Unlike a list, the panel's keys and gamepad can work it. */
function createChoice<Value>(
  label: string,
  options: Option<Value>[],
  first: Value,
): { element: Element; read(): Value; choose(value: Value): void } {
  let chosen = first;
  const about = element('small');
  const buttons = options.map(({ name, value }) => element('button', { onclick: () => choose(value) }, name));
  function choose(value: Value): void {
    chosen = value;
    for (const [index, option] of options.entries()) {
      buttons[index].ariaPressed = String(option.value === value);
      if (option.value === value) setText(about, option.description);
    }
  }
  choose(first);
  const row = element('div', {}, ...buttons);
  return {
    element: element('div', { className: 'choice', role: 'group', ariaLabel: label }, row, about),
    read: () => chosen,
    choose,
  };
}

/** The title, pause and end screens. Each offers a new round with any ghost and difficulty. */
export class Menu {
  readonly panels: Panels;
  readonly #link: Link;
  readonly #recordings: Recordings;
  readonly #choices: Element[];
  readonly #restart: () => void;
  readonly #showPlaying: () => void;
  #stepsOver = 0;

  constructor(
    link: Link,
    kinds: readonly KindInfo[],
    overlay: HTMLElement,
    recordings: Recordings,
    onRestart: () => void,
  ) {
    this.panels = new Panels(overlay);
    this.#link = link;
    this.#recordings = recordings;
    const kind = createChoice(
      'Ghost',
      kinds.map(({ id, name, description }) => ({ value: id, name, description })),
      link.now.ghost.kind,
    );
    const levels = Object.entries(DIFFICULTIES).map(([name, value]) => ({
      value,
      name: name[0].toUpperCase() + name.slice(1),
      description: `Hiding from a chase fails up to ${Math.round(value * 100)}% of the time.`,
    }));
    const difficulty = createChoice<number>('Difficulty', levels, link.now.difficulty);
    this.#choices = [kind.element, difficulty.element];
    this.#showPlaying = () => {
      kind.choose(link.now.ghost.kind);
      difficulty.choose(link.now.difficulty);
    };
    this.#restart = () => {
      link.send(1, { type: 'restart', kind: kind.read(), difficulty: difficulty.read() });
      this.panels.close();
      onRestart();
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
    const { phase, tick, machines } = this.#link.now;
    this.#stepsOver = phase === 'playing' || this.#recordings.playing ? 0 : this.#stepsOver + 1;
    if (this.#stepsOver < LINGER) return;
    const wrecked = machines.filter(({ health }) => health <= 0).length;
    const [title, text] =
      phase === 'won'
        ? ['The house falls silent', `Every machine is wrecked, in ${Math.round(tick * STEP)} seconds.`]
        : [
            'The house keeps you',
            `You wrecked ${wrecked} of ${machines.length} machines. A blow on a machine calls the ghost: know where you will hide.`,
          ];
    this.#open(text, {
      name: phase,
      title,
      choices: { 'Play again': this.#restart, ...this.#recordings.choices },
      unasked: true,
      focus: 'Play again',
    });
  }

  #open(text: string, panel: Panel): void {
    // A choice that was made and then left for Resume is not the one being played.
    this.#showPlaying();
    this.panels.open({
      ...panel,
      body: [element('p', {}, text), ...this.#choices, element('small', { className: 'pad-hint' }, PAD_HINT)],
    });
  }
}
