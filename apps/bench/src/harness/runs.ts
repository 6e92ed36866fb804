// Keeps each suite's last raw results in results/, which git ignores, so that the page can be laid out again without measuring.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Run } from './types';

/** Relative to dist/. */
const FOLDER = new URL('../results/', import.meta.url);

const fileOf = (suite: string): URL => new URL(`${suite}.json`, FOLDER);

/** Keeps a suite's run in place of its last. */
export function saveRun(suite: string, run: Run): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(fileOf(suite), JSON.stringify({ ...run, results: [...run.results] }));
}

/** A suite's last kept run, if it has one. */
export function loadRun(suite: string): Run | undefined {
  if (!existsSync(fileOf(suite))) return undefined;
  const run = JSON.parse(readFileSync(fileOf(suite), 'utf8'));
  return { ...run, results: new Map(run.results) };
}
