import type { MachineOutline } from '@tickwork/interface-fsm';
import { svgElement } from '../ui/dom';
import type { Widget } from './inspector';

type Point = { x: number; y: number };
/** The part of a machine that a diagram shows. */
type Shown = { readonly current: string; readonly previous: string | undefined };

const WIDTH = 280;
const NODE = { width: 68, height: 26 };

/** A definition's states on a ring, with the current state and the arrow last taken lit. */
export function createStateDiagram(
  outline: MachineOutline,
  machine: () => Shown | undefined,
  colors: Record<string, string> = {},
): Widget {
  const height = outline.states.length > 3 ? 180 : 130;
  const places = new Map(
    outline.states.map(({ name }, index) => [name, placeOnRing(index, outline.states.length, height)]),
  );
  const place = (name: string): Point => places.get(name) as Point;
  const arrows = outline.transitions.flatMap(({ from, to, label }) => {
    const sources =
      from === undefined
        ? outline.states.filter(({ name, final }) => name !== to && !final).map(({ name }) => name)
        : [from];
    return sources.map((source) => ({
      from: source,
      to,
      shape: drawArrow(place(source), place(to), label, from === undefined),
    }));
  });
  const nodes = outline.states.map(({ name }) => ({
    name,
    shape: drawNode(name, place(name), colors[name]),
  }));
  const picture = svgElement(
    'svg',
    { class: 'diagram', viewBox: `0 0 ${WIDTH} ${height}`, role: 'img' },
    ...[...arrows, ...nodes].map(({ shape }) => shape),
  );
  return {
    element: picture,
    refresh() {
      const { current, previous } = machine() ?? {};
      picture.setAttribute('aria-label', `State: ${current ?? 'none'}`);
      for (const { name, shape } of nodes) shape.classList.toggle('lit', name === current);
      for (const { from, to, shape } of arrows)
        shape.classList.toggle('lit', from === previous && to === current);
    },
  };
}

function placeOnRing(index: number, count: number, height: number): Point {
  const angle = (index / count) * Math.PI * 2;
  // With an odd count nothing sits at the bottom of the ring, so it is stretched to fill the height.
  const lowest = count % 2 && count > 1 ? Math.cos(Math.PI / count) : 1;
  const down = (1 - Math.cos(angle)) / (1 + lowest);
  return {
    x: WIDTH / 2 + Math.sin(angle) * (WIDTH - NODE.width - 4) * 0.5,
    y: NODE.height / 2 + 2 + down * (height - NODE.height - 8),
  };
}

function drawNode(name: string, { x, y }: Point, color?: string): SVGElement {
  const frame = svgElement('rect', {
    x: x - NODE.width / 2,
    y: y - NODE.height / 2,
    ...NODE,
    rx: NODE.height / 2,
  });
  return svgElement(
    'g',
    { class: 'node', style: color ? `--lit: ${color}` : '' },
    frame,
    svgElement('text', { x, y }, name),
  );
}

function drawArrow(from: Point, to: Point, label: string | undefined, fromAny: boolean): SVGElement {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const inset = Math.min(NODE.width / 2 / Math.abs(along.x), NODE.height / 2 / Math.abs(along.y)) + 5;
  // Each arrow keeps to its right, so that the one coming back does not cover it.
  const at = (forward: number, right: number): string =>
    `${from.x + along.x * forward - along.y * (right + 5)},${from.y + along.y * forward + along.x * (right + 5)}`;
  const tip = length - inset;
  const d = `M${at(inset, 0)}L${at(tip, 0)}M${at(tip - 6, -3.5)}L${at(tip, 0)}L${at(tip - 6, 3.5)}`;
  return svgElement(
    'path',
    { class: fromAny ? 'arrow any' : 'arrow', d },
    svgElement('title', {}, label ?? ''),
  );
}
