import { settings } from '../sim/settings';
import type { BarName, Sim, ThingKind } from '../sim/state';
import { calendar, RESCUE } from '../sim/time';

/** The goal, as the player reads it. */
export const GOAL = `Stay alive for ${settings.time.daysToSurvive} days. The compass points to food and water.`;

/** What each bar is called. */
export const BAR_NAMES: Record<BarName, string> = {
  health: 'Health',
  oxygen: 'Oxygen',
  food: 'Food',
  water: 'Water',
};

/** What each thing is called. */
export const THING_NAMES: Record<ThingKind, string> = {
  spring: 'Spring',
  coconut: 'Coconut',
  berries: 'Berries',
  clam: 'Clam',
  seaGrapes: 'Sea grapes',
  glowcap: 'Glowcap',
  dewflower: 'Dewflower',
  moonJelly: 'Moon jelly',
};

/** Such as "Day 2, 15:00". */
export function momentOf(minutes: number): string {
  return `Day ${calendar.at(Math.floor(minutes)).day}, ${calendar.formatTime(minutes)}`;
}

/** The hours until the game is won, such as "41 h". */
export function timeLeft({ clock }: Sim): string {
  const minutes = Math.max(Math.ceil(RESCUE - clock.minutes), 0);
  return minutes >= 60 ? `${Math.ceil(minutes / 60)} h` : `${minutes} min`;
}

/** Such as "+15 food, +15 water". */
export function gainsOf(gains: { food: number; water: number }): string {
  return (['food', 'water'] as const)
    .filter((bar) => gains[bar] > 0)
    .map((bar) => `+${gains[bar]} ${bar}`)
    .join(', ');
}
