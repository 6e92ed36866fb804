import { element, type Hud, paragraph, setText } from '@tickwork/demo-kit';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim-types';
import { FAIR } from '../sim/systems/fair';
import { weatherIcon } from './icons';
import { nextStep } from './next-step';
import { dateOf, timeOf } from './words';

/** Adds the date, time, weather, money, goal, news of the fair, hint and fade, and returns what brings them up to date. */
export function createStatus(sim: Sim, hud: Hud, overlay: HTMLElement): () => void {
  const sky = element('span');
  const day = element('span');
  const progress = element('progress', { max: settings.goal, ariaLabel: 'Shipped' });
  const hint = paragraph('', 'next-step caption');
  const fair = paragraph('', 'fair');
  const fade = element('div', { className: 'fade' });
  hud.append(element('p', { className: 'today' }, sky, day), progress, fair, hint);
  overlay.querySelector('canvas')?.after(fade);
  let shownSky = '';

  return () => {
    const { state, clock, raining } = sim;
    const weather = raining ? 'Rain' : 'Clear';
    const picture = !raining && (clock.now.hour < 6 || clock.now.hour >= 20) ? 'Night' : weather;
    if (picture !== shownSky) sky.replaceChildren(weatherIcon(picture));
    shownSky = picture;
    setText(day, `${dateOf(sim)} · ${weather}`);
    hud.setStat('Time', timeOf(sim, clock.minutes));
    hud.setStat('Coins', state.money);
    hud.setStat('Shipped', state.earned);
    hud.setGoal(
      state.earned < settings.goal ? `Ship ${settings.goal} coins' worth.` : 'Goal reached. Farm on!',
    );
    progress.value = state.earned;
    fair.hidden = !sim.fair;
    setText(fair, `${FAIR} ${sim.fair}!`);
    setText(hint, nextStep(sim));
    fade.style.opacity = String(sim.fade);
  };
}
