/** Every number of the game. Lengths are in metres, and durations in game minutes unless they say otherwise. */
export const settings = {
  player: {
    walk: 4,
    run: 8,
    radius: 0.3,
    reach: 2.2,
    /** From a prop's edge. The bed's is shorter, since older saves wake the player 1.1 m from it. */
    propReach: 1.2,
    bedReach: 1,
    doorReach: 0.9,
  },
  /** The clock's speed while the player runs time fast. */
  fastSpeed: 20,
  fadeSeconds: { door: 0.3, sleep: 0.9 },
  startMoney: 60,
  /** Shipping this much in all is the game's goal. */
  goal: 600,
  rainChance: 0.25,
  /** Whether it rains on each of the first days, so that every game has a dry fair and then a wet day. */
  firstRains: [false, false, true],
  wakeAt: '06:00',
  payAt: '18:00',
  friendship: { talk: 20, liked: 80, neutral: 20, disliked: -20, birthdayFactor: 8, perHeart: 100 },
  /** It can be asked for once a day, before `lastHour`. Each leg is given up if a locked gate makes it last too long. */
  errand: { berries: 3, lastHour: 18, picksFor: 5, givesUpAfter: 150 },
  crops: {
    staysWet: 720,
    /** A crop that has grown for less than this is still a seed, and does not wither. */
    sproutsAfter: 30,
    wiltsAfter: 1080,
    /** The player is warned when a dry crop has this long left, and again at the second figure. */
    warnings: [540, 120],
  },
  /** A click or tap reaches farther than a hand, so that a row can be built from one spot. */
  fences: { thickness: 0.16, height: 1, reach: 5 },
  chickens: {
    start: 2,
    most: 4,
    eatFrom: 6,
    eatUntil: 20,
    laysAfter: 120,
    hatchesAfter: 1440,
    wanderRadius: 10,
    speed: 0.9,
    restSeconds: [2, 6],
  },
} as const;
