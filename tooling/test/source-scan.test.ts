import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scanFrom } from '../checks/source-scan.ts';
import { scratch } from './scratch.ts';

/** Scans a file that another imports. */
function problemsIn(code: string): string[] {
  const dir = scratch({ 'sim.ts': "import './rules';", 'rules.ts': code });
  return scanFrom([join(dir, 'sim.ts')]).flatMap(({ engineDependent }) => engineDependent);
}

const APPROXIMATED =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow hypot cbrt';

it.each([
  ...APPROXIMATED.split(' ').map((name) => [`Math.${name}(x)`, `Math.${name}`]),
  ['angles.map(Math.sin)', 'Math.sin'],
  ["Math['cos'](x)", 'Math.cos'],
  ['globalThis.Math.exp(x)', 'Math.exp'],
  ['const { abs, sin } = Math', 'Math.sin'],
  ['const { hypot: length } = Math', 'Math.hypot'],
  ['const { abs, ...rest } = Math', 'alias'],
  ['const M = Math', 'alias'],
  ['const tools = { Math }', 'alias'],
  ['({ sin } = Math)', 'alias'],
  ['Math[name](x)', 'computed'],
  ['x ** 2', '**'],
  ['2 ** 0.5', '**'],
  ['10 ** -5', '**'],
  ['x **= 2', '**'],
  ['score.toLocaleString()', 'toLocaleString'],
  ['a?.localeCompare(b)', 'localeCompare'],
  ['new Intl.Collator()', 'Intl'],
])('refuses %s', (code, use) => {
  const problems = problemsIn(code);
  expect(problems).toEqual([expect.stringContaining(use)]);
  expect(problems[0]).toContain('@tickwork/replay/math');
});

it.each([
  'Math.sqrt(Math.abs(x)) * Math.PI * Math.LOG2E * Math.sign(x)',
  'const { min, max: sin } = Math',
  '2 ** 32 + 1_000 ** 0x2; 2n ** 64n',
  "import { sin } from '@tickwork/replay/math'; sin(x); journal.log(x)",
  "/** Math.sin */ const text = 'Math.cos(x ** 2)'",
  'let format: Intl.NumberFormat; const marks = { Math: 1 }; marks.Math',
])('allows %s', (code) => {
  expect(problemsIn(code)).toEqual([]);
});
