// Every number of the game. Metres, seconds and radians.
import type { GhostPose } from './protocol';

/** One degree, in radians. */
export const DEGREE: number = Math.PI / 180;

/** What a kind of ghost may change about the base. */
export interface GhostSettings {
  /** While it drifts upright. Each other pose adds its `EYE_RISE`. */
  eyeHeight: number;
  /** From the head. */
  sightRange: number;
  /** The full angle. */
  fieldOfView: number;
  /** A player this near is sensed, even unseen. */
  alertDistance: number;
  /** A target this near is reached, unless the state's own range is shorter. */
  targetReached: number;
  /** How far a noise of loudness 1 carries. */
  hearing: number;
  handPrints: boolean;
  footprints: boolean;
  /** The fewest and the most prints in a trail. */
  trail: readonly [number, number];
  printInterval: number;
}

/** The settings of a ghost whose kind changes none. */
export const BASE_GHOST: Readonly<GhostSettings> = {
  eyeHeight: 1.7,
  sightRange: 10,
  fieldOfView: 120 * DEGREE,
  alertDistance: 3,
  targetReached: 3,
  hearing: 12,
  handPrints: true,
  footprints: true,
  trail: [3, 6],
  printInterval: 0.86,
};

/** What the first kind changes. */
export const WIDOW = { fieldOfView: 145 * DEGREE, alertDistance: 5 } as const;

/** The second kind: what it changes, its speed in a chase, and how long it roams and then lurks. */
export const LURKER = {
  settings: { hearing: 18, targetReached: 2, handPrints: false },
  speed: 4.6,
  roam: 8,
  lurk: 4,
} as const;

/** What all ghosts share. */
export const GHOST = {
  /** Furniture above this height blocks its sight and its blows. */
  seesOver: 1.7,
  turnRate: 8,
  /** Awareness gained a second of a player of visibility 1, and lost a second of one who is not sensed. */
  awareness: { rise: 1.5, decay: 0.25 },
  /** How long a last known position is kept. */
  memory: 12,
  /** The share of a noise that gets through each closed door, and each wall. */
  muffle: { door: 0.5, wall: 0.4 },
  /** How long it takes to fade in or out. */
  fade: 0.6,
  /** The shortest and longest spells in and out of view, while it hunts nobody. */
  shown: [2, 4],
  unseen: [4, 9],
  /** How long a print lasts. */
  printLife: 25,
} as const;

/** How far each pose lifts the eye, as its clip lifts the head. An attack's keys are spread evenly over it. */
export const EYE_RISE: Readonly<Record<GhostPose, readonly number[]>> = {
  drift: [0],
  chase: [-0.1],
  door: [-0.05],
  sweep: [0, 0.3, 0.4, -0.15, -0.25, -0.2, -0.05, 0],
  choke: [0, -0.15, 0.15, 0.4, 0.55, 0.6, 0.45, 0.2, 0],
};

/** The wander state. */
export const WANDER = { speed: 3, nextWithin: 2 } as const;

/** The chase state. It comes to `dragWithin` of someone whose hiding place it knows. */
export const CHASE = { speed: 6.8, attackWithin: 2.86, dragWithin: 1 } as const;

/** The search state: it walks to the place, faster by `fury` for each wrecked machine, and then looks about. */
export const SEARCH = { speed: 3, fury: 0.4, within: 1, look: 3, turnRate: 2 } as const;

/** The two attacks. `blowAt` is a share of the clip. */
export const ATTACKS = {
  choke: { range: 1.26, clip: 2.5, blowAt: 0.52, sanity: 100 },
  sweep: { range: 2.86, clip: 1.8, blowAt: 0.426, sanity: 68 },
} as const;

/** The door state: how near the ghost stops, and its shortest and longest wait. Nobody can close a door that it holds. */
export const DOOR = { stopWithin: 0.5, holdsWithin: 1, wait: [1, 3] } as const;

/** The players. */
export const PLAYER = {
  radius: 0.35,
  chestHeight: 1.3,
  walk: 2.8,
  run: 5.4,
  turnRate: 14,
  sanity: 100,
  /** How near a door, a machine or a hiding place must be to be used. */
  reach: 1.9,
  /** Multiplies how fast the ghost notices them. */
  visibility: { dark: 0.4, torch: 2 },
  /** For how long the ghost ignores someone who has just joined. */
  grace: 3,
  /** The distance between footfalls. */
  stride: 1.4,
  /** How long after coming out they can hide again. */
  hideAgain: 2,
  /** They feel the ghost fully within the first distance, and not at all beyond the second. */
  feels: [3, 13],
} as const;

/** The loudness of each noise. Walking makes none. */
export const NOISE = { run: 1, door: 0.4, blow: 2.5 } as const;

/** The machines: the blows that wreck one, the time between blows, and the sanity that a wreck gives back. */
export const MACHINE = { blows: 10, blowInterval: 0.7, relief: 20 } as const;

/** The menu's difficulties: the chance that the ghost finds a hunted player who hides. Any number from 0 to 1 will do. */
export const DIFFICULTIES = { easy: 0.1, normal: 0.3, hard: 0.6 } as const;
