import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { median, round } from './statistics';
import type { Measurement, Results, Suite, Verdict } from './types';

/** A Markdown table, padded so that it also reads well in a terminal. */
export function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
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

/** A suite's times and verdicts, as Markdown. */
export function renderSuite(suite: Suite, results: Results, observed: Verdict[] = []): string {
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
    `Node ${process.versions.node} on ${cpus()[0]?.model.trim()}.`,
  ].join('\n\n');
}

/** `page` with the text between `<!-- bench: name -->` and `<!-- end -->` replaced. */
export function replaceSection(page: string, name: string, text: string): string {
  const marker = `<!-- bench: ${name} -->`;
  const start = page.indexOf(marker);
  const end = page.indexOf('<!-- end -->', start);
  if (start < 0 || end < 0)
    throw new Error(`The page needs "${marker}" and "<!-- end -->" where the table goes.`);
  return `${page.slice(0, start)}${marker}\n\n${text}\n\n${page.slice(end)}`;
}

/** Puts `text` into its section of docs/performance.md. */
export function writeSection(name: string, text: string): void {
  // Relative to dist/.
  const page = new URL('../../../docs/performance.md', import.meta.url);
  writeFileSync(page, replaceSection(readFileSync(page, 'utf8'), name, text));
}
