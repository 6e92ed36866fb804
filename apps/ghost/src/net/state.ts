// What Colyseus keeps in step on the clients. The sim never reads it.
import { type SchemaType, schema, t } from '@colyseus/schema';

const place = () => ({ x: t.float32(), z: t.float32(), heading: t.float32() });

/** The ghost, as far as looking at it tells. */
export const SeenGhost = schema(
  { ...place(), opacity: t.float32(), pose: t.string(), progress: t.float32() },
  'SeenGhost',
);
/** An instance of the schema. */
export type SeenGhost = SchemaType<typeof SeenGhost>;

/** A print, and the tick at which it was left. */
export const SeenPrint = schema(
  { ...place(), kind: t.string(), door: t.string(), tick: t.uint32() },
  'SeenPrint',
);

/** What one player alone knows. */
export const Known = schema(
  {
    ghost: t.ref(SeenGhost).optional(),
    prints: t.map(SeenPrint),
    /** A bit for each door that was open when they were last near it. */
    doors: t.uint16().default(0),
    nearness: t.float32().default(0),
    action: t.string().default(''),
    actionOn: t.string().default(''),
  },
  'Known',
);
/** An instance of the schema. */
export type Known = SchemaType<typeof Known>;

// #region player
/** What everyone in the room knows of a player. Only their own client is sent `known`. */
export const PlayerState = schema(
  {
    seat: t.uint8(),
    name: t.string(),
    away: t.boolean().default(false),
    ...place(),
    /** Empty until the sim has seated them. */
    activity: t.string().default(''),
    sanity: t.uint8(),
    torch: t.boolean(),
    hunted: t.boolean(),
    hidingIn: t.string(),
    known: t.ref(Known).view(),
  },
  'PlayerState',
);
// #endregion player
/** An instance of the schema. */
export type PlayerState = SchemaType<typeof PlayerState>;

/** A room. Its players are by session id. */
export const HouseState = schema(
  {
    tick: t.uint32(),
    round: t.uint32(),
    phase: t.string(),
    kind: t.string(),
    difficulty: t.float64(),
    machines: t.array('float32'),
    players: t.map(PlayerState),
    /** Whether the server gives the ghost's mind away, and whether it is shutting down. */
    inspector: t.boolean().default(false),
    closing: t.boolean().default(false),
  },
  'HouseState',
);
/** An instance of the schema. */
export type HouseState = SchemaType<typeof HouseState>;
