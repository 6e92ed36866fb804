// The landing page's chart. It is read from docs/performance.md, so that each figure is written once.
import { escapeHtml } from './html.ts';

/** One measured speed against one peer. */
export interface Comparison {
  /** The heading that it stands under. */
  topic: string;
  what: string;
  /** The peer's time over Tickwork's. */
  ratio: number;
  target: number;
  met: boolean;
}

const ROW = /^\| (.+ against .+?) +\| ([\d.]+)× \(.+?\) +\| ([\d.]+)× or more +\| (\S+)/;
/** The ends of the axis, as powers of two. */
const [LEAST, MOST] = [-1, 5];

/** Every speed target in the page's tables, met or missed. */
export function readComparisons(page: string): Comparison[] {
  let topic = '';
  const comparisons = page.split('\n').flatMap((line) => {
    topic = line.match(/^##+ (.+)/)?.[1] ?? topic;
    const [, what, ratio, target, verdict] = line.match(ROW) ?? [];
    return what ? { topic, what, ratio: Number(ratio), target: Number(target), met: verdict === 'met' } : [];
  });
  if (comparisons.length === 0) throw new Error('The performance page has no table of targets to chart.');
  return comparisons;
}

/** Where a ratio lies on the logarithmic axis, in per cent. */
function place(ratio: number): number {
  return Math.round(Math.min(1, Math.max(0, (Math.log2(ratio) - LEAST) / (MOST - LEAST))) * 1000) / 10;
}

function renderRow({ what, ratio, target, met }: Comparison): string {
  const [from, to] = [place(1), place(ratio)].sort((a, b) => a - b);
  return `<li class="${met ? 'met' : 'missed'}">
    <span>${escapeHtml(what.replace('Tickwork ', ''))}</span>
    <span class="track" style="--even: ${place(1)}%" title="Target: ${target}×">
      <i style="left: ${from}%; width: ${to - from}%"></i><u style="left: ${place(target)}%"></u>
    </span>
    <b>${ratio.toFixed(ratio < 10 ? 2 : 1)}×${met ? '' : ' <small>missed</small>'}</b>
  </li>`;
}

/** A bar for each comparison, from "as fast as the peer" to its ratio, with a tick at its target. */
export function renderChart(comparisons: Comparison[]): string {
  const topics = [...new Set(comparisons.map(({ topic }) => topic))];
  const groups = topics.map((name) => {
    const rows = comparisons.filter(({ topic }) => topic === name).map(renderRow);
    return `<section><h3>${escapeHtml(name)}</h3><ul>${rows.join('')}</ul></section>`;
  });
  return `<div class="chart">${groups.join('')}</div>`;
}
