import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readComparisons, renderChart } from '../src/chart.ts';

test('the chart has every speed target of the performance page, misses included', () => {
  const page = readFileSync(new URL('../../../docs/performance.md', import.meta.url), 'utf8');
  const rows = page.split('\n').filter((line) => line.includes('× or more'));
  const comparisons = readComparisons(page);
  expect(comparisons.map(({ met }) => met)).toEqual(rows.map((row) => !row.includes('missed')));
});

test('a loss points left of the even line, and names are text', () => {
  const chart = renderChart(
    readComparisons('## Pools\n| <b> against x | 0.50× (0.4–0.6) | 1× or more | **missed** |'),
  );
  expect(chart).toContain('left: 0%; width: 16.7%');
  expect(chart).toContain('&#60;b&#62; against x');
  expect(() => readComparisons('# Nothing')).toThrow('no table');
});
