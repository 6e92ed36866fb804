import { type ComponentChildren, h, type VNode } from 'preact';
import type { SliderRange } from '../api';

type Field = HTMLInputElement & HTMLSelectElement;

/** The game's value that each field was last given. */
const shown = /* @__PURE__ */ new WeakMap<Element, string>();

/**
 * The properties of a field that follows a value of the game. It is written only when that changes, which leaves an open list or a
 * drag alone, and after the user's own change, which the game may have refused.
 */
export function following(
  value: string,
  commit: (field: Field) => void,
  onWrite?: (field: Field) => void,
): object {
  return {
    ref(field: Field | null): void {
      if (!field || shown.get(field) === value) return;
      field.value = value;
      shown.set(field, value);
      onWrite?.(field);
    },
    onChange({ target }: Event): void {
      shown.delete(target as Field);
      commit(target as Field);
    },
  };
}

export const options = (choices: readonly string[]): ComponentChildren =>
  choices.map((choice) => h('option', { value: choice }, choice));

export const button = (label: string, press: () => void, more: object = {}): VNode =>
  h('button', { type: 'button', onClick: () => press(), ...more }, label) as VNode;

const labelled = (label: string, kind: string, ...fields: ComponentChildren[]): VNode =>
  h('label', { class: `control ${kind}` }, h('span', null, label), ...fields) as VNode;

export function toggle(label: string, checked: boolean, set: (value: boolean) => void): VNode {
  const onChange = ({ target }: Event): void => set((target as Field).checked);
  return labelled(label, '', h('input', { type: 'checkbox', checked, onChange }));
}

export function select(
  label: string,
  choices: readonly string[],
  value: string,
  set: (index: number) => void,
): VNode {
  // A list whose choices have changed may have lost its value.
  const follow = following(value, ({ selectedIndex }) => set(selectedIndex)) as {
    ref(field: Field | null): void;
  };
  const ref = (field: Field | null): void => {
    if (field && field.dataset.choices !== choices.join()) {
      field.dataset.choices = choices.join();
      shown.delete(field);
    }
    follow.ref(field);
  };
  return labelled(label, '', h('select', { 'aria-label': label, ...follow, ref }, options(choices)));
}

export function slider(
  label: string,
  range: SliderRange,
  value: number,
  set: (value: number) => void,
): VNode {
  const { min, max, step = 1, unit = '' } = range;
  const showFigure = (field: Field): void => {
    (field.nextElementSibling as Element).textContent = `${field.valueAsNumber.toLocaleString('en')}${unit}`;
  };
  const input = h('input', {
    type: 'range',
    'aria-label': label,
    min,
    max,
    step,
    onInput: ({ target }: Event) => showFigure(target as Field),
    ...following(`${value}`, ({ valueAsNumber }) => set(valueAsNumber), showFigure),
  });
  return labelled(label, 'slider', input, h('span', null));
}

/** A box for text or a number, which is taken on Enter or on leaving it. */
export function entry(label: string, value: string | number, set: (value: string) => void): VNode {
  const type = typeof value === 'number' ? 'number' : 'text';
  return labelled(
    label,
    '',
    h('input', { type, step: 'any', ...following(`${value}`, (field) => set(field.value)) }),
  );
}
