import { format } from 'node:util';
import { expect, test, vi } from 'vitest';
import { examplesOf } from '../examples.ts';

for (const { name, path, output, needsPage } of examplesOf(process.cwd())) {
  // The install check runs those in Chromium.
  test.skipIf(needsPage)(`the example ${name} prints what its comments say`, async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    await import(path);
    const printed = log.mock.calls.flatMap((call) => format(...call).split('\n'));
    log.mockRestore();
    expect(printed).toEqual(output);
  });
}
