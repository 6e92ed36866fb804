import type { Vec3 } from '@tickwork/navmesh-movement';
import { allocatedBy } from '../../harness/memory';
import { find, growthTarget, limitTarget, speedTarget } from '../../harness/targets';
import type { Case, Contender, Suite, Work } from '../../harness/types';
import { distance, type Walkers } from './contender';
import { type Floor, lattice, seeded } from './levels';
import { navcatCrowd } from './navcat';
import { recastCrowd } from './recast';
import { tickworkCrowd } from './tickwork';

const DT = 1 / 60;
const STEPS = 3;
/** Each run looks in on one of this many groups of agents, so each agent is seen twice a second. */
const GROUPS = 10;
/** A 10 m block has a 2 m pillar in its middle, and about ten agents. */
const BLOCK = 10;
const BETWEEN = 'B between orders';
const STEADY = 'B once warm';
/** The runs that make half a minute of game time. */
const WARM_RUNS = 600;

type Load = (floor: Floor, starts: Vec3[]) => Promise<Walkers>;

/** A square of pillars that grows with the crowd. Each agent has a start, and a goal 15 to 25 m from it. */
function plaza(count: number): { floor: Floor; starts: Vec3[]; goals: Vec3[] } {
  const blocks = Math.round(Math.sqrt(count / 10));
  // Stretching the blocks a little makes the density exactly the same for every count.
  const block = (BLOCK * Math.sqrt(count / 10)) / blocks;
  const side = blocks * block;
  const floor = lattice(
    2 * blocks + 1,
    (line) =>
      line === 0 ? 0 : Math.min(side, (Math.floor((line - 1) / 2) + (line % 2 ? 0.4 : 0.6)) * block),
    (x, z) => x % 2 === 1 && z % 2 === 1,
  );
  const random = seeded(3);
  const draw = (accept: (point: Vec3) => boolean): Vec3 => {
    for (;;) {
      const point = { x: 0.5 + random() * (side - 1), y: 0, z: 0.5 + random() * (side - 1) };
      const isClear = [point.x, point.z].some((at) => Math.abs(((at / block) % 1) - 0.5) > 0.15);
      if (isClear && accept(point)) return point;
    }
  };
  const starts: Vec3[] = [];
  while (starts.length < count)
    starts.push(draw((point) => starts.every((other) => distance(point, other) > 1.1)));
  const goals = starts.map((start) => draw((point) => Math.abs(distance(point, start) - 20) < 5));
  return { floor, starts, goals };
}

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

const crowds: [string, Contender['role'], Load][] = [
  ['Tickwork', 'ours', tickworkCrowd],
  ['recast-navigation', 'peer', recastCrowd],
  ['navcat', 'peer', navcatCrowd],
];

const cases = [100, 1000, 5000].map(
  (count): Case => ({
    title: `${count.toLocaleString('en')} agents`,
    operations: count * STEPS,
    // Each crowd dodges in its own way, so the distances walked are only alike.
    tolerance: 0.25,
    contenders: crowds.map(([name, role, load]) => ({
      name,
      role,
      setUp: () => crowdWork(load, role, count),
    })),
  }),
);

/** Agents that walk to and fro among pillars, and avoid each other. The checksum is the distance that they cover. */
export const crowd: Suite = {
  name: 'crowd',
  operation: "one agent's step",
  showGarbage: true,
  cases,
  judge: (results) => [
    ...cases.flatMap(({ title }) => [
      speedTarget(results, title, 'Tickwork', 4, 'recast-navigation'),
      limitTarget(
        `${title}: garbage of Tickwork once warm`,
        find(results, title, 'Tickwork').figures[STEADY],
        0.1,
        ' B',
      ),
    ]),
    growthTarget(results, cases[0].title, cases[2].title, 'Tickwork'),
  ],
};
