// What a reader of docs/performance.md is told of a suite. Targets stay in the printed output.
import { median, round, roundRatios } from './statistics';
import { duration, table } from './tables';
import { find } from './targets';
import type { Comparison, Measurement, Report, Results, Verdict } from './types';

interface CompareOptions {
  /** The contender to stand beside, if not the fastest peer. */
  against?: string;
  /** The nanoseconds to compare, if not the time of an operation. */
  timeOf?(measurement: Measurement): number;
}

/** A peer's rows are named "library, setting". */
const libraryOf = ({ name, role }: Measurement): string => (role === 'peer' ? name.split(', ')[0] : name);

/** The longest lap, in nanoseconds. */
export const worstLap = ({ laps = [] }: Measurement): number => Math.max(...laps);

/** Sets `name` beside every contender that is not a build of ours, with each library at its fastest setting. `work` names the row. */
export function compare(
  results: Results,
  title: string,
  name: string,
  work: string,
  { against, timeOf }: CompareOptions = {},
): Comparison {
  const timesOf = (each: Measurement): number[] => (timeOf ? [timeOf(each)] : each.times);
  const ours = timesOf(find(results, title, name));
  const others = (results.get(title) ?? [])
    .filter((each) => each.role !== 'ours' && !each.name.startsWith('Tickwork'))
    .sort((a, b) => median(timesOf(a)) - median(timesOf(b)))
    .filter((each, i, all) => all.findIndex((other) => libraryOf(other) === libraryOf(each)) === i);
  const first = against ? find(results, title, against) : others.find(({ role }) => role === 'peer');
  if (!first) throw new Error(`"${title}" has no peer.`);
  return {
    work,
    time: median(ours),
    beside: [first, ...others.filter((each) => each !== first)].map((each) => ({
      name: libraryOf(each),
      time: median(timesOf(each)),
      ratio: median(roundRatios(timesOf(each), ours)),
    })),
  };
}

/** The median time of one operation, with its unit. */
export const timeIn = (results: Results, title: string, name: string): string =>
  duration(median(find(results, title, name).times));

/** The least and the most of `values`, as words. */
export function range(values: number[], show: (value: number) => string = round): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => show(value));
  return least === most ? least : `${least} to ${most}`;
}

/** Two digits, since noise moves the second. */
const times = (ratio: number): string => `${ratio < 10 ? ratio.toPrecision(2) : Math.round(ratio)}×`;

/** A ratio to the main peer, in bold if it is a loss. */
export const mainRatio = (ratio: number): string =>
  Number.parseFloat(times(ratio)) < 1 ? `**${times(ratio)}**` : times(ratio);

/** The report of a suite that measures itself: what was observed, without the targets. */
export function reportObserved(_results: Results, observed: Verdict[]): Report {
  return { table: [['What', 'Measured'], ...observed.map(({ what, measured }) => [what, measured])] };
}

function renderComparisons(comparisons: Comparison[]): string {
  const hasOthers = comparisons.some(({ beside }) => beside.length > 1);
  const rows = comparisons.map(({ work, time, beside: [first, ...others] }) => [
    work,
    duration(time),
    `${first.name}, ${duration(first.time)}`,
    mainRatio(first.ratio),
    others.map(({ name, ratio }) => `${name} ${times(ratio)}`).join('; '),
  ]);
  const all = [['Work', 'Tickwork', 'Beside', 'Ratio', 'Others'], ...rows];
  return table(
    all.map((row) => (hasOthers ? row : row.slice(0, -1))),
    false,
  );
}

/** The reports of one section as Markdown: one table of all their comparisons, then their own tables, then their notes. */
export function renderReports(reports: Report[]): string {
  const comparisons = reports.flatMap((report) => report.comparisons ?? []);
  return [
    comparisons.length > 0 && renderComparisons(comparisons),
    ...reports.map((report) => report.table && table(report.table, false)),
    reports.flatMap(({ notes = [] }) => notes.map((note) => `- ${note}`)).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
