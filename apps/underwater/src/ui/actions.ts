import type { Action, DemoOptions } from '@tickwork/demo-kit';

const lookActions = {
  lookLeft: { keys: ['ArrowLeft'], buttons: [] },
  lookRight: { keys: ['ArrowRight'], buttons: [] },
  lookUp: { keys: ['ArrowUp'], buttons: [] },
  lookDown: { keys: ['ArrowDown'], buttons: [] },
} satisfies Record<string, Action>;
type LookAction = keyof typeof lookActions;

/** The keys that look around instead of moving, so that the game can be played without a mouse. */
export const LOOK_KEYS: string[] = Object.values(lookActions).flatMap(({ keys }) => keys);

/** Something that the player does with a button. */
export type ActionName =
  LookAction | 'use' | 'up' | 'down' | 'speed' | 'skip' | 'sculpt' | 'menu' | 'confirm';

/** The keys and buttons of each action. */
export const actions: Record<ActionName, Action> = {
  ...lookActions,
  use: { keys: ['KeyE'], buttons: [2], label: 'Take' },
  down: { keys: ['KeyC', 'ShiftLeft'], buttons: [1], label: 'Dive' },
  up: { keys: ['Space'], buttons: [0], label: 'Up' },
  speed: { keys: ['KeyT'], buttons: [10] },
  skip: { keys: ['KeyN'], buttons: [8] },
  sculpt: { keys: ['KeyB'], buttons: [3] },
  menu: { keys: ['Escape'], buttons: [9] },
  // A keyboard presses a menu's buttons by itself.
  confirm: { keys: [], buttons: [0] },
};

/** The controls, as they are shown along the bottom. */
export const hints: DemoOptions<ActionName>['controls'] = {
  keyboard: [
    ['WASD', 'move'],
    ['Arrows', 'look'],
    ['E', 'eat or drink'],
    ['C', 'dive'],
    ['Space', 'jump or rise'],
  ],
  touch: [
    ['Stick', 'move'],
    ['Drag', 'look'],
  ],
};
