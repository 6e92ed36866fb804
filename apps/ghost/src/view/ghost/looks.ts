import type { Sketch } from '@tickwork/demo-kit';

/** What sets one ghost's body apart. Each part is drawn about its own joint, looking along +Z. */
export interface GhostLook {
  /** Names its model in the scene. */
  name: string;
  /** The colour of its outline and of the light that it casts. */
  glow: string;
  /** The height of the waist, and of the neck above it. */
  waist: number;
  neck: number;
  /** Half the width of the shoulders, and the lengths of the upper arm and the skirt. */
  shoulder: number;
  arm: number;
  skirt: number;
  /** From the elbow to the palm. */
  hand: number;
  parts: Record<'head' | 'jaw' | 'torso' | 'arm' | 'forearm' | 'skirt' | 'hem', (sketch: Sketch) => void>;
}

const VOID = '#03040a';
const UPSIDE_DOWN = [Math.PI, 0, 0] as const;

/** Hangs strips of uneven length in a ring. */
function tatters(sketch: Sketch, colors: string[], radius: number, length: number, count: number): void {
  for (let i = 0; i < count; i++) {
    const long = length * (0.65 + ((i * 7) % 5) * 0.12);
    const strip = (): void =>
      sketch.cone(
        colors[i % colors.length],
        [(radius * 8) / count, long, 0.09],
        [0, -long / 2, radius],
        [Math.PI - 0.2, 0, 0],
      );
    sketch.within([0, 0, 0], strip, [0, (i / count) * Math.PI * 2, 0]);
  }
}

function claw(sketch: Sketch, color: string, wrist: number, length: number): void {
  sketch.lump(color, [0.16, 0.17, 0.09], [0, -wrist, 0]);
  for (const finger of [-1.5, -0.5, 0.5, 1.5])
    sketch.cone(
      color,
      [0.05, length, 0.05],
      [finger * 0.075, -wrist - length / 2 - 0.03, 0],
      [Math.PI, 0, -finger * 0.2],
    );
}

const [LACE, GOWN, FOLD, HAIR] = ['#f2fffc', '#b4e6e0', '#78b5bd', '#16303f'];

/** A woman in a torn gown and veil, with long wet hair. */
export const veiled: GhostLook = {
  name: 'veiled',
  glow: '#6ff5dc',
  waist: 1.25,
  neck: 0.62,
  shoulder: 0.29,
  arm: 0.42,
  hand: 0.42,
  skirt: 0.66,
  parts: {
    head(sketch) {
      sketch.ball(LACE, [0.48, 0.56, 0.48], [0, 0.27, 0.03]);
      sketch.ball(HAIR, [0.56, 0.56, 0.52], [0, 0.34, -0.07]);
      sketch.taper(GOWN, [0.8, 1.1, 0.3], [0, 0.03, -0.33], [0.3, 0, 0]);
      for (const side of [-1, 1]) {
        sketch.lump(VOID, [0.15, 0.19, 0.1], [side * 0.105, 0.31, 0.225], [0, 0, side * 0.35]);
        sketch.box(VOID, [0.025, 0.16, 0.03], [side * 0.12, 0.18, 0.235]);
        sketch.cone(HAIR, [0.2, 0.95, 0.24], [side * 0.25, -0.03, 0.05], UPSIDE_DOWN);
      }
      for (let i = -2; i <= 2; i++)
        sketch.cone(
          LACE,
          [0.09, 0.26 - Math.abs(i) * 0.04, 0.09],
          [i * 0.1, 0.68 - i * i * 0.025, 0],
          [0, 0, -i * 0.3],
        );
    },
    jaw(sketch) {
      sketch.lump(LACE, [0.26, 0.3, 0.24], [0, 0.05, 0.12]);
      sketch.lump(VOID, [0.12, 0.24, 0.1], [0, 0.1, 0.215]);
    },
    torso(sketch) {
      sketch.taper(GOWN, [0.5, 0.55, 0.34], [0, 0.26, 0], UPSIDE_DOWN);
      sketch.cone(LACE, [0.74, 0.22, 0.48], [0, 0.58, 0]);
      sketch.drum(HAIR, [0.38, 0.08, 0.28]);
    },
    arm(sketch) {
      sketch.lump(LACE, 0.23);
      sketch.taper(GOWN, [0.17, 0.44, 0.17], [0, -0.22, 0]);
    },
    forearm(sketch) {
      sketch.cone(FOLD, [0.26, 0.34, 0.26], [0, -0.1, 0]);
      sketch.box(LACE, [0.06, 0.36, 0.06], [0, -0.22, 0]);
      claw(sketch, LACE, 0.42, 0.26);
    },
    skirt(sketch) {
      sketch.taper(GOWN, [0.54, 0.3, 0.46], [0, -0.14, 0]);
      sketch.taper(FOLD, [0.8, 0.46, 0.72], [0, -0.48, 0]);
      sketch.within([0, -0.22, 0], () => tatters(sketch, [LACE, GOWN], 0.35, 0.55, 9));
    },
    hem: (sketch) => tatters(sketch, [GOWN, FOLD], 0.39, 0.66, 11),
  },
};

