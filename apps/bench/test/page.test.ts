import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layOut, replaceSection, sectionsOf } from '../src/harness/page';
import { compare, renderReports, worstLap } from '../src/harness/report';
import { suites } from '../src/suites';

const measured = (name, role, times, laps?) => ({ name, role, times, laps, garbage: 0, figures: {} });
const rowOf = (all, options?) =>
  renderReports([{ comparisons: [compare(new Map([['case', all]]), 'case', 'Tickwork', 'Work', options)] }])
    .split('\n')
    .at(-1);

test("stands beside the fastest peer's best setting, shows a loss in bold, and leaves our other builds out", () => {
  const row = rowOf([
    measured('Tickwork', 'ours', [10, 20, 40, 20, 20]),
    measured('Tickwork, baseline', 'aside', [1, 1, 1, 1, 1]),
    measured('slow', 'peer', [300, 600, 1200]),
    measured('quick, coarse', 'peer', [15, 15, 15, 15, 15]),
    measured('quick, fine', 'peer', [5, 10, 20, 10, 10]),
    measured('by hand', 'floor', [2, 4, 8, 4, 4]),
  ]);
  expect(row).toBe('| Work | 20 ns | quick, 10 ns | **0.50×** | by hand 0.20×; slow 30× |');
});

test('compares worst frames with the peer whose worst is least', () => {
  const all = [
    measured('Tickwork', 'ours', [2], [1, 3]),
    measured('peer, spiky', 'peer', [5], [1, 9]),
    measured('peer, even', 'peer', [6], [6, 6]),
  ];
  expect(rowOf(all, { timeOf: worstLap })).toBe('| Work | 3 ns | peer, 6 ns | 2.0× |');
});

test('rewrites one section of a page, and names every machine that its figures are from', () => {
  const blank = ['bench: a b', 'bench: c', 'hardware']
    .map((name) => `<!-- ${name} -->old<!-- end -->`)
    .join('\n');
  const run = (name, machine) => [
    { name, report: () => ({ notes: [`${name} on ${machine}`] }) },
    { machine },
  ];
  const first = layOut(layOut(blank, [run('a', 'X'), run('b', 'X')]), [run('c', 'X')]);
  expect(first).toContain('- a on X\n- b on X\n');
  expect(first).toContain('Measured with X.');
  const second = layOut(first, [run('c', 'Y')]);
  expect(second).toContain('- a on X\n- b on X\n');
  expect(second).toContain('Measured with X, and in part with Y.');
  expect(second).not.toMatch(/old|c on X/);
  expect(() => replaceSection(blank, 'bench: z', '')).toThrow('bench: z');
});

test('the page has one place for each suite that reports, and for no other', () => {
  const page = readFileSync(new URL('../../../docs/performance.md', import.meta.url), 'utf8');
  const reporting = suites.filter(({ report }) => report).map(({ name }) => name);
  expect(sectionsOf(page).flat().sort()).toEqual(reporting.sort());
});
