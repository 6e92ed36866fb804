import type { Action, DemoOptions } from '@tickwork/demo-kit';

/** The buttons of a gamepad, for either player. */
export const PAD = { use: [0], run: [1, 7], torch: [2], mute: [3], join: [8], menu: [9] };

/** The buttons of a player who has the screen to themselves. */
export const ownActions = {
  use: { keys: ['KeyE', 'Space'], buttons: PAD.use, label: 'Use' },
  run: { keys: ['ShiftLeft'], buttons: PAD.run, label: 'Run' },
  torch: { keys: ['KeyF'], buttons: PAD.torch, label: 'Torch' },
  mute: { keys: ['KeyM'], buttons: PAD.mute },
  menu: { keys: ['Escape'], buttons: PAD.menu },
  confirm: { keys: [], buttons: PAD.use },
} satisfies Record<string, Action>;

/** The buttons of a shared screen. Those that end in 2 are the second player's. */
export const actions = {
  ...ownActions,
  join2: { keys: ['Digit2', 'Numpad2'], buttons: PAD.join },
  up2: { keys: ['ArrowUp'], buttons: [] },
  down2: { keys: ['ArrowDown'], buttons: [] },
  left2: { keys: ['ArrowLeft'], buttons: [] },
  right2: { keys: ['ArrowRight'], buttons: [] },
  use2: { keys: ['Enter', 'NumpadEnter'], buttons: [] },
  run2: { keys: ['ShiftRight'], buttons: [] },
  torch2: { keys: ['Period'], buttons: [] },
} satisfies Record<string, Action>;

/** The name of a button. */
export type ActionName = keyof typeof actions;

/** One player's controls, as the screen shows them. */
export const ownHints = {
  keyboard: [
    ['WASD', 'move'],
    ['Shift', 'run'],
    ['E / Click', 'use'],
    ['F', 'torch'],
    ['Mouse', 'aim'],
    ['M', 'mute'],
  ],
  touch: [
    ['Stick', 'move'],
    ['Use', 'open, hide, hold to wreck'],
  ],
} satisfies DemoOptions<ActionName>['controls'];

/** The same, where a second player can join. */
export const hints: DemoOptions<ActionName>['controls'] = {
  ...ownHints,
  keyboard: [...ownHints.keyboard, ['2', 'second player']],
};

/** The second player's controls, shown while they play. */
export const SECOND_HINT =
  'arrows move, right Shift runs, Enter uses, the . key works the torch, and 2 leaves.';

/** A gamepad's controls, shown in the menu. */
export const PAD_HINT =
  'Gamepad: sticks move and aim, A uses, B runs, X is the torch, Y mutes. Start on a second pad joins.';
