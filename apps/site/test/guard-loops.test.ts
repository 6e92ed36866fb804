import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { guardLoops } from '../src/live/guard-loops.ts';
import { GUARD } from '../src/live/protocol.ts';

function run(script) {
  let calls = 0;
  const guard = () => {
    if (++calls > 1000) throw new Error('Guarded');
  };
  return runInNewContext(guardLoops(script), { [GUARD]: guard }, { timeout: 5000 });
}

test.each([
  'for (;;);',
  'while (true) {}',
  'do; while (true)',
  'const all = [1]; for (const one of all) all.push(one)',
  'outer: for (;;) for (;;) continue outer',
  'for (;;) try { for (;;); } catch {}',
  'const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2); fib(99)',
  'function retry() { try { retry() } finally { retry() } } retry()',
  '[...{ [Symbol.iterator]: () => ({ next() { return {} } }) }]',
])('ends %s', (script) => {
  expect(() => run(script)).toThrow('Guarded');
});

test.each([
  ['(() => () => ({ a: 1 }))()().a', 1],
  ['let n = 0; if (n) while (n) n--\nelse n = 5\nn', 5],
  ['let n = 0; a: b: for (const i of [1, 2]) for (const j in [1, 2]) { n += i; continue a } n', 3],
  [
    'new (class extends Array { constructor() { super(2) } get twice() { return this.length * 2 } })().twice',
    4,
  ],
  ['(function () {})()', undefined],
  ['"while (true) {}"', 'while (true) {}'],
])('keeps the meaning and the lines of %s', (script, value) => {
  expect(run(script)).toBe(value);
  expect(guardLoops(script).split('\n')).toHaveLength(script.split('\n').length);
});
