// The ghost's real server, with a stopwatch on its rooms' steps and a meter on its sockets.
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Options, readOptions } from '../../../../ghost/src/server/options';
import { HouseRoom } from '../../../../ghost/src/server/room';
import { startServer } from '../../../../ghost/src/server/server';
import { answer } from './ask';

const STEP_MS = 1000 / 60;
/** Colyseus's timer starts a step up to one step after it is due. One more than that is late. */
const LATE_MS = 2 * STEP_MS;
/** This far behind, it drops steps and starts afresh. */
const DROPS_MS = 4 * STEP_MS;

const due = new WeakMap<HouseRoom, number>();
let onTime = 0;
const { step } = HouseRoom.prototype;
HouseRoom.prototype.step = function (this: HouseRoom): void {
  const now = performance.now();
  const at = Math.min((due.get(this) ?? now) + STEP_MS, now);
  const lateness = now - at;
  if (lateness <= LATE_MS) onTime++;
  // The steps that it catches up on next will seem to be on time.
  else if (lateness > DROPS_MS) onTime -= 4;
  due.set(this, lateness > DROPS_MS ? now : at);
  step.call(this);
};

const options = readOptions([
  '--port=0',
  `--max-rooms=${process.argv[2]}`,
  '--max-requests=1000000',
]) as Options;
const { url, http } = await startServer(options);
const sockets = new Set<Socket>();
http.on('upgrade', (_request, socket: Socket) =>
  sockets.add(socket.once('close', () => sockets.delete(socket))),
);

const commands = {
  url: (): string => url,
  /** Gives the steps a second that were on time, the most kB/s to one client, and the share of a core. */
  async watch(seconds: number): Promise<{ steps: number; traffic: number; load: number }> {
    const sent = [...sockets].map((socket) => ({ socket, before: socket.bytesWritten }));
    const [began, cpu] = [performance.now(), process.cpuUsage()];
    onTime = 0;
    await sleep(seconds * 1000);
    const [elapsed, { user, system }] = [performance.now() - began, process.cpuUsage(cpu)];
    const bytes = Math.max(...sent.map(({ socket, before }) => socket.bytesWritten - before));
    return {
      steps: (onTime * 1000) / elapsed,
      traffic: bytes / elapsed,
      load: (user + system) / 1000 / elapsed,
    };
  },
  /** In MB, once every room has ended. */
  async memory(): Promise<number> {
    while ((await (await fetch(`${url}/health`)).json()).rooms > 0) await sleep(50);
    globalThis.gc?.();
    await sleep(100);
    globalThis.gc?.();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 1e6;
  },
};

/** What the benchmark may ask. */
export type ServerCommands = typeof commands;
answer(commands);
