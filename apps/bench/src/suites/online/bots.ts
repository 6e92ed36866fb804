// The players: the page's own client, with the tests' bot at the controls.
import { createFixedLoop } from '@tickwork/time-tracker';
import { enter } from '../../../../ghost/src/client/enter';
import type { Session } from '../../../../ghost/src/client/session';
import { answer } from './ask';

const { playOnline }: { playOnline(session: Session): () => void } = await import(
  new URL('ghost-bot.js', import.meta.url).href
);
const url = process.argv[2];
const playing = new Map<Session, () => void>();
const AT_ONCE = 10;

const loop = createFixedLoop({
  fixedUpdate() {
    for (const play of playing.values()) play();
  },
});
let last = performance.now();
setInterval(() => {
  const now = performance.now();
  loop.advance((now - last) / 1000);
  last = now;
}, 4);

async function seat(players: number): Promise<Session[]> {
  const host = await enter(url, { room: 'friends', name: 'Bot' });
  const guests = Array.from({ length: players - 1 }, () =>
    enter(url, { code: host.room.roomId, name: 'Bot' }),
  );
  const sessions = [host, ...(await Promise.all(guests))];
  for (const session of sessions) playing.set(session, playOnline(session));
  return sessions;
}

async function times(count: number, work: () => Promise<unknown>): Promise<void> {
  let left = count;
  const worker = async (): Promise<void> => {
    while (left-- > 0) await work();
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

const commands = {
  fill: (rooms: number): Promise<void> => times(rooms - playing.size / 4, () => seat(4)),
  /** Makes rooms, plays a moment in each, and ends them. */
  churn: (rooms: number): Promise<void> =>
    times(rooms, async () => {
      const [session] = await seat(1);
      await new Promise((resolve) => session.room.onStateChange.once(resolve));
      playing.delete(session);
      await session.room.leave();
    }),
  /** The inputs that the server has played, of all the bots. */
  inputs: (): number => [...playing.keys()].reduce((sum, { input }) => sum + input.lastProcessed, 0),
};

/** What the benchmark may ask. */
export type BotCommands = typeof commands;
answer(commands);
