// The checks that Colyseus leaves to the game. It limits a socket's rate, but passes over frames that it cannot read, and reads
// a request for a seat whatever its size.
import type { RequestListener, Server } from 'node:http';
import { Protocol, ServerError } from '@colyseus/core';
import * as v from 'valibot';
import { LIMITS, VERSION, WORDS } from '../net/contract';
import { INPUT_FIELDS } from '../net/input';

/** How a message named `command` begins: the name is a MessagePack string of 7 bytes. */
const COMMAND = Buffer.from([Protocol.ROOM_DATA, 0xa7, ...Buffer.from('command')]);
/** Takes the "add" flag off the byte that names an input's field. */
const FIELD_INDEX = 0x7f;

/** Whether a frame has the form of one that our client sends. */
export function isWellFormed(frame: Buffer): boolean {
  switch (frame[0]) {
    case Protocol.JOIN_ROOM:
    case Protocol.LEAVE_ROOM:
    case Protocol.PING:
      return frame.length === 1;
    case Protocol.ROOM_INPUT_RELIABLE:
      // Pairs of a field and its value follow.
      return (
        frame.length % 2 === 1 &&
        frame.every((byte, at) => at % 2 === 0 || (byte & FIELD_INDEX) < INPUT_FIELDS)
      );
    default:
      return COMMAND.equals(frame.subarray(0, COMMAND.length));
  }
}

const nameSchema = v.pipe(
  v.string(),
  // Control characters, and those that turn the text around it.
  v.transform((name) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim()),
  v.nonEmpty(),
  v.maxLength(LIMITS.name),
);

/** Returns the name in a request for a seat, or throws the words to refuse it with. */
export function admit(options: { version?: unknown; name?: unknown } | null): { name: string } {
  if (options?.version !== VERSION) throw new ServerError(426, WORDS.version);
  const name = v.safeParse(nameSchema, options.name);
  if (!name.success) throw new ServerError(400, WORDS.name);
  return { name: name.output };
}

/** Limits the size of requests for a seat, and their rate from each address. Call it once Colyseus is listening. */
export function limitRequests(http: Server, perMinute: number): void {
  const listeners = http.listeners('request') as RequestListener[];
  const counts = new Map<string | undefined, number>();
  const timer = setInterval(() => counts.clear(), 60_000).unref();
  http.once('close', () => clearInterval(timer));
  http.removeAllListeners('request').on('request', (request, response) => {
    const refuse = (status: number, error: string): void => {
      const headers = { 'content-type': 'application/json', connection: 'close' };
      response.writeHead(status, headers).end(JSON.stringify({ error }));
    };
    if (request.method === 'POST') {
      const count = (counts.get(request.socket.remoteAddress) ?? 0) + 1;
      counts.set(request.socket.remoteAddress, count);
      if (count > perMinute) return refuse(429, WORDS.tooOften);
      if (!(Number(request.headers['content-length']) <= LIMITS.requestBytes))
        return refuse(413, `A request must state its length, of at most ${LIMITS.requestBytes} bytes.`);
    }
    for (const listener of listeners) listener(request, response);
  });
}
