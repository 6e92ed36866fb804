import { createDevtools } from '@tickwork/devtools';
import { expect, test } from 'vitest';

test('where there is no page it can be imported, and says why it cannot start', () => {
  expect(() => createDevtools()).toThrow('The devtools need a page');
});
