import { on } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { PLAYER_IDS } from '../src/sim/protocol';
import { createSim } from '../src/sim/sim';
import { careful, play, THINK_EVERY } from './bots';

const folder = mkdtempSync(join(tmpdir(), 'ghost-worker-'));
const outfile = join(folder, 'worker.mjs');

beforeAll(() => {
  const entryPoints = [join(import.meta.dirname, '../src/server/worker.ts')];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    conditions: ['@tickwork/source'],
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

/** A worker, and four players with a port each. */
function startWorker(options) {
  const worker = new Worker(outfile, { workerData: options });
  onTestFinished(() => void worker.terminate());
  const players = PLAYER_IDS.map((seat) => {
    const { port1: mine, port2: port } = new MessageChannel();
    worker.postMessage({ type: 'connect', seat, port }, [port]);
    const replies = on(mine, 'message');
    const read = async () => JSON.parse((await replies.next()).value[0]);
    async function send(text) {
      mine.postMessage(text);
      return (await read()).receipt;
    }
    return { seat, read, send, hangUp: () => mine.close() };
  });
  async function step(listeners = players) {
    worker.postMessage({ type: 'step' });
    return Promise.all(listeners.map(async ({ read }) => (await read()).snapshot));
  }
  return { players, step };
}

/** What a player might send by mistake, and what they are told. */
function badCommands(seat: number) {
  const other = (seat % 4) + 1;
  return [
    ['{"type":"move",', /not JSON/],
    [{ type: 'leave', player: seat }, /must be text/],
    [`${' '.repeat(1000)}{"type":"leave","player":${seat}}`, /at most 1000/],
    [`{"type":"move","player":${seat},"direction":{"x":"east","z":0}}`, /direction.x/],
    [
      `{"type":"leave","player":${other}}`,
      new RegExp(`Player ${seat} cannot send a command for player ${other}`),
    ],
    [`{"type":"leave","player":${other},"from":${other}}`, /"from"/],
  ];
}

test('four scripted players win in a worker, as they do outside it, whatever bad commands they add', async () => {
  const options = { seed: 3 };
  const { players, step } = startWorker(options);
  const bots = PLAYER_IDS.map(careful);
  let snapshots = players.map(() => createSim(options).snapshot());
  let refused = 0;
  while (snapshots[0].phase === 'playing' && snapshots[0].tick < 36_000) {
    for (const [i, { seat, send }] of players.entries()) {
      for (const command of bots[i](snapshots[i]))
        expect(await send(JSON.stringify(command))).toEqual({ status: 'accepted' });
      if (snapshots[i].tick % 300 !== 0) continue;
      for (const [text, reason] of badCommands(seat)) {
        expect(await send(text)).toEqual({ status: 'refused', reason: expect.stringMatching(reason) });
        refused++;
      }
    }
    for (let i = 0; i < THINK_EVERY; i++) snapshots = await step();
  }
  const { end } = play(options, PLAYER_IDS.map(careful));
  expect(refused).toBeGreaterThan(48);
  expect(end).toMatchObject({ phase: 'won', players: { length: 4 } });
  expect(snapshots).toEqual([end, end, end, end]);
});

test('a player whose port closes has left, and the game goes on', async () => {
  const { players, step } = startWorker({ seed: 1 });
  for (const { seat, send } of players) await send(JSON.stringify({ type: 'join', player: seat }));
  players.pop().hangUp();
  let [snapshot] = await step(players);
  // The close travels on its own port, so it may come after a few steps.
  while (snapshot.players.length === 4) [snapshot] = await step(players);
  expect(snapshot.events).toContainEqual({ type: 'left', player: 4 });
  expect(snapshot).toMatchObject({ phase: 'playing', players: [{ id: 1 }, { id: 2 }, { id: 3 }] });
});
