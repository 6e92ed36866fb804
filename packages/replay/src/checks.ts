import { checkFunction, checkSync, findFlaw, mustBe, refuse, showFlaw } from '@tickwork/internal';
import type { RecorderOptions, Sim } from './api';

/** Returns `value` if it is a whole number in a range, or Infinity where that is the end of the range. */
export function checkWhole(what: string, value: unknown, least: number, most: number): number {
  const number = value as number;
  const isWhole = Number.isSafeInteger(number) || number === Infinity;
  if (isWhole && number >= least && number <= most) return number;
  return refuse(what, `a whole number from ${least} to ${most}`, value);
}

/** Throws unless a game's name and version, where given, are such as a recording can carry. */
export function checkGame({ name, version }: Pick<RecorderOptions, 'name' | 'version'>): void {
  if (name !== undefined && typeof name !== 'string') throw mustBe('name', 'a string', name);
  if (version !== undefined && typeof version !== 'string' && !Number.isFinite(version))
    throw mustBe('version', 'a string or a number', version);
}

/** Returns `sim` if it is one. */
export function checkSim<T extends Sim<never>>(what: string, sim: T): T {
  for (const method of ['step', 'save', 'restore'] as const)
    checkFunction(`${what}'s ${method}`, sim?.[method]);
  return sim;
}

/** Returns `data` if JSON would not change it. */
export function checkJson(what: string, data: unknown): unknown {
  const flaw = findFlaw(data);
  if (flaw) throw new TypeError(showFlaw(what, flaw));
  return data;
}

/** A sim's save as text, which is small, and which nothing can change. */
export function snapshotOf(sim: Sim<never>, tick: number): string {
  return JSON.stringify(checkJson(`The save at tick ${tick}`, sim.save()));
}

/** Steps a sim, and refuses a step that has not ended when it returns. */
export function playStep(sim: Sim, input: unknown): void {
  checkSync("The sim's step", sim.step(input));
}

/** Puts a sim back to a {@link snapshotOf} it. */
export function restoreSnapshot(sim: Sim<never>, snapshot: string): void {
  checkSync("The sim's restore", sim.restore(JSON.parse(snapshot) as never));
}
