const DEGREE = Math.PI / 180;

/** Every number of the rules, in metres, seconds and radians. The graveyard's plan is in `graveyard.ts`. */
export const settings = {
  gravity: 30,
  /** Of every body, and so also the navmesh's clearance from walls. */
  radius: 0.4,
  /** Where a skeleton looks from, and where it looks at the player and the decoy. */
  headHeight: 1.7,
  skeleton: {
    start: { x: 3, y: 0, z: 0 },
    height: 2,
    walkSpeed: 1.5,
    topSpeed: 3,
    turnRate: 500 * DEGREE,
    sightRange: 10,
    /** 60° to each side. */
    fieldOfView: 120 * DEGREE,
    /** The head stays on the target while the body walks round a grave. */
    neckLimit: 80 * DEGREE,
    attackDistance: 2,
    closesInTo: 1.5,
    /** How much farther than the attack distance an unseen target is still felt, which gives time to turn to it. */
    feelMargin: 1,
    hitsToDie: 5,
    enemyTags: ['player', 'decoy'],
    lookRound: { seconds: 2.5, angle: 70 * DEGREE },
    staggerSeconds: 0.5,
    deathSeconds: 1.2,
    /** From the fifth hit until it returns to the pool. */
    corpseSeconds: 3,
  },
  swings: {
    attack: { seconds: 1, blowAt: 0.45, damage: 10 },
    /** A leap, timed so that gravity brings it down on the blow. */
    special: { seconds: 1.5, blowAt: 0.9, damage: 25, chance: 0.25, leapAt: 0.4, leapSpeed: 7.5 },
  },
  player: {
    start: { x: 20, y: 0, z: 20 },
    health: 100,
    speed: 4.2,
    acceleration: 60,
    firingSpeed: 2,
    reloadSeconds: 0.35,
  },
  /** Its range is under a skeleton's sight, so there is no safe place to shoot from. */
  shot: { speed: 24, range: 8.8, height: 1.2, radius: 0.2 },
  decoy: { seconds: 8, blows: 4, cooldownSeconds: 12, height: 0.6, lift: 9, speed: 5, room: 1.2 },
  waves: {
    /** Of a wave's `size`, the last `runners` chase at top speed. */
    list: [
      { size: 1, runners: 0 },
      { size: 3, runners: 1 },
      { size: 5, runners: 3 },
      { size: 7, runners: 5 },
    ],
    /** The next wave comes this long after the last, or `restSeconds` after the yard is cleared. */
    seconds: 30,
    restSeconds: 3,
    riseEverySeconds: 0.4,
    /** A skeleton leaps from one of the `choices` nearest graves beyond `clearance`, those in the player's view first. */
    grave: { clearance: 5, choices: 6, depth: 2, leapSpeed: 13 },
  },
  poolSizes: { skeleton: 10, shot: 8 },
  closingSeconds: 1.6,
} as const;
