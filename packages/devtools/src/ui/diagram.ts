// A machine's states on a ring, with the current state and the arrow last taken lit.
import { type ComponentChildren, h } from 'preact';
import type { DiagramOutline } from '../api';
import { colorOf, formatCount } from './format';

type Point = { x: number; y: number };

const WIDTH = 288;
const NODE_HEIGHT = 26;
/** More states than this do not fit on a ring, and are listed. */
const MOST_ON_RING = 12;
const LONGEST_NAME = 13;

export interface DiagramState {
  current: string;
  previous?: string;
  colors?: Readonly<Record<string, string>>;
  /** How many machines are in each state. */
  counts?: ReadonlyMap<string, number>;
}

/** The ring is cut into rows of two, so that wide names do not meet. */
function placeOnRing(index: number, count: number, height: number, nodeWidth: number): Point {
  const rows = Math.floor(count / 2);
  const down = Math.min(index, count - index) / (rows || 1);
  const isAtPole = index === 0 || 2 * index === count;
  const bulge = isAtPole
    ? 0
    : Math.max(Math.sin((Math.PI * Math.min(index, count - index) * 2) / count), 0.62);
  return {
    x: WIDTH / 2 + (2 * index < count ? 1 : -1) * bulge * (WIDTH - nodeWidth - 12) * 0.5,
    y: NODE_HEIGHT / 2 + 8 + down * (height - NODE_HEIGHT - 12),
  };
}

function arrowBetween(from: Point, to: Point, nodeWidth: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const inset = Math.min(nodeWidth / 2 / Math.abs(along.x), NODE_HEIGHT / 2 / Math.abs(along.y)) + 5;
  // Each arrow keeps to its right, so that the one coming back does not cover it.
  const at = (forward: number, right: number): string =>
    `${from.x + along.x * forward - along.y * (right + 5)},${from.y + along.y * forward + along.x * (right + 5)}`;
  const tip = length - inset;
  return `M${at(inset, 0)}L${at(tip, 0)}M${at(tip - 6, -3.5)}L${at(tip, 0)}L${at(tip - 6, 3.5)}`;
}

function arrowsOf({ states, transitions }: DiagramOutline, { current, previous }: DiagramState) {
  const arrows = transitions.flatMap(({ from, to, label }) => {
    const sources =
      from === undefined ? states.filter(({ final }) => !final).map(({ name }) => name) : [from];
    return sources.map((source) => ({ from: source, to, label, kind: from === undefined ? 'any' : '' }));
  });
  const last = arrows.filter(({ from, to }) => from === previous && to === current);
  for (const arrow of last) arrow.kind = 'lit';
  // A state's own code may change to any other, declared or not.
  if (previous !== undefined && last.length === 0)
    arrows.push({ from: previous, to: current, label: undefined, kind: 'lit' });
  return arrows.filter(({ from, to }) => from !== to);
}

export function drawDiagram(outline: DiagramOutline, state: DiagramState): ComponentChildren {
  const { current, colors, counts } = state;
  const names = outline.states.map(({ name }) => name);
  const lookOf = (name: string): object => ({
    class: name === current ? 'node lit' : 'node',
    style: { '--lit': colorOf(colors, name) },
  });
  const about = { role: 'img', 'aria-label': `State: ${current}` };
  if (names.length > MOST_ON_RING) {
    const chip = (name: string): ComponentChildren =>
      h('span', lookOf(name), name, counts?.has(name) && ` ${formatCount(counts.get(name) as number)}`);
    return h('div', { class: 'chips', ...about }, names.map(chip));
  }

  const height =
    names.length === 1 ? 42 : Math.max(Math.floor(names.length / 2) * (names.length > 5 ? 50 : 68) + 38, 116);
  const longest = Math.min(Math.max(...names.map(({ length }) => length)), LONGEST_NAME);
  const width = Math.max(longest * 6.8 + 18, 64);
  const places = new Map(names.map((name, i) => [name, placeOnRing(i, names.length, height, width)]));
  const arrows = arrowsOf(outline, state).map(({ from, to, label, kind }) => {
    const [start, end] = [places.get(from), places.get(to)];
    return (
      start &&
      end &&
      h('path', { class: `arrow ${kind}`, d: arrowBetween(start, end, width) }, h('title', null, label))
    );
  });
  const nodes = [...places].map(([name, { x, y }]) =>
    h(
      'g',
      lookOf(name),
      h('rect', {
        x: x - width / 2,
        y: y - NODE_HEIGHT / 2,
        width,
        height: NODE_HEIGHT,
        rx: NODE_HEIGHT / 2,
      }),
      h('text', { x, y }, name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name),
      counts?.has(name) &&
        h(
          'text',
          { class: 'count', x: x + width / 2, y: y - NODE_HEIGHT / 2 - 1 },
          formatCount(counts.get(name) as number),
        ),
    ),
  );
  return h('svg', { class: 'diagram', viewBox: `0 0 ${WIDTH} ${height}`, ...about }, arrows, nodes);
}
