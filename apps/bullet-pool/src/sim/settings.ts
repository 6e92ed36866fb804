/** Every number of the game, in metres, seconds and radians. The cannon stands at the origin and looks along -Z. */
export const settings = {
  round: { seconds: 40, goal: 600, closingSeconds: 1.2 },
  cannon: { height: 1.1, barrel: 1.8, maxAim: 0.75, turnRate: 1.1, reloadSeconds: 5 / 60, jamSeconds: 1.5 },
  bullet: { speed: 30, radius: 0.16, seconds: 0.8 },
  /** With the thickness and a bullet's width together under one step's flight, only a swept test finds every hit. */
  target: { width: 1.3, height: 1.4, thickness: 0.06, fallSeconds: 0.4, bombShare: 0.25 },
  points: { duck: 10, bullseye: 20, star: 50, bomb: -100 },
  /** A lane runs from -reach to reach, and sends a target every `gap` seconds, from least to most. */
  lanes: [
    { kind: 'duck', z: -7, reach: 5.5, speed: 2, gap: [1.2, 1.7] },
    { kind: 'bullseye', z: -12.5, reach: 7.5, speed: -3, gap: [1.1, 1.7] },
    { kind: 'star', z: -18, reach: 9.5, speed: 4.5, gap: [1.4, 2.2] },
  ],
  spark: { perHit: 18, speed: 5, lift: 4, gravity: 14, seconds: 0.7 },
  /** Held fire needs ten bullets, so six run out and the policy shows. */
  poolSizes: { bullet: 6, spark: 120, target: 20 },
  storm: { bullets: 10_000, arms: 6, spin: 5, width: 0.62, height: 0.2, scatter: 0.07 },
} as const;
