import { type Subject, sometimes } from '@tickwork/demo-kit/soak';
import { createSim, type Sim } from '../src/sim/sim';
import { routeOf } from './routes';

/** Steers and clicks anywhere, and now and then follows the way to the cubes. */
export const randomPlay: Subject<Sim> = {
  start: (seed) => createSim({ seed }),
  isOver: (sim) => sim.progress.finished,
  visible: ({ level }) => [level.player, level.cubes],
  bot(sim, random) {
    const point = (reach) => ({ x: (random() * 2 - 1) * reach, z: (random() * 2 - 1) * reach });
    const keys = sometimes(random, 40, () => (random() < 0.1 ? point(1.5) : undefined));
    let clicks = 0;
    return () => {
      const route = routeOf(sim.level);
      const goal = sim.seeker.current !== 'search' && random() < 0.2 && route[clicks++ % route.length];
      const click = goal ? (sim.level.cubes[goal]?.position ?? goal) : undefined;
      return { move: keys(), click: random() < 0.003 ? point(20) : click };
    };
  },
};
