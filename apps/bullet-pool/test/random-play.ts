import { type Subject, sometimes } from '@tickwork/demo-kit/soak';
import { createSim, type Sim } from '../src/sim/sim';
import { ALLOCATIONS, POLICIES } from '../src/sim/state';
import { carefulInput } from './play';

/** Shoots wildly or, in some rounds, with care, and turns every switch. Storms are short, as each step of one moves thousands. */
export const randomPlay: Subject<Sim> = {
  start: (seed) => createSim({ seed }),
  isOver: ({ state }) => ['won', 'lost'].includes(state.round.phase),
  visible: ({ state }) => state,
  bot(sim, random) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const careful = random() < 0.3;
    const hands = sometimes(random, 40, () => ({
      aim: random() < 0.3 ? random() * 4 - 2 : undefined,
      turn: random() * 4 - 2,
      fire: random() < 0.7,
    }));
    const switches = sometimes(random, 600, () => ({
      policy: pick(POLICIES),
      allocation: pick(ALLOCATIONS),
    }));
    let step = 0;
    return () => {
      const storm = random() < (sim.state.options.storm ? 0.97 : 0.0001);
      return { ...(careful ? carefulInput(sim, step++) : hands()), options: { ...switches(), storm } };
    };
  },
};
