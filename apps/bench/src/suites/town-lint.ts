import { timeIn } from '../harness/report';
import { median } from '../harness/statistics';
import { find, limitTarget } from '../harness/targets';
import type { Suite, Work } from '../harness/types';

const TITLE = '30 villagers with 50 plans each';

async function setUp(): Promise<Work> {
  const { lintSchedules } = await import('@tickwork/npc-schedule');
  const { loadTown, writeTown } = await import('./town');
  const files = writeTown();
  return { run: () => lintSchedules(loadTown(files)).length };
}

/** Reading a town from its sheet, and linting it. */
export const townLint: Suite = {
  name: 'town-lint',
  operation: 'reading and linting the town',
  cases: [{ title: TITLE, operations: 1, contenders: [{ name: 'Tickwork', role: 'ours', setUp }] }],
  judge: (results) => [
    limitTarget(`${TITLE}: read and linted`, median(find(results, TITLE, 'Tickwork').times) / 1e9, 5, ' s'),
  ],
  report: (results) => ({
    notes: [`Reading and linting a sheet of ${TITLE} takes ${timeIn(results, TITLE, 'Tickwork')}.`],
  }),
};
