import { expect, onTestFinished, test } from 'vitest';
import { enter, wordsForClose } from '../../src/client/enter';
import type { Session } from '../../src/client/session';
import { WORDS } from '../../src/net/contract';
import { bundle, launch } from './process';
import { until } from './wire';

const file = bundle('../../src/server/main.ts', 'test-server.js');
const REDIS_URL = process.env.TICKWORK_TEST_REDIS;
const make = (url: string) => enter(url, { room: 'friends', name: 'Ada' });
const closing = ({ room }: Session) =>
  new Promise((resolve) => room.onLeave((code) => resolve(wordsForClose(code))));

async function start(args: string[] = [], env = {}) {
  const server = await launch(file, args, env);
  onTestFinished(() => void server.child.kill('SIGKILL'));
  return server;
}

async function playsOn({ room }: Session): Promise<void> {
  const { tick } = room.state;
  await until(() => room.state.tick > tick + 30);
}

test.skipIf(process.platform === 'win32')(
  'on SIGTERM it takes no new rooms, tells its players, and ends with its last room',
  async () => {
    const { url, child, exited } = await start(['--drain=3600']);
    const ada = await make(url);
    child.kill('SIGTERM');
    await until(() => ada.room.state.closing);
    expect((await fetch(`${url}/health`)).status).toBe(503);
    await expect(make(url)).rejects.toThrow(WORDS.unreachable);
    await playsOn(ada);
    await ada.room.leave();
    expect(await exited).toEqual([0, null]);
  },
);

test.skipIf(process.platform === 'win32')(
  'when the time to drain is up, the players are told why it closed',
  async () => {
    const { url, child, exited } = await start(['--drain=1']);
    const closed = closing(await make(url));
    child.kill('SIGTERM');
    expect([await closed, await exited]).toEqual([WORDS.shutDown, [0, null]]);
  },
);

test('one address may ask for a seat only so often', async () => {
  const { url } = await start(['--max-requests=1']);
  const guess = () => enter(url, { code: 'AAAAAAAA', name: 'Ada' }).catch(({ message }) => message);
  expect([await guess(), await guess(), await guess()]).toContain(WORDS.tooOften);
});

test.runIf(REDIS_URL)(
  'two processes share their rooms through Redis, and one outlives the other',
  async () => {
    const [one, two] = await Promise.all([start([], { REDIS_URL }), start([], { REDIS_URL })]);
    const isOn = ({ room }: Session, { url }) => room.connection.url.includes(`${new URL(url).host}/`);
    // Colyseus gives each new room to the process that has the fewest.
    const rooms: Session[] = [];
    await until(async () => {
      rooms.push(await make(one.url));
      await playsOn(rooms.at(-1));
      return [one, two].every((server) => rooms.some((each) => isOn(each, server)));
    });
    const [ada, doomed] = [one, two].map((server) => rooms.find((each) => isOn(each, server)));
    const ben = await enter(two.url, { code: ada.room.roomId, name: 'Ben' });
    await until(() => ada.snapshot().players.length === 2);
    expect(ben.snapshot().players.map(({ name }) => name)).toEqual(['Ada', 'Ben']);

    // Node 22's own WebSocket never closes after a refused connection, so retries are left to the browser's test.
    doomed.room.reconnection.maxRetries = 0;
    const lost = closing(doomed);
    two.child.kill('SIGKILL');
    expect(await lost).toBe(WORDS.lost);
    await Promise.all([playsOn(ada), playsOn(ben)]);
    await expect(enter(one.url, { code: doomed.room.roomId, name: 'Cy' })).rejects.toThrow(WORDS.noRoom);
    const fresh = await make(one.url);
    await playsOn(fresh);
    expect(isOn(fresh, one)).toBe(true);
    for (const { room } of [...rooms, ben, fresh]) room.reconnection.enabled = false;
  },
);
