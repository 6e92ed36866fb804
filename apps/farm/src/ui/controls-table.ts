import { createTable } from '@tickwork/demo-kit';

const ROWS = [
  ['Walk', 'WASD, arrows', 'Stick', 'Left stick'],
  ['Run', 'Shift', 'Run', 'RT'],
  ['Hold an item', '1–0, Z, X, wheel', 'Tap it', 'LB, RB'],
  ['Use it', 'Space, click a plot', 'Use', 'X'],
  ['Fence, with the mallet', 'Space, click the ground', 'Use, tap the ground', 'X'],
  ['Interact', 'E, click it', 'Act', 'A'],
  ['Stow', 'Q', 'Tap it again', 'B'],
  ['Fast time', 'Hold ]', 'Hold Wait', 'Hold LT'],
  ['Friends', 'R', 'Friends', 'Y'],
  ['Menu', 'Esc', 'Menu', 'Start'],
];

/** The controls of every device. */
export function createControlsTable(): Element {
  const table = createTable(['To', 'Keyboard', 'Touch', 'Gamepad'], ROWS);
  return table;
}
