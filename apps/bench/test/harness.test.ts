import { expect, test } from 'vitest';
import { compareChecksums } from '../src/harness/measure';
import { allocatedBy } from '../src/harness/memory';
import { speedTarget } from '../src/harness/targets';

const measured = (name, role, times) => ({ name, role, times, garbage: 0, figures: {} });

test('judges speed round by round against the fastest peer, and calls a miss a miss', () => {
  const all = [
    measured('ours', 'ours', [1, 2, 4]),
    measured('slow', 'peer', [9, 9, 9]),
    measured('quick', 'peer', [2, 2, 2]),
    measured('bare', 'floor', [1, 1, 1]),
  ];
  const results = new Map([['work', all]]);
  expect(speedTarget(results, 'work', 'ours', 1.25)).toMatchObject({
    what: 'work: ours against quick',
    measured: '1.00× (0.75–1.50)',
    met: false,
  });
  expect(speedTarget(results, 'work', 'ours', 4, 'slow').met).toBe(true);
});

test('refuses contenders that did different work', () => {
  const sums = (other) => [
    ['a', [100, 0]],
    ['b', [other, 0]],
  ];
  expect(() => compareChecksums({ title: 'work' }, sums(101))).toThrow('checksums of b are 101,0');
  expect(() => compareChecksums({ title: 'work', tolerance: 0.02 }, sums(101))).not.toThrow();
  expect(() => compareChecksums({ title: 'work', tolerance: 2 }, sums(null))).toThrow('checksums of b');
});

test('counts garbage that is collected during the work', () => {
  const kept = [];
  const bytes = allocatedBy(() => {
    for (let i = 0; i < 100_000; i++) kept[0] = new Array(100).fill(i);
  });
  expect(bytes).toBeGreaterThan(100_000 * 400);
});
