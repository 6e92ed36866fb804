import { element } from '../ui/dom';
import type { Widget } from './inspector';

/** A labelled list to pick from. It follows `read`, so the same choice can also be made by a key. */
export function createSelect<Value extends string>(
  label: string,
  values: readonly Value[],
  read: () => Value,
  write: (value: Value) => void,
): Widget {
  const select = element('select', { ariaLabel: label }, ...values.map((value) => new Option(value)));
  select.onchange = () => write(values[select.selectedIndex]);
  let shown: Value | undefined;
  return {
    element: element('label', { className: 'control' }, label, select),
    refresh() {
      // Writing on every frame would fight a player who has the list open.
      if (shown !== read()) select.value = shown = read();
    },
  };
}

/** A labelled on-off switch that follows `read`. */
export function createToggle(label: string, read: () => boolean, write: (on: boolean) => void): Widget {
  const checkbox = element('input', { type: 'checkbox' });
  checkbox.onchange = () => write(checkbox.checked);
  return {
    element: element('label', { className: 'control' }, label, checkbox),
    refresh() {
      checkbox.checked = read();
    },
  };
}
