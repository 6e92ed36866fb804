import './panel.css';
import { createSelect, createSlider, element, setText, type Widget } from '@tickwork/demo-kit';
import type { Colouring, ReadonlyTerrain } from '../../sim/terrain';
import { type Choices, LISTS, RANGES, type Setting } from './choices';
import type { Device } from './controls';
import { createLegend } from './legend';
import { TOOL_NAMES, TOOLS, type ToolName } from './tools';

/** What the panel's buttons do. */
export type PanelActions = Record<'undo' | 'redo' | 'done', () => void>;

/** Each device's controls, and what they do. */
const HELP: Record<Device, Record<string, string>> = {
  mouse: {
    'Click or Enter': 'sculpt',
    'Right-drag': 'look',
    WASD: 'fly',
    'Space C': 'up, down',
    ', .': 'brush',
    '[ ]': 'size',
    '- =': 'strength',
    "; '": 'height, angle, wind',
    F: 'shape',
    G: 'colours',
    X: 'switch',
    Z: 'undo',
    Y: 'redo',
  },
  touch: { 'One finger': 'sculpt', Two: 'look', Stick: 'fly' },
  gamepad: {
    RT: 'sculpt',
    'A B': 'up, down',
    LT: 'next setting',
    'LB RB': 'change it',
    X: 'undo',
    R3: 'redo',
  },
};

/** The scale that each colouring brush paints with. */
const PAINTS: Partial<Record<ToolName, Colouring>> = { colourByHeight: 'height', colourBySlope: 'slope' };

function createList(choices: Choices, setting: keyof typeof LISTS, label: string): Widget {
  const names: Record<string, string> = LISTS[setting];
  const [values, labels] = [Object.keys(names), Object.values(names)];
  const pick = (name: string): void => choices.pick(setting, values[labels.indexOf(name)]);
  return createSelect(label, labels, () => names[choices[setting]], pick);
}

/** Sculpt mode's tools and settings. */
export function createPanel(
  choices: Choices,
  terrain: ReadonlyTerrain,
  actions: PanelActions,
): { element: HTMLElement; refresh(device: Device): void } {
  const tool = element(
    'select',
    { ariaLabel: 'Brush' },
    ...TOOL_NAMES.map((name) => new Option(TOOLS[name].label, name)),
  );
  tool.onchange = () => choices.choose(TOOL_NAMES[tool.selectedIndex]);
  const other = element('button', { onclick: () => choices.adjust('other', 1) });
  const slider = (setting: keyof typeof RANGES, label: string, unit: string) =>
    createSlider(
      label,
      { ...RANGES[setting], unit },
      () => choices[setting],
      (value) => {
        choices[setting] = value;
      },
      { whileDragged: true },
    );
  const sliders = [
    slider('radius', 'Size', ' m'),
    slider('strength', 'Strength', '%'),
    slider('height', 'Height', ' m'),
    slider('talus', 'Angle', '°'),
  ];
  const [radius, strength, height, talus] = sliders.map((widget) => widget.element);
  const lists = [
    createList(choices, 'wind', 'From'),
    createList(choices, 'shape', 'Shape'),
    createList(choices, 'colouring', 'Colours'),
  ];
  const [wind, shape, colouring] = lists.map((widget) => widget.element);
  const legends = { height: createLegend('height'), slope: createLegend('slope') };
  const rows: Record<Setting, Element> = {
    tool,
    other,
    radius,
    strength,
    height,
    talus,
    wind,
    shape,
    colouring,
  };
  const undo = element('button', { onclick: actions.undo }, 'Undo');
  const redo = element('button', { onclick: actions.redo }, 'Redo');
  const done = element('button', { onclick: actions.done, className: 'primary' }, 'Done');
  const hint = element('p');
  let folded = false;
  const fold = element('button', { className: 'fold', ariaLabel: 'Settings' });
  fold.onclick = () => {
    folded = !folded;
  };
  const helps = Object.entries(HELP).map(([device, controls]) => {
    const items = Object.entries(controls).map(([control, effect]) =>
      element('li', {}, element('kbd', {}, control), effect),
    );
    return { device, list: element('ul', {}, ...items) };
  });
  const panel = element(
    'section',
    { className: 'card sculpt', ariaLabel: 'Sculpt', hidden: true },
    element('div', {}, tool, other),
    element('div', {}, hint, fold),
    radius,
    strength,
    height,
    talus,
    wind,
    element('fieldset', {}, shape, colouring),
    legends.height,
    legends.slope,
    element('div', {}, undo, redo, done),
    ...helps.map(({ list }) => list),
  );

  let shown = choices.tool;
  return {
    element: panel,
    refresh(device) {
      // Writing on every frame would fight a player who has the list open.
      if (shown !== choices.tool) tool.value = shown = choices.tool;
      for (const [setting, row] of Object.entries(rows)) {
        row.toggleAttribute('hidden', !choices.settings.includes(setting as Setting));
        row.classList.toggle('selected', device === 'gamepad' && setting === choices.selected);
      }
      for (const { refresh } of [...sliders, ...lists]) refresh();
      const scale = PAINTS[shown] ?? terrain.colouring;
      for (const [name, legend] of Object.entries(legends)) legend.hidden = name !== scale;
      setText(other, TOOLS[shown].other ?? '');
      other.ariaPressed = String(choices.other);
      setText(hint, choices.hint);
      for (const help of helps) help.list.hidden = help.device !== device;
      // A gamepad cannot press the button, and needs to see what it changes.
      fold.hidden = device === 'gamepad';
      fold.ariaExpanded = String(!panel.classList.toggle('brief', folded && !fold.hidden));
      undo.disabled = !terrain.canUndo;
      redo.disabled = !terrain.canRedo;
    },
  };
}