const [BONE, CLOAK, RAG, EMBER] = ['#f7e6cf', '#5b3364', '#35203f', '#ff5a2b'];

/** A hunched thing in a cloak, with a stag's skull and arms that reach the floor. */
export const antlered: GhostLook = {
  name: 'antlered',
  glow: '#ff7a59',
  waist: 1.15,
  neck: 0.74,
  shoulder: 0.45,
  arm: 0.62,
  hand: 0.58,
  skirt: 0.55,
  parts: {
    head(sketch) {
      sketch.stone(RAG, [0.62, 0.62, 0.56], [0, 0.18, -0.02]);
      sketch.stone(BONE, [0.44, 0.42, 0.44], [0, 0.22, 0.17]);
      sketch.taper(BONE, [0.27, 0.42, 0.19], [0, 0.11, 0.47], [1.85, 0, 0]);
      for (const side of [-1, 1]) {
        sketch.lump(VOID, 0.17, [side * 0.125, 0.27, 0.32]);
        sketch.lump(EMBER, 0.1, [side * 0.13, 0.28, 0.38]);
        const antler = (): void => {
          sketch.cone(BONE, [0.11, 0.9, 0.11], [0, 0.42, 0]);
          for (const tine of [0.2, 0.42, 0.6])
            sketch.cone(BONE, [0.07, 0.36, 0.07], [-side * 0.13, tine + 0.1, 0.03], [0.2, 0, side * 0.85]);
        };
        sketch.within([side * 0.14, 0.36, 0.1], antler, [0, 0, -side * 0.75]);
      }
    },
    jaw(sketch) {
      sketch.box(BONE, [0.17, 0.05, 0.4], [0, -0.03, 0.4], [0.35, 0, 0]);
      sketch.lump(EMBER, [0.13, 0.14, 0.24], [0, 0.05, 0.33]);
    },
    torso(sketch) {
      sketch.taper(RAG, [0.7, 0.7, 0.46], [0, 0.3, 0], UPSIDE_DOWN);
      sketch.stone(CLOAK, [1, 0.56, 0.7], [0, 0.66, -0.14]);
      sketch.within([0, 0.62, -0.24], () => tatters(sketch, [CLOAK, RAG], 0.34, 0.85, 9));
      sketch.lump(EMBER, 0.22, [0, 0.32, 0.17]);
      for (let rib = 0; rib < 4; rib++)
        sketch.box(BONE, [0.3 + rib * 0.07, 0.04, 0.2], [0, 0.14 + rib * 0.1, 0.18]);
      for (let spine = 0; spine < 3; spine++)
        sketch.cone(
          BONE,
          [0.1, 0.3, 0.1],
          [0, 0.98 - spine * 0.13, -0.26 - spine * 0.13],
          [-0.5 - spine * 0.4, 0, 0],
        );
    },
    arm(sketch) {
      sketch.cone(CLOAK, [0.3, 0.55, 0.3], [0, -0.18, 0], UPSIDE_DOWN);
      sketch.box(BONE, [0.07, 0.6, 0.07], [0, -0.32, 0]);
    },
    forearm(sketch) {
      sketch.lump(BONE, 0.13);
      sketch.box(BONE, [0.07, 0.55, 0.06], [0, -0.28, 0]);
      claw(sketch, BONE, 0.58, 0.42);
    },
    skirt: (sketch) => sketch.taper(RAG, [0.68, 0.6, 0.56], [0, -0.28, 0]),
    hem: (sketch) => tatters(sketch, [CLOAK, RAG], 0.3, 0.66, 9),
  },
};
