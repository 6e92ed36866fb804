// What the server and its clients agree on, beside the schemas.
import { RULES } from '../sim/protocol';

/** A client of any other version is turned away. Raise the second number when the schemas or the messages change. */
export const VERSION: string = `${RULES.version}.1`;

/** The kinds of room: one that only its code leads to, and one that a quick match fills. */
export const ROOMS = { friends: 'friends', quick: 'quick' } as const;

/** What a client may do. */
export const LIMITS = {
  /** Characters in a name. */
  name: 16,
  /** Bytes in a message, and in the body of a request for a seat. */
  messageBytes: 256,
  requestBytes: 1024,
  /** An honest client sends 60, and may catch up on a backlog. */
  messagesPerSecond: 240,
  /** The inputs that may wait for an answer, which is three quarters of a second. */
  backlog: 45,
  /** For how long the seat of a player who has dropped is kept. */
  keepSeatSeconds: 30,
} as const;

/** Why the server closed a connection, beside Colyseus's own codes. */
export const CLOSED = { cutOff: 4100, fault: 4101 } as const;

/** All that a player is told when they cannot get in, or are put out. */
export const WORDS = {
  version: 'This page and the server are of different versions. Reload the page.',
  name: `A name must be 1 to ${LIMITS.name} characters.`,
  busy: 'The server has no room for another house. Try again in a while.',
  tooOften: 'That is too many tries. Wait a minute.',
  full: 'That room is full.',
  noRoom: 'There is no room with that code. Check it, or make a new room.',
  seatGone: 'Your seat is no longer kept. Join again.',
  unreachable: 'The server cannot be reached. Try again in a while.',
  lost: 'The connection to the server was lost.',
  shutDown: 'The server has shut down. Make a new room in a while.',
  cutOff: 'The server cut you off for sending what it does not accept.',
  fault: 'A fault in the game ended this room. The server has kept a recording of it.',
} as const;
