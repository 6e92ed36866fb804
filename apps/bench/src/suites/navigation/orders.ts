import type { Agent, Crowd, NavMesh, Vec3 } from '@tickwork/navmesh-movement';
import { timeIn } from '../../harness/report';
import { duration } from '../../harness/tables';
import { find, limitTarget } from '../../harness/targets';
import type { Lap, Suite, Work } from '../../harness/types';
import { DT, distance, WALKER } from './contender';
import { map } from './levels';
import { scatter } from './scatter';

const COUNT = 1000;
const SEARCHES = 50;
const GOALS = 5;
/** In steps: the longest wait for the last route. */
const PATIENCE = 3600;
const ORDERS = '1,000 orders and an update';
const SEPARATE = '50 calls of findPath';
const WAIT = 'updates until all have routes';

type Navigation = typeof import('@tickwork/navmesh-movement');
/** Does the work for one goal, and returns the metres of the first {@link SEARCHES} ways to it. */
type Errand = (mesh: NavMesh, starts: Vec3[], goal: Vec3, lap: Lap) => number;

async function workOf(errandOf: (navigation: Navigation) => Errand): Promise<Work> {
  const navigation = await import('@tickwork/navmesh-movement');
  const errand = errandOf(navigation);
  const { floor, queries } = map.load();
  const trips = scatter(queries, COUNT);
  const starts = trips.map(({ from }) => from);
  // One mesh, as in a game: V8 discards the code that it compiled for a mesh that is collected. A mesh remembers no goal.
  const mesh = navigation.createNavMesh(floor);
  return {
    run: (lap) => trips.slice(0, GOALS).reduce((sum, { to }) => sum + errand(mesh, starts, to, lap), 0),
  };
}

const searchSeparately: Errand = (mesh, starts, goal, lap) => {
  let metres = 0;
  lap(() => {
    for (let i = 0; i < SEARCHES; i++) metres += mesh.findPath(starts[i], goal).length;
  });
  return metres;
};

async function ordersWork(): Promise<Work> {
  // A crowd could make the frame cheap by putting its searches off, so the wait is shown too.
  let longestWait = 0;
  let crowd: Crowd;
  const work = await workOf(({ createCrowd }) => (mesh, starts, goal, lap) => {
    crowd = createCrowd(mesh);
    const agents = starts.map((position) => crowd.add({ position, ...WALKER }));
    crowd.update(DT);
    lap(() => {
      for (const agent of agents) agent.moveTo(goal);
      crowd.update(DT);
    });
    let steps = 1;
    for (; steps < PATIENCE && agents.some(({ searching }) => searching); steps++) crowd.update(DT);
    longestWait = Math.max(longestWait, steps);
    const wayOf = (agent: Agent, i: number): number =>
      distance(starts[i], agent.position) + agent.remainingDistance;
    return agents.slice(0, SEARCHES).reduce((sum, agent, i) => sum + wayOf(agent, i), 0);
  });
  return { ...work, figures: () => ({ [WAIT]: longestWait }) };
}

/**
 * A whole crowd is sent to one goal in one frame. The checksum is the length of the ways that both contenders find.
 *
 * The shared search covers the whole map, and each of the thousand routes must still be traced and stored.
 */
export const orders: Suite = {
  name: 'orders',
  operation: 'one goal',
  cases: [
    {
      title: map.title,
      operations: GOALS,
      replays: 12,
      tolerance: 0.05,
      contenders: [
        { name: SEPARATE, role: 'floor', setUp: () => workOf(() => searchSeparately) },
        { name: ORDERS, role: 'ours', setUp: ordersWork },
      ],
    },
  ],
  judge(results) {
    const [ordered, separate] = [ORDERS, SEPARATE].map((name) => find(results, map.title, name).times[0]);
    return [limitTarget(`${ORDERS} against ${SEPARATE}`, ordered / separate, 1, '×')];
  },
  report(results) {
    const { laps = [], figures } = find(results, map.title, ORDERS);
    return {
      notes: [
        `The frame that sends 1,000 agents to one goal takes ${duration(Math.max(...laps))} at worst, where ${SEARCHES} separate paths take ${timeIn(results, map.title, SEPARATE)}. All have their routes by update ${figures[WAIT]}.`,
      ],
    };
  },
};
