import { createTable, type Demo, element, type Panels, paragraph, SaveMenus } from '@tickwork/demo-kit';
import { settings } from '../sim/settings';
import { createSim } from '../sim/sim';
import type { Sim } from '../sim/state';
import { START } from '../sim/time';
import { autosave } from './autosave';
import { momentOf } from './words';

const { daysToSurvive, hoursPerDay } = settings.time;

const CONTROLS = [
  ['Move', 'WASD', 'Left stick'],
  ['Look', 'Arrows, click, or drag', 'Right stick'],
  ['Eat or drink', 'E', 'X'],
  ['Jump or rise', 'Space', 'A'],
  ['Dive', 'C or Shift', 'B'],
  ['Speed of time', 'T', 'Press the left stick'],
  ['Skip to night or dawn', 'N', 'Back'],
  ['Sculpt', 'B', 'Y'],
  ['Free the mouse; menu', 'Esc', 'Start'],
];

/** The meals, the edits and the hour, but not the minute, so that closing just after a save asks nothing. */
function progressOf({ state, terrain, clock }: Sim): string | undefined {
  // A finished game cannot be saved, so there is nothing to ask.
  if (state.phase !== 'playing') return undefined;
  return [state.meals, terrain.revision, clock.now.day, clock.now.hour].join();
}

/** The title screen, the saves and the end screen. */
export function createMenus(
  sim: Sim,
  { seed, overlay, recordings }: Pick<Demo, 'seed' | 'overlay' | 'recordings'>,
  panels: Panels,
): SaveMenus {
  let spare: Sim | undefined;
  const saved = overlay.appendChild(element('p', { className: 'saved', role: 'status' }));
  const menus = new SaveMenus(panels, {
    name: 'tickwork-underwater',
    title: 'Underwater',
    introduce: () => [
      paragraph(
        `A boat will come for you in ${daysToSurvive} days, and a day here has ${hoursPerDay} hours. Find food and water on the island, dive the reef for more, and see what comes out at night.`,
      ),
    ],
    sim,
    recordings,
    describe(data, options) {
      spare ??= createSim({ seed });
      spare.restore(data, options);
      return `${momentOf(spare.clock.minutes)} · health ${spare.state.bars.health}`;
    },
    newGame: () => createSim({ seed }).save(),
    fileName: () => `underwater-day-${sim.clock.now.day}`,
    progress: () => progressOf(sim),
    onSaved() {
      saved.textContent = 'Game saved';
      saved.animate({ opacity: [1, 1, 0] }, 2000);
    },
  });
  autosave(sim, () => void menus.save());
  return menus;
}

/** Stops the game and shows its menu. */
export function showMenu(menus: SaveMenus, panels: Panels): void {
  const { back } = menus;
  menus.showMenu('The game also saves at each dawn and after each stroke of a brush.', {
    Controls() {
      const table = createTable(['', 'Keyboard', 'Gamepad'], CONTROLS);
      panels.open({ name: 'wide', title: 'Controls', body: [table], choices: { Close: back }, back });
    },
  });
}

/** Shows how the game ended. */
export function showEnd({ state, clock }: Sim, menus: SaveMenus, panels: Panels): void {
  const { phase, bars, meals } = state;
  const won = phase === 'won';
  const hours = Math.floor((clock.minutes - START) / 60);
  const hardship = bars.water === 0 ? 'Thirst got the better of you' : 'Hunger got the better of you';
  const cause = bars.oxygen === 0 ? 'You drowned' : hardship;
  const text = `You lasted ${hours} hours, and ate or drank ${meals === 1 ? 'once' : `${meals} times`}.`;
  panels.open({
    name: 'end',
    title: won ? 'Rescued!' : cause,
    body: [paragraph(text)],
    choices: { 'Play again': () => menus.startNew(), 'Title screen': () => leave(menus) },
    unasked: true,
  });
}

function leave(menus: SaveMenus): void {
  menus.playing = false;
  menus.back();
}
