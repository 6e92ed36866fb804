import type { Game } from './game';

const GOALS = {
  stealing: 'Steal the gem from the yard.',
  carrying: 'Sell the gem to Mara at her counter.',
  sold: 'Sold! Press R to play again.',
  caught: 'Caught! Press R to try again.',
};

/** Sets the text of one of the page's paragraphs. */
export function say(id: 'status' | 'notice', text: string): void {
  const paragraph = document.getElementById(id);
  if (paragraph && paragraph.textContent !== text) paragraph.textContent = text;
}

/** The time, the shop, the guard and the goal, in a line. */
export function statusOf({ shop, machine, stage }: Game): string {
  const time = shop.clock.calendar.formatTime(shop.clock.minutes);
  return `${time} · Shop ${shop.isOpen() ? 'open' : 'shut'} · Guard: ${machine.current} · ${GOALS[stage]}`;
}
