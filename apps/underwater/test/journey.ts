import type { SimInput } from '../src/sim/state';
import { EAST, FORWARD, level } from './play';

/** The steps of {@link journey}. */
export const JOURNEY_STEPS = 30 * 60;

/** The input at each step of a trip that sculpts, skips to night, eats, walks into the sea, dives and surfaces. */
export function journey(step: number): SimInput {
  const second = step / 60;
  if (step === 0) return { terrain: level({ x: 0, z: -8 }, 5, 4) };
  if (step === 1) return { skipTo: '15:00' };
  if (second < 1) return { move: FORWARD, look: { heading: 0.54, pitch: 0 }, speed: 5 };
  if (second === 1) return { use: true, rise: 1 };
  if (second < 11) return { move: FORWARD, look: EAST };
  if (second < 22) return { move: { x: 0.3, z: -0.5 }, rise: -1, look: { heading: second / 9, pitch: -0.2 } };
  return { rise: 1 };
}
