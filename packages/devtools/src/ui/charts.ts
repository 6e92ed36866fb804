// Tables, logs and graphs.
import { type ComponentChildren, h } from 'preact';
import { type Entry, MOST_SAMPLES, type SampleGraph, type TimedLog } from '../time/journal';
import type { TimeControl } from '../time/time-control';
import { button } from './controls';
import { fits, formatCount, formatSeconds } from './format';

const MOST_ROWS = 100;
/** Laying out the rest of a log would cost more than all else. The filter reaches them. */
const MOST_ENTRIES_SHOWN = 30;
const LINES_IN_VIEW = 6;

export function drawTable(
  headings: readonly string[],
  rows: readonly (readonly ComponentChildren[])[],
): ComponentChildren {
  const row = (tag: string, cells: readonly ComponentChildren[]): ComponentChildren =>
    h('tr', null, ...cells.map((cell) => h(tag, null, cell)));
  const rest = rows.length - MOST_ROWS;
  return h(
    'table',
    null,
    h('thead', null, row('th', headings)),
    h(
      'tbody',
      null,
      rows.slice(0, MOST_ROWS).map((cells) => row('td', cells)),
      rest > 0 && row('td', [`and ${formatCount(rest)} more`]),
    ),
  );
}

/** A share from 0 to 1, as a bar with its percentage. */
export const drawShare = (share: number): ComponentChildren =>
  h('span', { class: 'share', style: { '--share': `${share * 100}%` } }, `${Math.round(share * 100)}%`);

/** Draws what one who scrolls a log may want, unless it fills faster than anyone could. Then it draws what is in view. */
export function drawLog(log: TimedLog, filter: string, time: TimeControl): ComponentChildren {
  // What happened between steps is kept through a seek.
  const shown = log.entries
    .filter(({ tick, isInStep }) => isInStep || tick <= time.tick)
    .filter(({ title, detail }) => fits(`${title} ${detail}`, filter))
    .sort((a, b) => a.tick - b.tick);
  const fresh = log.takeNewCount();
  const inView = LINES_IN_VIEW / (shown.at(-1)?.detail ? 2 : 1);
  const isRacing = !filter && fresh > LINES_IN_VIEW;
  // When it slows down, the older rows come back a few at a time, since making them all would be a long frame.
  log.rows = isRacing ? inView : Math.min(filter ? Infinity : log.rows + inView, MOST_ENTRIES_SHOWN);
  const row = ({ id, tick, title, detail }: Entry): ComponentChildren => {
    const when = formatSeconds(tick * time.secondsPerStep);
    // The timeline does the same by keyboard, without a stop for each entry.
    const link = { class: 'when', tabIndex: -1, title: 'Go to this moment' };
    return h(
      'li',
      // Rows that are all new each time keep their elements, which spares working out their style.
      { key: isRacing ? undefined : id },
      time.timeline ? button(when, () => time.seek(tick), link) : h('span', { class: 'when' }, when),
      h('b', null, title),
      detail && h('span', { class: 'muted' }, detail),
    );
  };
  return h('ol', { class: 'log', tabIndex: 0 }, shown.slice(-log.rows).reverse().map(row));
}

export function drawGraph({ label, unit, series, samples }: SampleGraph): ComponentChildren {
  // Doubling keeps the scale still.
  const top = 2 ** Math.ceil(Math.log2(Math.max(0.5, ...samples.map(({ value }) => value))));
  const barsOf = (name: string): string =>
    samples
      .map((sample, i) =>
        sample.series === name
          ? `M${i + 0.5} 100v${-Math.ceil(Math.max((sample.value / top) * 100, 1))}`
          : '',
      )
      .join('');
  const summarise = (values: number[]): string => {
    if (values.length === 0) return 'not measured yet';
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return `mean ${mean.toFixed(2)} ${unit}, worst ${Math.max(...values).toFixed(1)} ${unit}`;
  };
  return h(
    'div',
    { class: 'graph' },
    h(
      'svg',
      { viewBox: `0 0 ${MOST_SAMPLES} 100`, preserveAspectRatio: 'none', role: 'img', 'aria-label': label },
      [...series].map(([name, { color }]) => h('path', { stroke: color, d: barsOf(name) })),
    ),
    h('span', { class: 'muted' }, `${top} ${unit}`),
    [...series].map(([name, { color, values }]) =>
      h('div', { style: { color } }, `${name}: ${summarise(values)}`),
    ),
  );
}
