// Fills the marked sections of docs/performance.md. A section lies between `<!-- bench: name name… -->` and `<!-- end -->`.
import { readFileSync, writeFileSync } from 'node:fs';
import { renderReports } from './report';
import type { Run, Suite } from './types';

/** Relative to dist/. */
const PAGE = new URL('../../../docs/performance.md', import.meta.url);

/** The names in each section's marker. */
export const sectionsOf = (page: string): string[][] =>
  [...page.matchAll(/<!-- bench: (.+?) -->/g)].map(([, names]) => names.split(' '));

/** `page` with the text between `<!-- marker -->` and `<!-- end -->` replaced. */
export function replaceSection(page: string, marker: string, text: string): string {
  const opening = `<!-- ${marker} -->`;
  const start = page.indexOf(opening);
  const end = page.indexOf('<!-- end -->', start);
  if (start < 0 || end < 0)
    throw new Error(`The page needs "${opening}" and "<!-- end -->" where the table goes.`);
  return `${page.slice(0, start)}${opening}\n\n${text}\n\n${page.slice(end)}`;
}

/** `page` with the section of these suites laid out from their runs. */
export function layOut(page: string, measured: [Suite, Run][]): string {
  const reports = measured.map(([suite, run]) => suite.report?.(run.results, run.observed) ?? {});
  // Each section remembers its machine, so that the page's one line about them stays true when only a part is measured again.
  const stamps = new Set(measured.map(([, { machine }]) => `<!-- on: ${machine} -->`));
  const filled = replaceSection(
    page,
    `bench: ${measured.map(([{ name }]) => name).join(' ')}`,
    `${renderReports(reports)}\n\n${[...stamps].join('\n')}`,
  );
  const machines = new Set([...filled.matchAll(/<!-- on: (.+?) -->/g)].map(([, machine]) => machine));
  return replaceSection(filled, 'hardware', `Measured with ${[...machines].join(', and in part with ')}.`);
}

/** The text of docs/performance.md. */
export const readPage = (): string => readFileSync(PAGE, 'utf8');

/** Replaces the text of docs/performance.md. */
export const writePage = (text: string): void => writeFileSync(PAGE, text);
