import { createPool } from '@tickwork/object-pool';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const { command } = fc.letrec((tie) => ({
  command: fc.oneof(
    { maxDepth: 2 },
    fc.record({ kind: fc.constantFrom('acquire', 'acquire', 'release', 'churn', 'trim'), n: fc.nat(40) }),
    fc.record({ kind: fc.constant('forEach'), body: fc.array(tie('command'), { maxLength: 3 }) }),
  ),
}));

test('any use, also from inside nested iterations, matches a list of lives in order of age', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 10 }),
      fc.array(command, { minLength: 5, maxLength: 25 }),
      (max, commands) => {
        const pool = createPool({ create: () => ({}), max, whenFull: 'recycle-oldest' });
        const lives = [];
        const ended = [];
        const problems = [];
        const acquire = () => {
          if (lives.length === max) ended.push(lives.shift());
          const item = pool.acquire();
          if (lives.some((life) => life.item === item)) problems.push('two owners');
          lives.push({ item, handle: pool.handleOf(item) });
        };
        const release = (n) => {
          if (lives.length === 0) return;
          ended.push(...lives.splice(n % lives.length, 1));
          pool.release(ended.at(-1).item);
        };
        const run = ({ kind, n, body }) => {
          if (kind === 'acquire') acquire();
          if (kind === 'release') release(n);
          if (kind === 'trim') pool.trim(n % 3);
          for (let i = 0; kind === 'churn' && i < n; i++) [acquire, release][i % 2](n);
          if (kind !== 'forEach') return;
          const due = [...lives];
          const nextDue = () => {
            while (due.length > 0 && !lives.includes(due[0])) due.shift();
            return due.shift()?.item;
          };
          pool.forEach((item) => {
            if (item !== nextDue()) problems.push('wrong visit');
            body.forEach(run);
          });
          if (nextDue()) problems.push('missed visit');
        };
        for (const each of commands) {
          run(each);
          const indexed = new Set(Array.from({ length: pool.slots }, (_, i) => pool.at(i)).filter(Boolean));
          expect([problems, pool.active, indexed.size]).toEqual([[], lives.length, lives.length]);
          expect(lives.every(({ item, handle }) => indexed.has(item) && pool.resolve(handle) === item)).toBe(
            true,
          );
          expect(ended.some(({ handle }) => pool.resolve(handle))).toBe(false);
          expect(pool.active + pool.free).toBeLessThanOrEqual(max);
        }
      },
    ),
    { numRuns: 200 },
  );
});
