import { element, setText } from '@tickwork/demo-kit';
import { angleBetween, distance, headingOf } from '@tickwork/demo-kit/sim';
import type { Sim } from '../sim/state';
import { nearestSource } from '../sim/things';
import { THING_NAMES } from './words';

/** The sun rises toward +X, which makes that east. */
const POINTS = { S: 0, E: Math.PI / 2, N: Math.PI, W: -Math.PI / 2 };
/** The turn from straight ahead to either end of the strip. */
const HALF_SPAN = Math.PI / 2;

/** A strip that points to the nearest food and water that can be had now. Returns the function that draws it. */
export function createCompass(sim: Sim, overlay: HTMLElement): () => void {
  const points = Object.entries(POINTS).map(([name, heading]) => ({
    heading,
    mark: element('span', {}, name),
  }));
  const needles = (['food', 'water'] as const).map((bar) => {
    const label = element('b');
    return { bar, label, mark: element('div', { className: `needle ${bar}` }, label) };
  });
  overlay.append(
    element(
      'div',
      { className: 'compass', role: 'group', ariaLabel: 'Compass' },
      ...[...points, ...needles].map(({ mark }) => mark),
    ),
  );

  /** Puts a mark on the strip, and returns how far to the right it belongs, where 1 is the end. */
  function place(mark: HTMLElement, heading: number): number {
    const side = -angleBetween(sim.state.player.heading, heading) / HALF_SPAN;
    mark.style.setProperty('--at', `${(50 + 50 * Math.min(Math.max(side, -1), 1)).toFixed(1)}%`);
    return side;
  }

  return () => {
    const { player } = sim.state;
    for (const { mark, heading } of points) mark.hidden = Math.abs(place(mark, heading)) > 0.94;
    const [food, water] = [nearestSource(sim.state, 'food'), nearestSource(sim.state, 'water')];
    // One needle serves for a thing that gives both.
    const targets = { food, water: water === food ? undefined : water };
    for (const { bar, mark, label } of needles) {
      const thing = targets[bar];
      mark.classList.toggle('both', food === water);
      mark.hidden = !thing;
      if (!thing) continue;
      const side = place(mark, headingOf({ x: thing.x - player.x, z: thing.z - player.z }));
      const depth = Math.round(player.y - thing.y);
      const below = thing.y < 0 && depth > 2 ? `, ${depth} m down` : '';
      const text = `${THING_NAMES[thing.kind]} ${Math.round(distance(player, thing))} m${below}`;
      setText(label, `${side < -1 ? '‹ ' : ''}${text}${side > 1 ? ' ›' : ''}`);
    }
  };
}
