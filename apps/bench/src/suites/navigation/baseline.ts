// Holds our speed to that of an earlier build, in the checkout that TICKWORK_BASELINE names. Both run in the same rounds.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { limitTarget, timeRatio } from '../../harness/targets';
import type { Results, Verdict } from '../../harness/types';

/** How many times the baseline's time we may take. */
const ALLOWED = 1.1;

const folder = process.env.TICKWORK_BASELINE;

/** What to import for the baseline's navmesh-movement, as a list of one or none. */
export const baselines = folder
  ? [pathToFileURL(join(folder, 'packages/navmesh-movement/dist/index.js')).href]
  : [];

/** The baseline's row for one of ours. */
export const baselineOf = (name: string): string => `${name}, baseline`;

/** Judges one of our rows against the baseline's, if there is one. */
export function baselineTargets(results: Results, title: string, name: string): Verdict[] {
  return baselines.map(() => {
    const ratio = timeRatio(results, title, name, baselineOf(name));
    return limitTarget(`${title}: time of ${name} over its baseline's`, ratio, ALLOWED, '×');
  });
}
