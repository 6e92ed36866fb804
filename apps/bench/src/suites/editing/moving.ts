import type { Vec3 } from '@tickwork/navmesh-movement';
import { compare, worstLap } from '../../harness/report';
import { quantile } from '../../harness/statistics';
import { duration } from '../../harness/tables';
import { find, limitTarget } from '../../harness/targets';
import type { Suite, Work } from '../../harness/types';
import { DT, distance, WALKER, type Walkers } from '../navigation/contender';
import type { Floor } from '../navigation/levels';
import { plaza } from '../navigation/plaza';
import { recastCrowd } from '../navigation/recast';
import type { Crate } from './contenders';

const COUNT = 2000;
const CARTS = 20;
/** In steps. The first orders fall in the lead-in, which is not timed. */
const LEAD_IN = 60;
const STEPS = 300;
const LOOK_EVERY = 30;
const INSIDE = 'agents inside an obstacle';
const RECAST = 'recast-navigation, no obstacles';

/** A cart of 2 by 3 m that drives round a circle at 2 m/s. */
function cartAt(cart: number, step: number): Crate {
  const angle = cart + (step * DT * 2) / 10;
  const [x, z] = [20 + 25 * (cart % 5), 25 + 30 * Math.floor(cart / 5)];
  return {
    centre: { x: x + 10 * Math.cos(angle), y: 1, z: z + 10 * Math.sin(angle) },
    size: { x: 2, y: 2, z: 3 },
    heading: -angle,
  };
}

function isInside({ centre, size, heading }: Crate, { x, z }: Vec3): boolean {
  const [dx, dz, sin, cos] = [x - centre.x, z - centre.z, Math.sin(heading), Math.cos(heading)];
  const room = WALKER.radius - 1e-4;
  return (
    Math.abs(dx * cos - dz * sin) < size.x / 2 + room && Math.abs(dx * sin + dz * cos) < size.z / 2 + room
  );
}

type Load = (floor: Floor, starts: Vec3[]) => Promise<Walkers & { place?(carts: Crate[]): void }>;

const tickwork: Load = async (floor, starts) => {
  const { createCrowd, createMeshEditor, createNavMesh } = await import('@tickwork/navmesh-movement');
  const mesh = createNavMesh({ ...floor, agentRadius: WALKER.radius });
  const editor = createMeshEditor(mesh);
  const crowd = createCrowd(mesh);
  const agents = starts.map((position) => crowd.add({ position, ...WALKER }));
  return {
    send: (agent, goal) => agents[agent].moveTo(goal),
    positionOf: (agent) => agents[agent].position,
    step: (dt) => crowd.update(dt),
    place(carts) {
      for (const [i, cart] of carts.entries()) editor.setObstacle(`cart ${i}`, cart);
    },
  };
};

async function movingWork(load: Load): Promise<Work> {
  const { floor, starts, goals } = plaza(COUNT);
  let walkers: Awaited<ReturnType<Load>>;
  let [walked, inside] = [0, 0];
  return {
    async reset() {
      walkers = await load(floor, starts);
    },
    run(lap) {
      const aims = [...goals];
      const seen = starts.map((start) => ({ ...start }));
      for (let agent = 0; agent < COUNT; agent++) walkers.send(agent, aims[agent]);
      walked = inside = 0;
      for (let step = 0; step < LEAD_IN + STEPS; step++) {
        const turning: number[] = [];
        for (let agent = step % LOOK_EVERY; agent < COUNT; agent += LOOK_EVERY) {
          const position = { ...walkers.positionOf(agent) };
          walked += distance(position, seen[agent]);
          seen[agent] = position;
          if (distance(position, aims[agent]) > 3) continue;
          aims[agent] = aims[agent] === goals[agent] ? starts[agent] : goals[agent];
          turning.push(agent);
        }
        const carts = Array.from({ length: CARTS }, (_, cart) => cartAt(cart, step));
        const advance = (): void => {
          walkers.place?.(carts);
          for (const agent of turning) walkers.send(agent, aims[agent]);
          walkers.step(DT);
        };
        if (step < LEAD_IN) advance();
        else lap(advance);
        for (let agent = 0; agent < COUNT && walkers.place; agent++) {
          const position = walkers.positionOf(agent);
          inside += +carts.some((cart) => distance(cart.centre, position) < 3 && isInside(cart, position));
        }
      }
      return walked;
    },
    figures: () => ({
      'm/s': walked / (COUNT * (LEAD_IN + STEPS) * DT),
      ...(walkers.place && { [INSIDE]: inside }),
    }),
  };
}

const title = `${COUNT.toLocaleString('en')} agents, ${CARTS} obstacles that move in every step`;

/** A crowd among moving obstacles. The checksum is the distance that it covers. */
export const moving: Suite = {
  name: 'moving',
  operation: 'the mean step, with its edits',
  cases: [
    {
      title,
      operations: STEPS,
      replays: 4,
      // Only Tickwork's agents have carts in their way.
      tolerance: 0.4,
      contenders: [
        { name: 'Tickwork', role: 'ours', setUp: () => movingWork(tickwork) },
        {
          name: RECAST,
          role: 'peer',
          setUp: () => movingWork((floor, starts) => recastCrowd(floor, starts, 'merged')),
        },
      ],
    },
  ],
  judge(results) {
    const { laps = [], figures } = find(results, title, 'Tickwork');
    const worst = Math.max(...laps);
    const steps = `${duration(worst)}; 99% within ${duration(quantile(laps, 0.99))}`;
    return [
      limitTarget(
        `Tickwork's worst step (${steps}) against Recast's mean`,
        worst / find(results, title, RECAST).times[0],
        2,
        '×',
      ),
      limitTarget('Agents inside an obstacle, after any step', figures[INSIDE], 0, ''),
    ];
  },
  report: (results) => ({
    comparisons: [
      compare(results, title, 'Tickwork', 'Carts: the mean frame'),
      compare(results, title, 'Tickwork', 'Carts: the worst frame', { timeOf: worstLap }),
    ],
  }),
};
