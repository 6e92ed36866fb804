import { element, setText, svgElement } from '@tickwork/demo-kit';
import { BOUNDS, type Box, HIDING_PLACES, MACHINES, ROOMS, WALLS } from '../../sim/house';
import { PLAYER_IDS } from '../../sim/protocol';
import { MACHINE_COLOR } from '../house/machines';
import { HIDING_COLOR } from '../house/wardrobes';
import { PLAYER_COLORS } from '../players';
import type { Layer } from '../scene';

function rectangle({ x, z, width, depth }: Box, fill: string, margin: number): SVGElement {
  return svgElement('rect', {
    x: x - width / 2 - margin,
    y: z - depth / 2 - margin,
    width: width + margin * 2,
    height: depth + margin * 2,
    fill,
  });
}

/** A plan of the house, with the machines, the hiding places and the players. The ghost is never on it. */
export function showMap(overlay: HTMLElement): Layer {
  const machines = MACHINES.map((machine) => rectangle(machine, MACHINE_COLOR, 0.55));
  const dots = PLAYER_IDS.map((id) => svgElement('circle', { r: 1, fill: PLAYER_COLORS[id] }));
  const [width, depth] = [BOUNDS.width + 2, BOUNDS.depth + 2];
  const plan = svgElement(
    'svg',
    {
      viewBox: `${-width / 2} ${-depth / 2} ${width} ${depth}`,
      role: 'img',
      'aria-label': 'A plan of the house',
    },
    ...WALLS.map((wall) => rectangle(wall, '#7f88ab', 0.03)),
    ...HIDING_PLACES.map((place) => rectangle(place, HIDING_COLOR, 0.15)),
    ...machines,
    ...dots,
  );
  const caption = element('figcaption');
  overlay.append(element('figure', { className: 'card map' }, plan, caption));
  return {
    draw({ now, watched }) {
      for (const [index, mark] of machines.entries())
        mark.setAttribute('fill', now.machines[index].health > 0 ? MACHINE_COLOR : '#3c445e');
      for (const [index, dot] of dots.entries()) {
        const at = now.players.find(({ id }) => id === PLAYER_IDS[index])?.position;
        dot.style.display = at ? '' : 'none';
        if (at) dot.setAttribute('transform', `translate(${at.x.toFixed(1)} ${at.z.toFixed(1)})`);
      }
      setText(caption, ROOMS.find(({ id }) => id === watched[0]?.room)?.name ?? '');
    },
  };
}
