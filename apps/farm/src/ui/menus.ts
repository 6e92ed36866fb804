import { type Demo, element, type Panels, paragraph, SaveMenus } from '@tickwork/demo-kit';
import type { LoadOptions } from '@tickwork/save-game';
import { nameDamage } from '../sim/damage';
import { settings } from '../sim/settings';
import { createSim } from '../sim/sim';
import type { Sim } from '../sim/sim-types';
import { createControlsTable } from './controls-table';
import { itemIcon } from './icons';
import { currentSheet } from './sheet';
import { dateOf, timeOf } from './words';

/** Makes the function that gives a save's day and money. It tries the save on a spare sim, and throws if it cannot be played. */
function createDescriber(seed: number): (data: unknown, options?: LoadOptions) => string {
  let spare: { sim: Sim; sheet: string } | undefined;
  return (data, options) => {
    const sheet = currentSheet();
    if (spare?.sheet !== sheet) spare = { sim: createSim({ seed, sheet }), sheet };
    const { sim } = spare;
    sim.restore(data, options);
    return `${dateOf(sim)}, ${timeOf(sim, sim.clock.minutes)} · ${sim.state.money} coins`;
  };
}

/** What the player has done, without what changes by the minute, so that closing just after a save asks nothing. */
function progressOf({ state, clock }: Sim): string {
  const plots = state.plots.map(({ tilled, wet, crop }) => [tilled, wet > 0, crop?.seed]);
  return JSON.stringify({ ...state, plots, hand: null, day: clock.now.day });
}

/** The title screen and the saves, with a save after each sleep. */
export function createMenus(
  sim: Sim,
  { seed, recordings }: Pick<Demo, 'seed' | 'recordings'>,
  panels: Panels,
  notify: (text: string) => void,
): SaveMenus {
  const menus = new SaveMenus(panels, {
    name: 'tickwork-farm',
    title: 'Willowmere Farm',
    introduce: () => [
      element(
        'div',
        { className: 'crest' },
        ...(['turnip', 'carrot', 'pumpkin', 'egg', 'berry'] as const).map(itemIcon),
      ),
      paragraph(
        `Grow crops, keep hens and ship ${settings.goal} coins' worth, among neighbours who keep their own hours whether you watch or not.`,
      ),
    ],
    sim,
    describe: createDescriber(seed),
    nameDamage,
    recordings,
    newGame: () => createSim({ seed, sheet: currentSheet() }).save(),
    fileName() {
      const { year, season, day } = sim.clock.now;
      return `willowmere-year-${year}-${season}-${day}`;
    },
    progress: () => progressOf(sim),
    onSaved: () => notify('Game saved'),
  });
  sim.events.on('slept', () => void menus.save());
  return menus;
}

/** Stops the game and shows its menu. */
export function showMenu(menus: SaveMenus, panels: Panels): void {
  const { back } = menus;
  menus.showMenu('The game also saves whenever you sleep.', {
    Controls: () =>
      panels.open({
        name: 'wide',
        title: 'Controls',
        body: [createControlsTable()],
        choices: { Close: back },
        back,
      }),
  });
}
