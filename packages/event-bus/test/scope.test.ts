import { createScope } from '@tickwork/event-bus';
import { expect, test, vi } from 'vitest';

test('ends functions, disposables and nested scopes once, last first', () => {
  const log = [];
  const scope = createScope();
  scope.add(() => log.push('function'));
  scope.add({ dispose: () => log.push('object') });
  scope.add(createScope()).add(() => log.push('nested'));
  scope.add(() => scope.dispose());
  scope.dispose();
  scope.dispose();
  expect(log).toEqual(['nested', 'object', 'function']);
});

test('runs a clean-up at once that is added too late', () => {
  const scope = createScope();
  scope.dispose();
  expect(scope.add(vi.fn())).toHaveBeenCalledTimes(1);
  expect(scope.disposed).toBe(true);
});

test('runs the rest when a clean-up throws', () => {
  const scope = createScope();
  const first = scope.add(vi.fn());
  scope.add(() => {
    throw new Error('boom');
  });
  expect(() => scope.dispose()).toThrow('boom');
  expect(first).toHaveBeenCalledTimes(1);
});

test.each([undefined, null, {}, 3])('refuses %s as a clean-up', (value) => {
  expect(() => createScope().add(value)).toThrow('must be a function');
});

test('lets go of child scopes that have ended, and keeps the rest in order', () => {
  const game = createScope();
  const ended = [];
  for (let level = 0; level < 100; level++) {
    const child = game.add(createScope());
    child.add(() => ended.push(level));
    if (level % 40 === 0) continue;
    child.dispose();
    child.dispose = () => ended.push('again');
  }
  ended.length = 0;
  game.dispose();
  expect(ended.filter((level) => level !== 'again')).toEqual([80, 40, 0]);
  expect(ended.length).toBeLessThan(25);
});
