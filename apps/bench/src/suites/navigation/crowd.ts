import type { Vec3 } from '@tickwork/navmesh-movement';
import { allocatedBy } from '../../harness/memory';
import { compare, range } from '../../harness/report';
import { find, growthTarget, limitTarget, speedTarget } from '../../harness/targets';
import type { Case, Contender, Suite, Work } from '../../harness/types';
import { baselineOf, baselines, baselineTargets } from './baseline';
import { DT, distance, type Walkers } from './contender';
import type { Floor } from './levels';
import { navcatCrowd } from './navcat';
import { plaza } from './plaza';
import { fasterRecast, RECAST_ROWS, recastCrowd } from './recast';
import { tickworkCrowd } from './tickwork';

const STEPS = 3;
/** Each run looks in on one of this many groups of agents, so each agent is seen twice a second. */
const GROUPS = 10;
const BETWEEN = 'B between orders';
const STEADY = 'B once warm';
/** The runs that make half a minute of game time. */
const WARM_RUNS = 600;

type Load = (floor: Floor, starts: Vec3[]) => Promise<Walkers>;

async function crowdWork(load: Load, role: Contender['role'], count: number): Promise<Work> {
  const { floor, starts, goals } = plaza(count);
  const walkers = await load(floor, starts);
  const advance = (steps: number): void => {
    for (let i = 0; i < steps; i++) walkers.step(DT);
  };
  for (const [agent, goal] of goals.entries()) walkers.send(agent, goal);
  // Until they are up to speed.
  advance(12);
  const seen = starts.map((_, agent) => {
    const { x, z } = walkers.positionOf(agent);
    return { x, y: 0, z };
  });

  let group = 0;
  const walked = new Float64Array(GROUPS);
  /** Gives the next group its orders, and returns the metres that it has walked since its last turn. */
  const lookIn = (): number => {
    group = (group + 1) % GROUPS;
    walked[group] = 0;
    for (let agent = group; agent < count; agent += GROUPS) {
      const { x, z } = walkers.positionOf(agent);
      const last = seen[agent];
      walked[group] += Math.sqrt((x - last.x) ** 2 + (z - last.z) ** 2);
      last.x = x;
      last.z = z;
      // It turns back before it would slow down to arrive.
      if (distance(last, goals[agent]) > 3) continue;
      const back = starts[agent];
      starts[agent] = goals[agent];
      goals[agent] = back;
      walkers.send(agent, back);
    }
    return walked[group];
  };
  const stride = (): void => advance(STEPS);
  const run = (): number => {
    stride();
    return lookIn();
  };
  const garbageOfSteps = (runs: number): number => {
    let garbage = 0;
    for (let i = 0; i < runs; i++) {
      // Measuring allocates a little itself.
      garbage += allocatedBy(stride) - allocatedBy(() => {});
      lookIn();
    }
    return Number((Math.max(0, garbage) / (runs * STEPS * count)).toFixed(2));
  };
  return {
    run,
    figures() {
      const figures: Record<string, number> = {
        'm/s': walked.reduce((sum, metres) => sum + metres) / (count * GROUPS * STEPS * DT),
        [BETWEEN]: garbageOfSteps(Math.max(GROUPS, 10_000 / count)),
      };
      // The rounds reach only a large crowd's first seconds, when V8 has yet to compile its rarer paths. The peers would take minutes.
      if (role !== 'ours') return figures;
      for (let i = 0; i < WARM_RUNS; i++) run();
      return { ...figures, [STEADY]: garbageOfSteps(WARM_RUNS) };
    },
  };
}

type Row = [name: string, role: Contender['role'], load: Load];

const crowds: Row[] = [
  ['Tickwork', 'ours', tickworkCrowd],
  ...baselines.map(
    (build): Row => [baselineOf('Tickwork'), 'aside', (floor, starts) => tickworkCrowd(floor, starts, build)],
  ),
  ...RECAST_ROWS.map(
    ([name, shape]): Row => [name, 'peer', (floor, starts) => recastCrowd(floor, starts, shape)],
  ),
  ['navcat', 'peer', navcatCrowd],
];

const cases = [100, 1000, 5000].map(
  (count): Case => ({
    title: `${count.toLocaleString('en')} agents`,
    operations: count * STEPS,
    rounds: 15,
    // Each crowd dodges in its own way, so the distances walked are only alike.
    tolerance: 0.25,
    contenders: crowds.map(([name, role, load]) => ({
      name,
      role,
      setUp: () => crowdWork(load, role, count),
    })),
  }),
);

/**
 * Agents that walk to and fro among pillars, and avoid each other. The checksum is the distance that they cover.
 *
 * Both peers have recast-navigation's default agent: it anticipates turns and avoids obstacles within 2.5 m, with a separation
 * weight of 0. Garbage counts the JavaScript heap, not WebAssembly's memory. Ours is boxed numbers in code that V8 has not compiled:
 * searches, and the rules of right of way, which run seldom here. The first use of each such rule also makes V8 compile parts of the
 * step again, and the CPU time counts that.
 */
export const crowd: Suite = {
  name: 'crowd',
  operation: "one agent's step",
  showGarbage: true,
  cases,
  judge: (results) => [
    ...cases.flatMap(({ title }) => [
      speedTarget(results, title, 'Tickwork', 4, fasterRecast(results, title)),
      ...baselineTargets(results, title, 'Tickwork'),
      limitTarget(
        `${title}: garbage of Tickwork once warm`,
        find(results, title, 'Tickwork').figures[STEADY],
        0.1,
        ' B',
      ),
    ]),
    growthTarget(results, cases[0].title, cases[2].title, 'Tickwork'),
  ],
  report(results) {
    const garbage = (name: string): string =>
      range(cases.map(({ title }) => Math.round(find(results, title, name).garbage)));
    return {
      comparisons: cases.map(({ title }) =>
        compare(results, title, 'Tickwork', `An agent's step, among ${title}`),
      ),
      notes: [
        `An agent's step leaves ${garbage('Tickwork')} B of garbage, orders included. Recast's leaves ${garbage(RECAST_ROWS[0][0])} B, and navcat's ${garbage('navcat')} B.`,
      ],
    };
  },
};
