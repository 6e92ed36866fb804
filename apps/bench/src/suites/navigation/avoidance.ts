import type { Vec3 } from '@tickwork/navmesh-movement';
import { quantile, round } from '../../harness/statistics';
import type { Case, Suite, Work } from '../../harness/types';
import { DT, distance, WALKER, type Walkers } from './contender';
import type { Floor } from './levels';
import { plaza } from './plaza';
import { RECAST_ROWS, recastCrowd } from './recast';
import { tickworkCrowd } from './tickwork';

const STEPS = 900;
/** In steps. It shares no factor with the few steps that a crowd may leave between its turns to avoid. */
const LOOK_EVERY = 5;
/** In metres: a walker this near its goal has arrived, and turns back. */
const ARRIVED = 1;
/** In metres: bodies that overlap by more than this are counted. */
const NOTICEABLE = 0.05;
const [ARRIVE, MEAN, DEEPEST] = ['% arrive', 's on average', 'cm at worst'];

/** For each body, the most metres by which it overlaps another. */
function overlaps(positions: Vec3[]): number[] {
  const touching = 2 * WALKER.radius;
  const sorted = positions.toSorted((a, b) => a.x - b.x);
  const depths = sorted.map(() => 0);
  for (const [i, position] of sorted.entries()) {
    for (let j = i + 1; j < sorted.length && sorted[j].x - position.x < touching; j++) {
      const depth = touching - distance(position, sorted[j]);
      for (const body of [i, j]) depths[body] = Math.max(depths[body], depth);
    }
  }
  return depths;
}

async function avoidanceWork(
  load: (floor: Floor, starts: Vec3[]) => Promise<Walkers>,
  count: number,
): Promise<Work> {
  const { floor, starts, goals } = plaza(count);
  const walkers = await load(floor, starts);
  const arrivals = new Map<number, number>();
  const depths: number[] = [];
  const meanArrival = (): number =>
    [...arrivals.values()].reduce((sum, seconds) => sum + seconds) / arrivals.size;
  return {
    run(lap) {
      const heading = [...goals];
      for (const [agent, goal] of goals.entries()) walkers.send(agent, goal);
      for (let step = 1; step <= STEPS; step++) {
        lap(() => walkers.step(DT));
        if (step % LOOK_EVERY !== 0) continue;
        const positions = starts.map((_, agent) => walkers.positionOf(agent));
        depths.push(...overlaps(positions));
        for (const [agent, position] of positions.entries()) {
          if (distance(position, heading[agent]) > ARRIVED) continue;
          if (!arrivals.has(agent)) arrivals.set(agent, step * DT);
          heading[agent] = heading[agent] === goals[agent] ? starts[agent] : goals[agent];
          walkers.send(agent, heading[agent]);
        }
      }
      return meanArrival();
    },
    figures: () => ({
      [ARRIVE]: (100 * arrivals.size) / count,
      [MEAN]: meanArrival(),
      's for 95% of those': quantile([...arrivals.values()], 0.95),
      '% overlap': (100 * depths.filter((depth) => depth > NOTICEABLE).length) / depths.length,
      [DEEPEST]: 100 * quantile(depths, 1),
    }),
  };
}

/**
 * How well the crowds of the suite `crowd` walk: how soon they arrive, and how far they overlap. The checksum is the mean arrival.
 *
 * The time is of one run from a standing start, with no warm-up: compare speeds in `crowd`.
 */
export const avoidance: Suite = {
  name: 'avoidance',
  operation: "one agent's step",
  cases: [100, 1000].map(
    (count): Case => ({
      title: `${count.toLocaleString('en')} agents`,
      operations: count * STEPS,
      replays: 1,
      tolerance: 0.5,
      contenders: [
        { name: 'Tickwork', role: 'ours', setUp: () => avoidanceWork(tickworkCrowd, count) },
        ...RECAST_ROWS.map(([name, shape]) => ({
          name,
          role: 'peer' as const,
          setUp: () => avoidanceWork((floor, starts) => recastCrowd(floor, starts, shape), count),
        })),
      ],
    }),
  ),
  judge: () => [],
  report: (results) => ({
    table: [
      ['Walks of', 'Arrive in 15 s', 'Mean walk', 'Deepest overlap'],
      ...[...results].flatMap(([title, all]) =>
        all.map(({ name, figures }) => [
          `${title}, ${name}`,
          `${round(figures[ARRIVE])}%`,
          `${round(figures[MEAN])} s`,
          `${round(figures[DEEPEST])} cm`,
        ]),
      ),
    ],
  }),
};
