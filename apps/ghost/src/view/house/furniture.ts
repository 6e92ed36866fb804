import { palette, type Sketch, type Triple } from '@tickwork/demo-kit';
import type { Furniture, FurnitureKind, Solid } from '../../sim/house';
import { colors } from './colors';

const { wood, darkWood, paleWood, brass, iron, stone, linen, velvet, moss, soot } = colors;
const BOOKS = [velvet, moss, brass, '#3f5f9a', linen, '#70548f'];
const SIDES = [-1, 1];
const FACING = [Math.PI / 2, 0, 0] as const;

/** What furniture is drawn with. */
export interface Workshop {
  sketch: Sketch;
  random(): number;
  /** Stands a lit candle on a point of the sketch's present frame. */
  candle(at: Triple): void;
  /** Lights a fire there. */
  fire(at: Triple): void;
}

/** Draws a piece that stands on the origin with its front toward +Z. */
type Maker = (size: Triple, shop: Workshop) => void;

function legs(sketch: Sketch, [w, h, d]: Triple, color: string = darkWood): void {
  for (const x of SIDES)
    for (const z of SIDES) sketch.box(color, [0.1, h, 0.1], [x * (w / 2 - 0.08), h / 2, z * (d / 2 - 0.08)]);
}

function cabinet(sketch: Sketch, [w, h, d]: Triple, body: string, top: string, rows: number): void {
  sketch.box(body, [w - 0.06, h - 0.06, d - 0.06], [0, h / 2 - 0.03, 0]);
  sketch.box(top, [w, 0.07, d], [0, h - 0.035, 0]);
  const columns = Math.round(w / 0.8);
  for (let i = 0; i < columns * rows; i++) {
    const [x, y] = [
      (((i % columns) + 0.5) / columns - 0.5) * (w - 0.1),
      ((Math.floor(i / columns) + 0.5) / rows) * (h - 0.1),
    ];
    sketch.box(top, [w / columns - 0.14, h / rows - 0.12, 0.04], [x, y, d / 2 - 0.02]);
    sketch.lump(brass, 0.07, [x, y, d / 2 + 0.02]);
  }
}

const seat =
  (cloth: string): Maker =>
  ([w, h, d], { sketch }) => {
    legs(sketch, [w, 0.2, d]);
    sketch.box(darkWood, [w, 0.16, d], [0, 0.24, 0]);
    sketch.box(darkWood, [w - 0.1, h - 0.15, 0.1], [0, h / 2 + 0.1, 0.05 - d / 2]);
    const cushions = Math.max(Math.round(w / 0.8), 1);
    for (let i = 0; i < cushions; i++) {
      const [x, wide] = [((i + 0.5) / cushions - 0.5) * (w - 0.36), (w - 0.36) / cushions - 0.04];
      sketch.box(cloth, [wide, 0.18, d - 0.2], [x, 0.41, 0.08]);
      sketch.box(cloth, [wide, h - 0.45, 0.2], [x, h / 2 + 0.22, 0.2 - d / 2], [-0.15, 0, 0]);
    }
    for (const side of SIDES) sketch.drum(cloth, [0.24, d, 0.4], [side * (w / 2 - 0.1), 0.5, 0], FACING);
  };

