// The parts of a menu that are about a round: how the last one ended, and the choices for the next.
import { element, setText } from '@tickwork/demo-kit';
import { STEP } from '@tickwork/demo-kit/sim';
import type { KindInfo, Snapshot } from '../../sim/protocol';
import { DIFFICULTIES } from '../../sim/settings';
import type { Source } from '../frame';

/** The steps for which the end of a round is watched before the menu covers it. */
export const LINGER = 110;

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

/** The choice of a ghost and a difficulty. */
export interface RoundChoices {
  elements: Element[];
  read(): { kind: string; difficulty: number };
  /** Lights what is being played, in place of a choice that was made and then left. */
  reset(): void;
}

/** Creates the {@link RoundChoices}. */
export function createRoundChoices(kinds: readonly KindInfo[], link: Source): RoundChoices {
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
  return {
    elements: [kind.element, difficulty.element],
    read: () => ({ kind: kind.read(), difficulty: difficulty.read() }),
    reset() {
      kind.choose(link.now.ghost.kind);
      difficulty.choose(link.now.difficulty);
    },
  };
}

/** The words for a round that is over. */
export function endingOf({ phase, tick, machines }: Snapshot): { title: string; text: string } {
  const wrecked = machines.filter(({ health }) => health <= 0).length;
  const [title, text] =
    phase === 'won'
      ? ['The house falls silent', `Every machine is wrecked, in ${Math.round(tick * STEP)} seconds.`]
      : [
          'The house keeps you',
          `You wrecked ${wrecked} of ${machines.length} machines. A blow on a machine calls the ghost: know where you will hide.`,
        ];
  return { title, text };
}
