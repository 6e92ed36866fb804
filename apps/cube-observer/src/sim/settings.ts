/** Every number of the game, in metres, seconds and radians. */
export const settings = {
  tileSize: 1.5,
  player: { radius: 0.5, speed: 5, turnRate: Math.PI * 4 },
  cubeRadius: 0.5,
  /** A contact lasts until the gap is wider than this, so pushing a cube along counts once. */
  contactGap: 0.1,
  points: { blue: 1, red: -1, gold: 100 },
  target: {
    markerRadius: 1,
    foundWithin: 0.8,
    /** The search moves only while it faces the target this closely. */
    moveWithinAngle: Math.PI / 4,
    /** The search gives up when a wall leaves it less than this share of its speed. */
    blockedBelow: 0.15,
  },
  secondsBetweenLevels: 1.6,
} as const;
