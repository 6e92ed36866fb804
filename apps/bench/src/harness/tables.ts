import { median, round } from './statistics';
import type { Measurement, Run, Suite } from './types';

/** A Markdown table, padded by default so that it reads well in a terminal. */
export function table(rows: string[][], padded = true): string {
  const widths = rows[0].map((_, column) =>
    padded ? Math.max(...rows.map((row) => row[column].length)) : 3,
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [line(rows[0]), line(widths.map((width) => '-'.repeat(width))), ...rows.slice(1).map(line)].join(
    '\n',
  );
}

/** A time in the unit that suits it. */
export function duration(nanoseconds: number): string {
  if (nanoseconds >= 1e6) return `${round(nanoseconds / 1e6)} ms`;
  return nanoseconds >= 1e3 ? `${round(nanoseconds / 1e3)} µs` : `${round(nanoseconds)} ns`;
}

function cell(measurement: Measurement | undefined, showGarbage = false): string {
  if (!measurement) return '';
  const { times, garbage, figures } = measurement;
  const extras = Object.entries(figures).map(([unit, value]) => `${round(value)} ${unit}`);
  return [
    duration(median(times)),
    ...(showGarbage ? [`${round(Number(garbage.toFixed(1)))} B`] : []),
    ...extras,
  ].join(', ');
}

/** A suite's times and verdicts, for the terminal. */
export function renderSuite(suite: Suite, { results, observed, machine }: Run): string {
  const names = new Set([...results.values()].flat().map(({ name }) => name));
  const times = [...names].map((name) => [
    name,
    ...[...results.values()].map((all) =>
      cell(
        all.find((each) => each.name === name),
        suite.showGarbage,
      ),
    ),
  ]);
  const clock = suite.cases.some(({ replays }) => replays) ? 'Time' : 'CPU time';
  const verdicts = [...suite.judge(results), ...observed].map(({ what, measured, target, met }) => [
    what,
    measured,
    target,
    met ? 'met' : '**missed**',
  ]);
  return [
    ...(times.length === 0
      ? []
      : [
          table([
            [`${clock}${suite.showGarbage ? ' and garbage' : ''} for ${suite.operation}`, ...results.keys()],
            ...times,
          ]),
        ]),
    ...(verdicts.length > 0 ? [table([['Target', 'Measured', 'Wanted', ''], ...verdicts])] : []),
    `${machine}.`,
  ].join('\n\n');
}
