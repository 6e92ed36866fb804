import { createRandom } from '@tickwork/replay/math';
import { settings } from '../settings';

/** Whether it rains on a day, counted from 0. It depends only on the seed, so there is nothing to save. The first day is fine. */
export function rainsOn(day: number, seed: number): boolean {
  return day > 0 && createRandom(seed + day * 7919)() < settings.rainChance;
}
