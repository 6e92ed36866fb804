import type { Note } from './synth';

const thud = (pitch: number, gain: number, delay = 0): Note => ({
  wave: 'sine',
  pitch: [pitch, pitch * 0.45],
  seconds: 0.28,
  gain,
  delay,
});
const hiss = (from: number, to: number, seconds: number, gain: number, attack?: number): Note => ({
  wave: 'noise',
  pitch: [from, to],
  seconds,
  gain,
  attack,
});
const chime = (pitch: number, index: number): Note => ({
  wave: 'triangle',
  pitch: [pitch, pitch],
  seconds: 2.2,
  gain: 0.2,
  delay: index * 0.22,
});
const wail = (from: number, to: number, seconds: number, gain: number): Note[] =>
  // A semitone and a tritone above the root, the two intervals that never settle.
  [1, 1.06, 1.41].map((ratio) => ({
    wave: 'sawtooth',
    pitch: [from * ratio, to * ratio],
    seconds,
    gain,
    attack: 0.12,
    wobble: [7 * ratio, 18],
  }));

/** Every sound that happens once. */
export const effects = {
  heartbeat: [thud(78, 0.9), thud(64, 0.65, 0.17)],
  step: [thud(120, 0.12), hiss(700, 300, 0.08, 0.12)],
  print: [thud(70, 0.4), hiss(1400, 500, 0.2, 0.2)],
  creak: [
    { wave: 'sawtooth', pitch: [170, 390], seconds: 0.9, gain: 0.09, attack: 0.15, wobble: [31, 60] },
    hiss(2200, 1800, 0.05, 0.3),
  ],
  slam: [thud(110, 0.7, 0.1), { ...hiss(900, 200, 0.25, 0.6), delay: 0.1 }],
  knock: [0, 0.4, 0.8].flatMap((delay): Note[] => [
    thud(150, 0.7, delay),
    { ...hiss(600, 400, 0.08, 0.6), delay },
  ]),
  rustle: [hiss(1500, 600, 0.4, 0.3, 0.08)],
  click: [hiss(3200, 2400, 0.04, 0.4)],
  clang: [
    hiss(3000, 1200, 0.12, 0.5),
    ...[410, 1130, 1790].map(
      (pitch): Note => ({ wave: 'triangle', pitch: [pitch, pitch * 0.98], seconds: 0.45, gain: 0.13 }),
    ),
  ],
  wreck: [
    thud(95, 1),
    hiss(4000, 150, 1.5, 0.9),
    { wave: 'sawtooth', pitch: [440, 24], seconds: 1.8, gain: 0.2 },
  ],
  shriek: [...wail(520, 930, 1.7, 0.09), hiss(1800, 4200, 1.2, 0.3, 0.1)],
  moan: wail(190, 120, 2.6, 0.06),
  whisper: [{ ...hiss(2600, 1100, 1.5, 0.35, 0.5), wobble: [6, 700] }],
  swipe: [hiss(300, 2600, 0.7, 0.8, 0.35)],
  hurt: [thud(130, 1), ...wail(300, 70, 0.9, 0.1)],
  thunder: [{ ...hiss(170, 45, 4.5, 1.6, 0.3), delay: 0.7, wobble: [9, 25] }],
  won: [392, 494, 587, 784].map(chime),
  lost: [233, 220, 165, 117].map(chime),
} satisfies Record<string, Note[]>;

/** The name of a sound. */
export type Effect = keyof typeof effects;
