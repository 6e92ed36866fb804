import './controls.css';
import { element, setText } from './dom';

/** A control that follows a value of the game. */
export interface Widget {
  element: Element;
  /** Brings it up to date. */
  refresh(): void;
}

/** A labelled list to pick from. It follows `read`, so the same choice can also be made by a key. */
export function createSelect<Value extends string>(
  label: string,
  values: readonly Value[],
  read: () => Value,
  write: (value: Value) => void,
): Widget {
  const select = element('select', { ariaLabel: label }, ...values.map((value) => new Option(value)));
  let shown: Value | undefined;
  select.onchange = () => {
    // The game may refuse the choice, and the list must then show the old value again.
    shown = undefined;
    write(values[select.selectedIndex]);
  };
  return {
    element: element('label', { className: 'control' }, label, select),
    refresh() {
      // Writing on every frame would fight a player who has the list open.
      if (shown !== read()) select.value = shown = read();
    },
  };
}

/** The ends and the step of a slider, and how its value reads. */
export interface SliderRange {
  min: number;
  max: number;
  step: number;
  /** Follows the number, with any space that it needs. */
  unit?: string;
}

/**
 * A labelled slider that follows `read`. It shows its value during a drag, and writes when it is let go or, with
 * `whileDragged`, at every move.
 */
export function createSlider(
  label: string,
  { min, max, step, unit = '' }: SliderRange,
  read: () => number,
  write: (value: number) => void,
  { whileDragged = false } = {},
): Widget {
  const slider = element('input', {
    type: 'range',
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    ariaLabel: label,
  });
  const figure = element('span');
  const show = (): void => setText(figure, `${slider.valueAsNumber.toLocaleString('en')}${unit}`);
  let shown: number | undefined;
  slider.oninput = show;
  slider.addEventListener(whileDragged ? 'input' : 'change', () => {
    shown = undefined;
    write(slider.valueAsNumber);
  });
  return {
    element: element('label', { className: 'control slider' }, label, slider, figure),
    refresh() {
      if (shown === read()) return;
      slider.valueAsNumber = shown = read();
      show();
    },
  };
}

/** A row of buttons, from their labels to what they do. */
export function createButtons(buttons: Record<string, () => void>): HTMLElement {
  const row = Object.entries(buttons).map(([label, press]) =>
    element('button', { onclick: () => press() }, label),
  );
  return element('div', { className: 'buttons' }, ...row);
}
