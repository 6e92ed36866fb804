import { element, type Hud, setText } from '@tickwork/demo-kit';
import { settings } from '../sim/settings';
import type { BarName, Sim } from '../sim/state';
import { BAR_NAMES, timeLeft } from './words';

const { max, low } = settings.bars;

function createBar(sim: Sim, name: BarName): { row: HTMLElement; draw(): void } {
  const fill = element('i');
  const figure = element('b');
  const row = element(
    'div',
    {
      className: `bar ${name}`,
      role: 'meter',
      ariaLabel: BAR_NAMES[name],
      ariaValueMin: '0',
      ariaValueMax: `${max}`,
    },
    fill,
    element('span', {}, BAR_NAMES[name]),
    figure,
  );
  return {
    row,
    draw() {
      const value = sim.state.bars[name];
      if (row.ariaValueNow === `${value}`) return;
      row.ariaValueNow = `${value}`;
      setText(figure, `${value}`);
      fill.style.width = `${(100 * value) / max}%`;
      row.classList.toggle('low', value <= low);
    },
  };
}

/** The day, the time and the four bars. Returns the function that draws them. */
export function createStatus(sim: Sim, hud: Hud, overlay: HTMLElement): () => void {
  const bars = (Object.keys(BAR_NAMES) as BarName[]).map((name) => createBar(sim, name));
  hud.append(element('div', { className: 'bars' }, ...bars.map(({ row }) => row)));
  const hurt = element('div', { className: 'hurt' });
  overlay.querySelector('canvas')?.after(hurt);
  return () => {
    const { now, calendar, minutes } = sim.clock;
    const { oxygen, food, water } = sim.state.bars;
    hud.setStat('Day', now.day);
    hud.setStat('Time', calendar.formatTime(minutes));
    hud.setStat('Rescue in', timeLeft(sim));
    for (const bar of bars) bar.draw();
    hurt.classList.toggle('on', Math.min(oxygen, food, water) === 0);
  };
}
