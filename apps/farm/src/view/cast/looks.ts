import type { PersonLook, Sketch } from '@tickwork/demo-kit';
import type { VillagerId } from '../../sim/content/villagers';
import { colors } from '../colors';
import { SIDES } from '../scenery/site';

/** Tipped back, so that a camera above still sees the face. */
function brimmedHat(sketch: Sketch, color: string, band: string, width: number): void {
  sketch.within([0, 0.22, -0.06], () => {
    sketch.drum(color, [width, 0.05, width]);
    sketch.taper(color, [0.6, 0.26, 0.6], [0, 0.14, 0]);
    sketch.drum(band, [0.6, 0.08, 0.6], [0, 0.06, 0]);
  }, [-0.35, 0, 0]);
}

function apron(sketch: Sketch, color: string): void {
  sketch.box(color, [0.34, 0.42, 0.08], [0, 0.24, 0.19]);
  for (const side of SIDES) sketch.box(color, [0.08, 0.5, 0.42], [side * 0.13, 0.34, 0]);
}

const skirt = (sketch: Sketch, color: string): void => sketch.taper(color, [0.82, 0.5, 0.68], [0, -0.1, 0]);

/** The farmer. */
export const playerLook: PersonLook = {
  skin: '#f3c49c',
  hair: '#7a4a2b',
  shirt: colors.red,
  trousers: '#3d68b8',
  size: 1.08,
  head: (sketch) => brimmedHat(sketch, colors.straw, colors.red, 0.98),
  torso: (sketch) => apron(sketch, '#3d68b8'),
};

/** Each villager, and the colour of their name tag. */
export const villagerLooks: Readonly<Record<VillagerId, PersonLook & { tag: string }>> = {
  Mara: {
    tag: '#c2497a',
    skin: '#c98a5e',
    hair: '#3a2622',
    shirt: '#ee7fa6',
    trousers: '#ee7fa6',
    size: 1.04,
    girth: 1.15,
    head(sketch) {
      sketch.drum(colors.white, [0.48, 0.24, 0.48], [0, 0.33, -0.04]);
      sketch.ball(colors.white, [0.68, 0.34, 0.68], [0, 0.52, -0.06]);
      sketch.ball('#3a2622', 0.3, [0, -0.05, -0.38]);
    },
    torso(sketch) {
      skirt(sketch, '#ee7fa6');
      apron(sketch, colors.white);
      sketch.box(colors.white, [0.42, 0.42, 0.05], [0, -0.1, 0.29], [-0.22, 0, 0]);
    },
  },
  Otto: {
    tag: '#23795f',
    skin: '#f5cdb0',
    hair: '#c9ccd2',
    shirt: colors.white,
    trousers: '#4a4f63',
    size: 1.06,
    girth: 1.35,
    head(sketch) {
      sketch.ball('#f5cdb0', [0.54, 0.4, 0.52], [0, 0.2, 0]);
      for (const side of SIDES)
        sketch.lump('#e4e6ea', [0.22, 0.11, 0.1], [side * 0.1, -0.12, 0.27], [0, 0, -side * 0.3]);
    },
    torso(sketch) {
      apron(sketch, '#2f9f7b');
      sketch.box(colors.red, [0.18, 0.08, 0.06], [0, 0.52, 0.22]);
    },
  },
  Tobin: {
    tag: '#a0622a',
    skin: '#8a5a3c',
    hair: '#221a1a',
    shirt: '#e9a23b',
    trousers: '#46597d',
    size: 1.18,
    girth: 1.1,
    head(sketch) {
      brimmedHat(sketch, colors.wood, colors.cream, 1.02);
      sketch.ball('#221a1a', [0.46, 0.28, 0.34], [0, -0.21, 0.12]);
    },
    torso(sketch) {
      for (const side of SIDES) sketch.box(colors.timber, [0.18, 0.46, 0.42], [side * 0.18, 0.35, 0]);
    },
  },
  Wren: {
    tag: '#4a7a34',
    skin: '#f6d2b4',
    hair: '#d8622c',
    shirt: '#3f7f4f',
    trousers: '#5d4636',
    size: 1.1,
    head(sketch) {
      sketch.ball('#b8383a', [0.68, 0.44, 0.64], [0, 0.24, -0.07]);
      sketch.lump(colors.white, 0.2, [0, 0.5, -0.1]);
      for (let knot = 0; knot < 4; knot++)
        sketch.lump('#d8622c', 0.22 - knot * 0.02, [0.27, -0.12 - knot * 0.14, 0.08 + knot * 0.05]);
    },
    torso(sketch) {
      for (const y of [0.22, 0.42]) sketch.drum('#24503a', [0.56, 0.07, 0.42], [0, y, 0]);
    },
  },
  Pip: {
    tag: '#2f6fd0',
    skin: '#e2a878',
    hair: '#4b2e1e',
    shirt: colors.yellow,
    trousers: '#3aa6b8',
    size: 0.8,
    head(sketch) {
      sketch.ball(colors.blue, [0.68, 0.4, 0.66], [0, 0.21, -0.04]);
      sketch.box(colors.white, [0.42, 0.05, 0.3], [0, 0.2, 0.34], [-0.25, 0, 0]);
    },
    torso: (sketch) => sketch.box(colors.red, [0.4, 0.38, 0.2], [0, 0.3, -0.28]),
  },
  Ilse: {
    tag: '#7850bd',
    skin: '#f0c8a8',
    hair: '#ececf2',
    shirt: colors.purple,
    trousers: '#5f4a96',
    size: 1.02,
    girth: 0.92,
    head(sketch) {
      sketch.ball('#ececf2', [0.72, 0.62, 0.46], [0, -0.1, -0.15]);
      sketch.ball('#2d7f8f', [0.74, 0.22, 0.7], [0.06, 0.31, -0.05], [-0.15, 0, -0.25]);
    },
    torso(sketch) {
      skirt(sketch, '#7a58bf');
      sketch.drum(colors.gold, [0.5, 0.12, 0.46], [0, 0.56, 0]);
      sketch.box(colors.gold, [0.13, 0.34, 0.06], [0.1, 0.36, 0.22]);
    },
  },
};
