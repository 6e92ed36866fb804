// A server in the test's own process, so that the test can look into its rooms and step them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { afterAll, afterEach } from 'vitest';
import { enter } from '../../src/client/enter';
import type { Session } from '../../src/client/session';
import { readOptions } from '../../src/server/options';
import type { HouseRoom } from '../../src/server/room';
import { startServer } from '../../src/server/server';

export const roomOf = ({ room }: Session) => matchMaker.getLocalRoomById(room.roomId) as HouseRoom;

/** Changes the parts of a room's game through a save. Its recording does not follow that. */
export function arrange({ match: { sim } }: HouseRoom, change: (parts) => void): void {
  const saved = sim.save();
  change(saved.parts);
  sim.restore(saved, { ignoreChecksum: true });
}

/** Stops a room's clock, so that it goes on only by `step`. */
export function hold(room: HouseRoom): HouseRoom {
  room.setTimestep();
  return room;
}

/** Starts the server for a file of tests. Every room is ended after each. */
export async function serve(...args: string[]) {
  const recordings = mkdtempSync(join(tmpdir(), 'ghost-'));
  const options = readOptions([
    '--port=0',
    '--drain=0',
    '--max-requests=1000',
    `--recordings=${recordings}`,
    ...args,
  ]);
  const server = await startServer(options);
  const defaults = { ...options };
  afterEach(async () => {
    await Promise.all(matchMaker.disconnectAll());
    Object.assign(options, defaults);
  });
  afterAll(async () => {
    await server.stop();
    rmSync(recordings, { recursive: true });
  });
  return {
    url: server.url,
    options,
    make: (name = 'Ada', url = server.url) => enter(url, { room: 'friends', name }),
    join: ({ room }: Session, name = 'Ben', url = server.url) => enter(url, { code: room.roomId, name }),
  };
}
