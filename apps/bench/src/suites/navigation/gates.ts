import type { Vec3 } from '@tickwork/navmesh-movement';
import { compare, worstLap } from '../../harness/report';
import { quantile } from '../../harness/statistics';
import { duration } from '../../harness/tables';
import { find, limitTarget } from '../../harness/targets';
import type { Suite, Work } from '../../harness/types';
import { DT, distance, type TownWalkers } from './contender';
import { loadGatedMap, RING } from './gated-map';
import { type Floor, map, seeded } from './levels';
import { fasterRecast, RECAST_ROWS, recastCrowd } from './recast';
import { scatter } from './scatter';
import { tickworkCrowd } from './tickwork';

const COUNT = 1000;
/** The player is the first agent, and its followers are the next. */
const PLAYER = 0;
const FOLLOWERS = 100;
/** In steps. The first orders fall in the lead-in, which is not timed: the suite `orders` measures such a frame. */
const LEAD_IN = 60;
const STEPS = 600;
/** In steps: how often a street gate opens or closes, the ring does, the player turns, and a walker is looked in on. */
const STREET_EVERY = 30;
const RING_EVERY = 140;
const PLAYER_EVERY = 90;
const LOOK_EVERY = 30;
/** In metres: a walker this near its goal turns back. */
const NEAR = 3;

async function gatesWork(load: (floor: Floor, starts: Vec3[]) => Promise<TownWalkers>): Promise<Work> {
  const { floor, queries, streetGates, yard } = await loadGatedMap();
  const trips = [{ from: yard[0], to: yard[0] }, ...scatter(queries, COUNT - 1)];
  let walkers: TownWalkers;
  let walked = 0;

  return {
    async reset() {
      walkers = await load(
        floor,
        trips.map(({ from }) => from),
      );
    },
    run(lap) {
      const random = seeded(4);
      const goals = trips.map(({ to }) => to);
      const closed = new Set<string>();
      const toggle = (gate: string): void => {
        const wasClosed = closed.delete(gate);
        if (!wasClosed) closed.add(gate);
        walkers.setGate(gate, wasClosed);
      };
      for (let agent = 1; agent < COUNT; agent++) {
        if (agent <= FOLLOWERS) walkers.follow(agent, PLAYER);
        else walkers.send(agent, goals[agent]);
      }
      for (let step = 0; step < LEAD_IN; step++) walkers.step(DT);

      const seen = trips.map((_, agent) => ({ ...walkers.positionOf(agent) }));
      walked = 0;
      for (let step = 0; step < STEPS; step++) {
        const turning: number[] = [];
        for (let agent = step % LOOK_EVERY; agent < COUNT; agent += LOOK_EVERY) {
          const position = { ...walkers.positionOf(agent) };
          walked += distance(position, seen[agent]);
          seen[agent] = position;
          if (agent <= FOLLOWERS || distance(position, goals[agent]) > NEAR) continue;
          goals[agent] = goals[agent] === trips[agent].to ? trips[agent].from : trips[agent].to;
          turning.push(agent);
        }
        lap(() => {
          if (step % STREET_EVERY === 0) toggle(streetGates[(step / STREET_EVERY) % streetGates.length]);
          if (step % RING_EVERY === RING_EVERY - 1) toggle(RING);
          if (step % PLAYER_EVERY === 0) walkers.send(PLAYER, yard[Math.floor(random() * yard.length)]);
          for (const agent of turning) walkers.send(agent, goals[agent]);
          walkers.step(DT);
        });
      }
      return walked;
    },
    figures: () => ({ 'm/s': walked / (COUNT * STEPS * DT) }),
  };
}

const title = `${COUNT.toLocaleString('en')} agents, ${map.title}`;

/**
 * A crowd with followers, while gates open and close. The checksum is the distance that it covers.
 *
 * Tickwork has its default options and no `precompute()`. Detour's gates are polygon flags. It cannot follow, so each follower is
 * sent to the player's place twice a second. The speed falls if agents wait for their routes.
 */
export const gates: Suite = {
  name: 'gates',
  operation: 'the mean step',
  cases: [
    {
      title,
      operations: STEPS,
      replays: 4,
      // Detour's agents wait longer for their searches, and so cover less.
      tolerance: 0.4,
      contenders: [
        { name: 'Tickwork', role: 'ours', setUp: () => gatesWork(tickworkCrowd) },
        ...RECAST_ROWS.map(([name, shape]) => ({
          name,
          role: 'peer' as const,
          setUp: () => gatesWork((floor, starts) => recastCrowd(floor, starts, shape)),
        })),
      ],
    },
  ],
  judge(results) {
    const { laps = [] } = find(results, title, 'Tickwork');
    const peer = find(results, title, fasterRecast(results, title));
    const worst = Math.max(...laps);
    const steps = `${duration(worst)} at step ${laps.indexOf(worst)}; 99% within ${duration(quantile(laps, 0.99))}`;
    return [
      limitTarget(
        `Tickwork's worst step (${steps}) against the mean of ${peer.name}`,
        worst / peer.times[0],
        2,
        '×',
      ),
    ];
  },
  report: (results) => ({
    comparisons: [
      compare(results, title, 'Tickwork', 'Gates: the mean frame'),
      compare(results, title, 'Tickwork', 'Gates: the worst frame', { timeOf: worstLap }),
    ],
  }),
};
