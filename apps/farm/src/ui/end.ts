import { type Demo, element, type Panels, paragraph, type SaveMenus } from '@tickwork/demo-kit';
import { VILLAGER_IDS } from '../sim/content/villagers';
import type { Sim } from '../sim/sim-types';
import { itemIcon } from './icons';
import { dateOf } from './words';

/** Returns what shows the end screen once the goal is reached. The bin also pays during a sleep or a talk, so it waits for those to end. */
export function createEnd(
  sim: Sim,
  menus: SaveMenus,
  panels: Panels,
  recordings: Demo['recordings'],
): () => void {
  // A load replaces the state, and so cancels an end screen that is waiting.
  let reachedIn: Sim['state'] | undefined;
  sim.events.on('goalReached', () => {
    if (!recordings.playing) reachedIn = sim.state;
  });
  return () => {
    if (reachedIn !== sim.state || sim.fade > 0 || sim.conversation || panels.current) return;
    reachedIn = undefined;
    showEnd(sim, menus, panels);
  };
}

function showEnd(sim: Sim, menus: SaveMenus, panels: Panels): void {
  const { earned, friends } = sim.state;
  const met = VILLAGER_IDS.filter((id) => friends[id].met).length;
  const text = `By ${dateOf(sim)} you have shipped ${earned} coins' worth, and met ${met} of your ${VILLAGER_IDS.length} neighbours.`;
  panels.open({
    name: 'end',
    title: 'The farm is thriving!',
    body: [element('div', { className: 'crest' }, itemIcon('pumpkin')), paragraph(text)],
    choices: { 'Keep farming': menus.back, 'Start again': () => menus.confirmNew() },
    back: menus.back,
    unasked: true,
  });
}
