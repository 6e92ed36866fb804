import { svgElement, type Widget } from '@tickwork/demo-kit';
import type { Devtools } from '@tickwork/devtools';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/state';
import type { Controls } from './controls';
import { momentOf } from './words';

const { speeds, hoursPerDay, daysToSurvive } = settings.time;
const DIAL = { x: 60, y: 44, radius: 34 };

/** The sun on its circle, above or below the horizon, with its angle and rate. */
function createSunDial(sim: Sim): Widget {
  const { x, y, radius } = DIAL;
  const disc = svgElement('circle', { r: 7, fill: '#ffb81f' });
  const angle = svgElement('text', {
    x: 128,
    y: 42,
    fill: 'currentColor',
    'font-size': 24,
    'font-weight': 700,
  });
  const rate = svgElement('text', { x: 128, y: 62, fill: 'currentColor', 'font-size': 12 });
  const half = (sweep: number, fill: string): SVGElement =>
    svgElement('path', {
      d: `M${x - radius},${y}A${radius},${radius} 0 0 ${sweep} ${x + radius},${y}Z`,
      fill,
    });
  const parts = [half(1, '#7cc7ee'), half(0, '#3a4a86'), disc, angle, rate];
  const degrees = (radians: number): string => ((radians * 180) / Math.PI).toFixed(1);
  return {
    element: svgElement('svg', { class: 'sun-dial', viewBox: '0 0 280 88' }, ...parts),
    refresh() {
      const { sunAngle, sun, clock } = sim;
      const minute = Math.floor(clock.minutes);
      disc.setAttribute('cx', `${x - radius * Math.cos(sunAngle)}`);
      disc.setAttribute('cy', `${y - radius * Math.sin(sunAngle)}`);
      angle.textContent = `${degrees(sunAngle)}°`;
      rate.textContent = `${degrees(2 * (sun.angleAt(minute + 0.5) - sun.angleAt(minute)))}° a minute`;
    },
  };
}

/** Fills the inspector: the sun, the player's machine, and the clock with all that runs on it. */
export function inspect(sim: Sim, inspector: Devtools, controls: Controls): void {
  const dial = createSunDial(sim);
  inspector.addSection(
    'Sun',
    (ui) => {
      dial.refresh();
      ui.element(dial.element);
    },
    { note: 'Its angle is a function of the clock, so it is right at once after a skip.' },
  );
  inspector.watch('Player', () => sim.machine, { note: 'One small class for each way of moving.' });
  inspector.watch('Trackers and timers', () => sim.clock, {
    note: 'Every bar runs on these, so skipping costs the same as waiting.',
    // The game's own skip is below.
    readOnly: true,
  });

  const target = { day: 1, hour: 17 };
  const log = inspector.createLog();
  const note = (title: string): void => log.add(title, momentOf(sim.clock.minutes));
  sim.events.on('skipped', ({ status }) => note(`skip: ${status}`));
  sim.events.on('dawn', () => note('dawn'));
  sim.events.on('dusk', () => note('dusk'));
  inspector.addSection(
    'Clock',
    (ui) => {
      ui.select('Minutes a second', speeds.map(String), `${sim.speed}`, (speed) =>
        controls.send({ speed: Number(speed) }),
      );
      ui.slider('Day', { min: 1, max: daysToSurvive + 1 }, target.day, (day) =>
        Object.assign(target, { day }),
      );
      ui.slider('Hour', { min: 0, max: hoursPerDay - 1 }, target.hour, (hour) =>
        Object.assign(target, { hour }),
      );
      ui.buttons({ 'Skip there': () => controls.send({ skipTo: { ...target } }) });
      ui.log(log);
    },
    { note: 'A skip stops when a bar runs low. One to a time that has passed changes nothing.' },
  );
}