const MAKERS: Record<FurnitureKind, Maker> = {
  sofa: seat(velvet),
  armchair: seat(moss),
  bookcase([w, h, d], { sketch, random }) {
    sketch.box(darkWood, [w, h, d - 0.3], [0, h / 2, -0.15]);
    for (let shelf = 0; shelf <= 4; shelf++)
      sketch.box(wood, [w + 0.04, 0.07, d + 0.02], [0, 0.04 + (shelf * h) / 4.05, 0]);
    for (const x of [-0.49, 0, 0.49]) sketch.box(wood, [0.1, h, d], [x * w, h / 2, 0]);
    for (let shelf = 0; shelf < 4; shelf++)
      for (let x = 0.2 - w / 2; x < w / 2 - 0.15; x += 0.16) {
        const tall = 0.28 + random() * 0.17;
        if (random() > 0.15)
          sketch.box(
            BOOKS[Math.floor(random() * BOOKS.length)],
            [0.13, tall, 0.26],
            [x, 0.07 + (shelf * h) / 4.05 + tall / 2, d / 2 - 0.14],
          );
      }
  },
  clock([w, h, d], { sketch }) {
    sketch.box(wood, [w, 0.45, d], [0, 0.22, 0]);
    sketch.box(darkWood, [w * 0.7, h - 0.4, d * 0.8], [0, h / 2, 0]);
    sketch.box(wood, [w, 0.62, d], [0, h - 0.5, 0]);
    sketch.wedge(darkWood, [w + 0.1, 0.26, d + 0.06], [0, h - 0.06, 0]);
    sketch.drum(linen, [0.5, 0.04, 0.5], [0, h - 0.5, d / 2], FACING);
    sketch.box(soot, [0.04, 0.22, 0.03], [0, h - 0.41, d / 2 + 0.03]);
    sketch.box(soot, [0.16, 0.04, 0.03], [0.07, h - 0.5, d / 2 + 0.03]);
    sketch.box(brass, [0.03, 0.6, 0.03], [0, 1.1, d * 0.41]);
    sketch.drum(brass, [0.22, 0.04, 0.22], [0, 0.75, d * 0.41], FACING);
  },
  fireplace([w, h, d], { sketch, fire, candle }) {
    sketch.box(soot, [w - 0.2, h - 0.2, 0.15], [0, h / 2 - 0.1, 0.08 - d / 2]);
    sketch.box(iron, [w + 0.2, 0.06, d + 0.4], [0, 0.03, 0.2]);
    sketch.box(stone, [w + 0.1, 0.28, d * 0.65], [0, h - 0.14, -d * 0.17]);
    for (const side of SIDES) {
      sketch.box(stone, [0.42, h - 0.28, d], [side * (w / 2 - 0.21), h / 2 - 0.14, 0]);
      sketch.drum(darkWood, [0.16, 0.9, 0.16], [0, 0.15, 0.2], [0, side * 0.4, Math.PI / 2]);
    }
    fire([0, 0.15, 0.2]);
    candle([w * 0.35, h, -0.1]);
  },
  piano([w, h, d], { sketch, candle }) {
    sketch.box('#33262c', [w, h, d * 0.55], [0, h / 2, -d * 0.22]);
    sketch.box('#33262c', [w, 0.14, d], [0, 0.66, 0]);
    legs(sketch, [w, 0.6, d]);
    sketch.box(palette.white, [w - 0.2, 0.04, 0.3], [0, 0.75, d / 2 - 0.17]);
    for (let key = 0; key < 14; key++)
      if (key % 7 !== 2 && key % 7 !== 6)
        sketch.box(soot, [0.06, 0.04, 0.17], [(key / 13 - 0.47) * (w - 0.4), 0.78, d / 2 - 0.23]);
    sketch.box(linen, [0.5, 0.3, 0.02], [0, 1, 0.1], [-0.25, 0, 0]);
    candle([w * 0.35, h, -0.2]);
  },
  stove(size, { sketch, fire }) {
    const [w, h, d] = size;
    cabinet(sketch, size, soot, iron, 1);
    sketch.drum(iron, [0.26, 1.7, 0.26], [w * 0.3, h + 0.85, -d * 0.3]);
    sketch.drum('#c4703f', [0.48, 0.34, 0.48], [-w * 0.25, h + 0.17, 0]);
    sketch.within([w * 0.2, h, d * 0.2], () => fire([0, 0, 0]), undefined, 0.4);
  },
  counter(size, { sketch, random }) {
    const [w, h] = size;
    cabinet(sketch, size, '#5f7f73', '#b9bcae', 1);
    for (let x = 0.4 - w / 2; x < w / 2; x += 0.45 + random() * 0.5) {
      const tall = 0.12 + random() * 0.3;
      sketch.taper(
        ['#c4703f', linen, moss][Math.floor(random() * 3)],
        [0.5 - tall * 0.7, tall, 0.5 - tall * 0.7],
        [x, h + tall / 2, -0.1],
      );
    }
  },
  dresser(size, { sketch, candle }) {
    const [w, h] = size;
    cabinet(sketch, size, darkWood, wood, 3);
    sketch.ball('#7fa3c4', [0.28, 0.36, 0.28], [-w * 0.3, h + 0.17, 0]);
    for (const lean of [-0.4, 0.1, 0.5])
      sketch.spike(paleWood, [0.05, 0.5, 0.05], [-w * 0.3 - lean * 0.25, h + 0.52, 0], [0, 0, lean]);
    candle([w * 0.25, h, 0]);
  },
  table([w, h, d], { sketch, candle }) {
    legs(sketch, [w, h - 0.08, d]);
    sketch.box(paleWood, [w, 0.08, d], [0, h - 0.04, 0]);
    sketch.box(w > 4 ? velvet : linen, [w + 0.03, 0.1, d * 0.36], [0, h - 0.03, 0]);
    for (const x of w > 4 ? [-1.2, 1.2] : [0]) candle([x, h, 0]);
    const places = w > 2 ? Math.floor(w / 1.2) : 0;
    for (let i = 0; i < places; i++)
      for (const side of SIDES) {
        const x = ((i + 0.5) / places - 0.5) * w;
        sketch.drum(palette.white, [0.34, 0.03, 0.34], [x, h + 0.015, side * d * 0.34]);
        // The chairs are pushed in, so that they are no larger than what the sim makes solid.
        sketch.box(wood, [0.5, 0.06, 0.5], [x, 0.45, side * (d / 2 - 0.18)]);
        sketch.box(wood, [0.5, 0.3, 0.06], [x, 1.05, side * (d / 2 + 0.06)]);
        for (const post of [-0.21, 0.21])
          sketch.box(darkWood, [0.07, 1.25, 0.07], [x + post, 0.62, side * (d / 2 + 0.06)]);
      }
  },
  desk(size, { sketch, candle }) {
    const [w, h] = size;
    cabinet(sketch, size, darkWood, wood, 2);
    sketch.box(moss, [w * 0.6, 0.02, 0.65], [0, h, 0]);
    for (const side of SIDES)
      sketch.box(linen, [0.3, 0.05, 0.42], [side * 0.15, h + 0.04, 0.05], [0, 0, side * 0.15]);
    sketch.ball('#4f8fae', 0.42, [-w * 0.38, h + 0.26, 0]);
    candle([w * 0.38, h, 0.2]);
  },
  bed([w, h, d], { sketch }) {
    sketch.box(darkWood, [w, 0.3, d], [0, 0.25, 0]);
    sketch.box(linen, [w - 0.14, 0.24, d - 0.14], [0, h - 0.2, 0]);
    sketch.box(velvet, [w - 0.04, 0.32, d * 0.62], [0, h - 0.18, d * 0.16]);
    // Something is under the covers.
    sketch.ball(velvet, [0.65, 0.4, 1.4], [0.4, h - 0.02, 0.3]);
    sketch.box(wood, [w, 1.3, 0.1], [0, 0.65, 0.05 - d / 2]);
    for (const side of SIDES)
      sketch.ball(palette.white, [0.75, 0.22, 0.46], [side * w * 0.23, h, 0.42 - d / 2]);
    legs(sketch, [w + 0.04, 1.7, d + 0.04], wood);
  },
  cot([w, h, d], { sketch }) {
    legs(sketch, [w, h + 0.1, d], linen);
    sketch.box('#8fb0d8', [w - 0.1, 0.16, d - 0.1], [0, 0.35, 0]);
    sketch.ball(paleWood, [0.4, 0.26, 0.3], [0.1, 0.52, 0]);
    sketch.ball(paleWood, 0.26, [0.38, 0.56, 0]);
    for (const side of SIDES) {
      sketch.box(linen, [w, 0.06, 0.06], [0, h, side * (d / 2 - 0.08)]);
      sketch.box(linen, [0.05, h - 0.3, d - 0.1], [side * (w / 2 - 0.08), h / 2 + 0.15, 0]);
      for (let x = 0.28 - w / 2; x < w / 2 - 0.2; x += 0.18)
        sketch.box(linen, [0.04, h - 0.3, 0.04], [x, h / 2 + 0.15, side * (d / 2 - 0.08)]);
    }
  },
  'rocking-horse'([w, , d], { sketch }) {
    for (const side of SIDES) {
      for (const part of [-1, 0, 1])
        sketch.box(
          velvet,
          [0.07, 0.07, d / 2.8],
          [side * w * 0.4, 0.04 + part * part * 0.07, (part * d) / 3],
          [-part * 0.33, 0, 0],
        );
      for (const end of SIDES)
        sketch.box(linen, [0.08, 0.5, 0.09], [side * w * 0.3, 0.3, end * 0.3], [-end * 0.3, 0, side * 0.2]);
      sketch.lump(soot, 0.06, [side * 0.09, 1.06, 0.48]);
    }
    sketch.ball(linen, [0.34, 0.34, 0.85], [0, 0.6, 0]);
    sketch.box(velvet, [0.36, 0.14, 0.28], [0, 0.72, -0.03]);
    sketch.box(linen, [0.16, 0.45, 0.2], [0, 0.85, 0.34], [0.4, 0, 0]);
    sketch.box(linen, [0.17, 0.17, 0.38], [0, 1, 0.52], [0.45, 0, 0]);
    sketch.box(darkWood, [0.07, 0.46, 0.1], [0, 0.94, 0.24], [0.4, 0, 0]);
    sketch.cone(darkWood, [0.14, 0.42, 0.14], [0, 0.52, -0.48], [0.5, 0, 0]);
  },
  trunk([w, h, d], { sketch, candle }) {
    sketch.box(wood, [w, h, d], [0, h / 2, 0]);
    for (const side of SIDES) sketch.box(iron, [0.1, h + 0.03, d + 0.03], [side * w * 0.33, h / 2, 0]);
    sketch.box(brass, [0.14, 0.16, 0.04], [0, h * 0.65, d / 2]);
    candle([0, h, 0]);
  },
};

/** A solid's size in its own frame, where X runs along its front. */
export function sizeOf({ width, height, depth, heading }: Solid): Triple {
  return Math.abs(Math.sin(heading)) > 0.5 ? [depth, height, width] : [width, height, depth];
}

/** Draws a piece of furniture on the origin, with its front toward +Z. */
export function drawFurniture(piece: Furniture, shop: Workshop): void {
  MAKERS[piece.kind](sizeOf(piece), shop);
}
