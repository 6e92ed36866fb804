// The game's own state is plain data. Its schemas give the types, and check a save.
import { between, count, finiteNumber, type GroundPoint, groundPoint } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { DOORS, HIDING_PLACES, MACHINES, roomAt, WAYPOINTS } from './house';
import { PLAYER_IDS } from './protocol';
import { MACHINE, PLAYER } from './settings';

const idOf = (things: readonly { id: string }[]): v.GenericSchema<string> =>
  v.picklist(things.map(({ id }) => id));
const seconds = between(0, 3600);
const indoors = v.pipe(
  groundPoint,
  v.check((point: GroundPoint) => roomAt(point) !== undefined, 'It is outside the house'),
);

const playerSchema = v.object({
  id: v.picklist(PLAYER_IDS),
  /** A seat keeps its sanity while it is empty, so leaving cures nothing. */
  present: v.boolean(),
  position: indoors,
  heading: finiteNumber,
  sanity: between(0, PLAYER.sanity),
  torch: v.boolean(),
  hidingIn: v.nullable(idOf(HIDING_PLACES)),
  controls: v.object({
    direction: v.object({ x: between(-1, 1), z: between(-1, 1) }),
    run: v.boolean(),
    facing: v.nullable(finiteNumber),
    using: v.boolean(),
  }),
  /** The seconds left of being ignored, and until they can hide again. */
  grace: seconds,
  hideIn: seconds,
  /** The seconds into a blow at a machine, and the metres since a footfall. */
  swing: seconds,
  stride: between(0, PLAYER.stride),
});

/** Checks a {@link WorldState}. */
export const worldSchema = v.object({
  tick: count(),
  round: count(),
  phase: v.picklist(['playing', 'won', 'lost']),
  difficulty: between(0, 1),
  players: v.pipe(
    v.array(playerSchema),
    v.check(
      (players) => players.map(({ id }) => id).join() === PLAYER_IDS.join(),
      'It must list seats 1 to 4',
    ),
  ),
  /** The blows that each machine has taken. */
  damage: v.pipe(v.array(count(MACHINE.blows)), v.length(MACHINES.length)),
  printsLeft: count(),
  prints: v.array(
    v.object({
      id: count(),
      kind: v.picklist(['hand', 'left', 'right']),
      position: indoors,
      heading: finiteNumber,
      door: v.nullable(idOf(DOORS)),
      age: seconds,
    }),
  ),
});

/** Checks a {@link GhostState}. */
export const ghostSchema = v.object({
  target: v.nullable(v.picklist(PLAYER_IDS)),
  movement: v.picklist(['still', 'waypoint', 'player']),
  waypoint: count(WAYPOINTS.length - 1),
  /** The place to search: where its target last was, or a noise. */
  lead: v.nullable(indoors),
  /** The seconds for which it has looked about there. */
  looked: seconds,
  attack: v.nullable(v.object({ kind: v.picklist(['choke', 'sweep']), struck: v.boolean() })),
  door: v.nullable(v.object({ id: idOf(DOORS), wait: seconds })),
  /** The machine that it is coming to guard. */
  guarding: v.nullable(idOf(MACHINES)),
  /** `due` is whether the base wants it in view, for `spell` more seconds; `shown` is what its kind made of that. */
  look: v.object({ due: v.boolean(), spell: seconds, shown: v.boolean(), opacity: between(0, 1) }),
  /** The footprints still to come, and the seconds until the next. */
  trail: v.object({ left: count(1000), next: seconds }),
});

/** A seat, whether anyone has joined it or not. */
export type Player = v.InferOutput<typeof playerSchema>;
/** The round, the players, the machines and the prints. The floor's gates say which doors are open. */
export type WorldState = v.InferOutput<typeof worldSchema>;
/** What a ghost keeps, beside its brain, senses and body. */
export type GhostState = v.InferOutput<typeof ghostSchema>;
