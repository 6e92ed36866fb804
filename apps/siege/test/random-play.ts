import type { Subject } from '@tickwork/demo-kit/soak';
import { createSim, type Sim } from '../src/sim/sim';
import type { Command } from '../src/sim/state';
import { archer, bombard, gate, tar, wall } from './play';

/** Any command, with buildings crowded into the middle of the field so that they cross, seal and pen marchers in. */
export function randomCommand({ state }: Sim, random: () => number): Command {
  const within = (reach: number): number => (2 * random() - 1) * reach;
  const [x, z, draw] = [within(14) - 8, within(18), random()];
  const id = state.buildings[Math.floor(random() * state.buildings.length)]?.id ?? 0;
  if (draw < 0.4) return { type: 'build', plan: wall(x, z, x + within(9), z + within(14)) };
  if (draw < 0.5) return { type: 'build', plan: gate(x, z, x + within(4), z + within(6)) };
  if (draw < 0.7) return { type: 'build', plan: [archer, bombard, tar][Math.floor(random() * 3)](x, z) };
  if (draw < 0.85) return { type: 'sell', id };
  return draw < 0.95 ? { type: 'setGate', id, closed: random() < 0.5 } : { type: 'callWave' };
}

/** Gives about three random commands a second. */
export const randomPlay: Subject<Sim> = {
  start: (seed) => createSim({ seed }),
  visible: ({ state, shots }) => [state, ...shots],
  isOver: ({ state }) => state.phase === 'won' || state.phase === 'lost',
  bot: (sim, random) => () => ({ commands: random() < 0.05 ? [randomCommand(sim, random)] : [] }),
};
