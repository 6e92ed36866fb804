import { reportObserved } from '../../harness/report';
import { limitTarget } from '../../harness/targets';
import type { Suite, Verdict } from '../../harness/types';
import { type Helper, start } from './ask';
import type { BotCommands } from './bots';
import type { ServerCommands } from './server';

const ROOMS = 50;
/** The counts of rooms that are tried after that, until one fails. */
const MORE = [60, 70, 80, 100, 125, 150];
/** Or, if that has failed, before it. */
const FEWER = [40, 30, 20, 10];
const ON_TIME = 99;
const CHURN = 1000;

type Pair = { server: Helper<ServerCommands>; bots: Helper<BotCommands> };
type Load = { onTime: number; traffic: number; words: string };

async function withServer<T>(rooms: number, work: (pair: Pair) => Promise<T>): Promise<T> {
  const server = await start<ServerCommands>('online-server.js', String(rooms));
  const bots = await start<BotCommands>('online-bots.js', await server.ask('url'));
  try {
    return await work({ server, bots });
  } finally {
    bots.stop();
    server.stop();
  }
}

async function hold({ server, bots }: Pair, rooms: number, seconds: number): Promise<Load> {
  await bots.ask('fill', rooms);
  await server.ask('watch', Math.min(seconds, 2));
  const [before, began] = [await bots.ask('inputs'), performance.now()];
  const { steps, traffic, load } = await server.ask('watch', seconds);
  const inputs = ((await bots.ask('inputs')) - before) / (rooms * 4) / ((performance.now() - began) / 1000);
  const onTime = Math.min(Math.max((steps / (rooms * 60)) * 100, 0), 100);
  const words = `${onTime.toFixed(1)}%, on ${Math.round(load * 100)}% of a core, with ${Math.round(inputs)} inputs a second from each bot`;
  return { onTime, traffic, words };
}

async function judgeLoad(): Promise<Verdict[]> {
  const tried = new Map<number, Load>();
  const holds = (rooms: number): boolean => (tried.get(rooms)?.onTime ?? 0) >= ON_TIME;
  await withServer(Math.max(...MORE), async (pair) => {
    for (const rooms of [ROOMS, ...MORE]) {
      tried.set(rooms, await hold(pair, rooms, rooms === ROOMS ? 30 : 8));
      if (!holds(rooms)) break;
    }
  });
  if (!holds(ROOMS))
    await withServer(ROOMS, async (pair) => {
      for (const rooms of FEWER.toReversed()) {
        tried.set(rooms, await hold(pair, rooms, 8));
        if (!holds(rooms)) break;
      }
    });
  const { words, traffic } = tried.get(ROOMS) as Load;
  const failsAt = Math.min(...[...tried.keys()].filter((rooms) => !holds(rooms)));
  const failure = tried.has(failsAt)
    ? `${failsAt}: ${tried.get(failsAt)?.words}`
    : `more than ${MORE.at(-1)}`;
  return [
    {
      what: `Steps on time, in ${ROOMS} rooms of four`,
      measured: words,
      target: `${ON_TIME}% or more`,
      met: holds(ROOMS),
    },
    {
      what: 'Rooms at which it fails',
      measured: failure,
      target: `more than ${ROOMS}`,
      met: failsAt > ROOMS,
    },
    limitTarget('The most sent to one client', traffic, 8, ' kB/s'),
  ];
}

async function judgeMemory({ server, bots }: Pair): Promise<Verdict> {
  // The first rooms compile the code, and fill the navmeshes' caches.
  await bots.ask('churn', 300);
  const before = await server.ask('memory');
  await bots.ask('churn', CHURN);
  const growth = (await server.ask('memory')) - before;
  return limitTarget(
    `Growth from ${before.toFixed(0)} MB over ${CHURN} rooms made and ended`,
    growth,
    2,
    ' MB',
  );
}

/**
 * What one process of the ghost's server holds, in real time and over real sockets.
 *
 * Colyseus's timer starts a step up to 17 ms after it is due. Traffic includes WebSocket framing, and memory is the heap and buffers
 * after a collection.
 */
export const online: Suite = {
  name: 'online',
  operation: 'one step',
  cases: [],
  judge: () => [],
  async observe(verifyOnly) {
    if (!verifyOnly) return [...(await judgeLoad()), await withServer(20, judgeMemory)];
    await withServer(3, async (pair) => {
      await pair.bots.ask('churn', 1);
      await hold(pair, 1, 0.2);
    });
    return [];
  },
  report: reportObserved,
};
