import { type Subject, sometimes } from '@tickwork/demo-kit/soak';
import { createSim, type Sim } from '../src/sim/sim';
import { goodMove } from './play';

/** Plays each night with its own share of good moves among random ones. */
export const randomPlay: Subject<Sim> = {
  start: (seed) => createSim({ seed }),
  isOver: ({ state }) => state.phase !== 'playing',
  visible: ({ state, shots }) => [state, ...shots],
  bot(sim, random) {
    const skill = random() * 1.5;
    return sometimes(random, 6, () =>
      random() < skill
        ? goodMove(sim)
        : {
            move: { x: random() * 3 - 1.5, z: random() * 3 - 1.5 },
            aim: random() < 0.5 ? random() * 20 - 10 : undefined,
            fire: random() < 0.4,
            decoy: random() < 0.05,
            cone: random() < 0.9,
          },
    );
  },
};
