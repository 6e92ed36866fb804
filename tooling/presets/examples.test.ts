import { format } from 'node:util';
import { expect, test, vi } from 'vitest';
import { examplesOf } from '../examples.ts';

for (const { name, path, output } of examplesOf(process.cwd()).filter(({ needsPage }) => !needsPage)) {
  test(`the example ${name} prints what its comments say`, async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    await import(path);
    const printed = log.mock.calls.flatMap((call) => format(...call).split('\n'));
    log.mockRestore();
    expect(printed).toEqual(output);
  });
}
