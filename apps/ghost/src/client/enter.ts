import { Client, CloseCode, ErrorCode, type Room } from '@colyseus/sdk';
import { CLOSED, ROOMS, VERSION, WORDS } from '../net/contract';
import { HouseState } from '../net/state';
import { Session } from './session';

/** A way into a room. A `token` is a {@link Session}'s, and leads back to its seat. */
export type Way =
  { name: string; room: keyof typeof ROOMS } | { name: string; code: string } | { token: string };

// #region join
function join(client: Client, way: Way): Promise<Room<unknown, HouseState>> {
  if ('token' in way) return client.reconnect(way.token, HouseState);
  const options = { version: VERSION, name: way.name };
  if ('code' in way)
    return client.joinById(way.code.toUpperCase().replace(/\W/g, '') || '-', options, HouseState);
  return client[way.room === 'quick' ? 'joinOrCreate' : 'create'](ROOMS[way.room], options, HouseState);
}
// #endregion join

function wordsForRefusal({ code, message }: { code?: number; message: string }, way: Way): string {
  if (Object.values<string>(WORDS).includes(message)) return message;
  // Colyseus's codes do not tell a full room from a missing one.
  if (/is locked|already full/.test(message)) return WORDS.full;
  if (
    code !== ErrorCode.MATCHMAKE_INVALID_ROOM_ID &&
    code !== ErrorCode.MATCHMAKE_EXPIRED &&
    !/not available/.test(message)
  )
    return WORDS.unreachable;
  return 'token' in way ? WORDS.seatGone : WORDS.noRoom;
}

/** What to tell a player whose connection has closed for good. */
export function wordsForClose(code: number): string {
  if (code === CloseCode.SERVER_SHUTDOWN) return WORDS.shutDown;
  if (code === CLOSED.fault) return WORDS.fault;
  return code === CLOSED.cutOff || code === CloseCode.WITH_ERROR ? WORDS.cutOff : WORDS.lost;
}

/**
 * Takes a seat, and waits until the player stands in the house.
 *
 * @throws An error whose message is for the player.
 */
export async function enter(server: string | Client, way: Way): Promise<Session> {
  const room = await join(typeof server === 'string' ? new Client(server) : server, way).catch((cause) => {
    throw new Error(wordsForRefusal(cause, way), { cause });
  });
  // Until a session listens, there is nothing to show these on.
  room.onMessage('*', () => {});
  await new Promise<void>((resolve, reject) => {
    room.onLeave((code) => reject(new Error(wordsForClose(code))));
    room.onStateChange(({ players }) => players.get(room.sessionId)?.activity && resolve());
  });
  return new Session(room);
}
