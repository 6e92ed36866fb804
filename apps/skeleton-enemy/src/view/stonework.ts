import { palette, type Sketch } from '@tickwork/demo-kit';
import type { Obstacle } from '../sim/graveyard';
import { night } from './look';

/** What an obstacle is drawn with, about its own origin. `lit` is for the parts that glow. */
export interface Tools {
  sketch: Sketch;
  lit: Sketch;
  random(): number;
}

const { stone, stoneDark } = palette;
const BLOCKS = ['#8b93a6', '#7c8599', '#99a0b0', '#737d92'];

/** One of some colours. */
export const pick = (colors: readonly string[], random: () => number): string =>
  colors[Math.floor(random() * colors.length)];

function cross(sketch: Sketch, y: number, size: number): void {
  sketch.box(stone, [size * 0.2, size, size * 0.18], [0, y + size / 2, 0]);
  sketch.box(stone, [size * 0.68, size * 0.2, size * 0.17], [0, y + size * 0.66, 0]);
}

function wall({ width, depth, height }: Obstacle, { sketch, random }: Tools): void {
  const [length, thick] = [Math.max(width, depth), Math.min(width, depth)];
  const courses = 5;
  const draw = (): void => {
    sketch.box('#454c61', [length - 0.1, height - 0.1, thick - 0.12], [0, height / 2 - 0.05, 0]);
    for (let course = 0; course < courses; course++) {
      const y = ((course + 0.5) * height) / courses;
      for (let x = -length / 2; x < length / 2; ) {
        const left = length / 2 - x;
        const long = left < 1.2 ? left : 0.5 + random() * 0.4;
        const color = random() < (course % 4 === 0 ? 0.22 : 0.04) ? '#66866f' : pick(BLOCKS, random);
        sketch.box(
          color,
          [long - 0.04, height / courses - 0.04, thick - random() * 0.08],
          [x + long / 2, y, 0],
        );
        x += long + 1e-6;
      }
    }
    for (let i = 0; i < length * 4; i++) {
      const at = [
        (Math.floor(random() * 2) - 0.6) * length * 0.6 + random() * 0.6,
        random() * height,
        thick / 2,
      ] as const;
      sketch.lump(night.moss, [0.26, 0.24, 0.1], at, [0, 0, random() * 3]);
    }
  };
  sketch.within([0, 0, 0], draw, [0, depth > width ? Math.PI / 2 : 0, 0]);
}

function crypt({ width, depth, height }: Obstacle, { sketch, lit }: Tools): void {
  const front = depth / 2;
  sketch.box(stoneDark, [width, 0.4, depth], [0, 0.2, 0]);
  sketch.box(BLOCKS[0], [width - 0.5, height, depth - 0.8], [0, height / 2, -0.3]);
  sketch.box(stone, [width + 0.2, 0.3, depth + 0.2], [0, height, 0]);
  sketch.wedge(stone, [width, 1.4, depth], [0, height + 0.85, 0]);
  for (const side of [-1, 1]) {
    sketch.box(
      '#4b5375',
      [width * 0.59, 0.16, depth + 0.4],
      [side * width * 0.26, height + 0.9, 0],
      [0, 0, side * -0.44],
    );
    for (const x of [1.3, 2.6]) {
      sketch.drum(stone, [0.45, height, 0.45], [side * x, height / 2, front - 0.3]);
      for (const y of [0.5, height - 0.25]) sketch.box(stone, [0.6, 0.2, 0.6], [side * x, y, front - 0.3]);
    }
  }
  lit.box('#14483f', [1.4, 2.1, 0.1], [0, 1.45, front - 0.68]);
  lit.drum('#52e0b0', [0.5, 0.1, 0.5], [0, height + 0.65, front], [Math.PI / 2, 0, 0]);
  for (let i = -2; i <= 2; i++) sketch.box(night.iron, [0.08, 2.1, 0.06], [i * 0.27, 1.45, front - 0.6]);
  for (const y of [0.9, 2]) sketch.box(night.iron, [1.4, 0.08, 0.06], [0, y, front - 0.6]);
  sketch.within([0, 0, front - 0.2], () => cross(sketch, height + 1.6, 1));
}

function monument({ width, height }: Obstacle, { sketch }: Tools): void {
  sketch.box(stoneDark, [width + 0.2, 0.35, width + 0.2], [0, 0.17, 0]);
  sketch.box(BLOCKS[2], [width - 0.1, height, width - 0.1], [0, height / 2, 0]);
  sketch.box('#5c8a80', [0.9, 0.9, 0.06], [0, 1.3, width / 2 - 0.04]);
  sketch.box(stone, [width + 0.15, 0.2, width + 0.15], [0, height, 0]);
  sketch.box(stoneDark, [0.9, 0.3, 0.9], [0, height + 0.2, 0]);
  cross(sketch, height + 0.3, 1.7);
}

function tomb({ width, depth, height }: Obstacle, { sketch, random }: Tools): void {
  sketch.box(stoneDark, [width, 0.2, depth], [0, 0.1, 0]);
  sketch.box(BLOCKS[1], [width - 0.2, height - 0.2, depth - 0.2], [0, height / 2 - 0.1, 0]);
  const lid = (): void => {
    sketch.box(BLOCKS[2], [1.1, 0.16, 2.2]);
    sketch.box(stone, [0.16, 0.1, 1.4], [0, 0.1, 0]);
    sketch.box(stone, [0.7, 0.09, 0.16], [0, 0.1, -0.3]);
  };
  sketch.within([0, height - 0.12, 0], lid, [
    0,
    (width > depth ? Math.PI / 2 : 0) + (random() - 0.5) * 0.3,
    0,
  ]);
}

function headstone({ width, depth, height }: Obstacle, { sketch, lit, random }: Tools): void {
  const [shape, color] = [random(), pick([stone, ...BLOCKS], random)];
  sketch.box(stoneDark, [width + 0.1, 0.16, depth + 0.15], [0, 0.08, 0]);
  const slab = (): void => {
    if (shape < 0.3) {
      cross(sketch, 0.1, height + 0.1);
      return;
    }
    sketch.box(color, [width - 0.1, height * 0.72, depth - 0.05], [0, height * 0.36, 0]);
    if (shape < 0.75)
      sketch.drum(color, [width - 0.1, depth - 0.06, width - 0.1], [0, height * 0.7, 0], [Math.PI / 2, 0, 0]);
    else sketch.wedge(color, [width, 0.3, depth], [0, height * 0.72 + 0.15, 0]);
    for (const [i, long] of [0.3, 0.44, 0.36].entries())
      sketch.box('#535b70', [long, 0.045, 0.02], [0, 0.72 - i * 0.14, 0.1]);
  };
  sketch.within([0, 0, 0], slab, [(random() - 0.6) * 0.25, (random() - 0.5) * 0.3, (random() - 0.5) * 0.22]);
  sketch.wedge(night.earth, [0.9, 0.2, 1.6], [0, 0.08, 1.1]);
  for (let i = 0; i < 12; i++) {
    const at = [(i % 2 ? 0.46 : -0.46) + random() * 0.06, 0.03, 0.36 + (i >> 1) * 0.3] as const;
    sketch.stone(pick(BLOCKS, random), 0.15 + random() * 0.1, at, [random(), random(), 0]);
  }
  if (random() < 0.3) {
    sketch.drum(palette.sand, [0.09, 0.24, 0.09], [0.42, 0.2, 0.3]);
    lit.cone('#ffd27a', [0.09, 0.16, 0.09], [0.42, 0.41, 0.3]);
  } else if (random() < 0.5) {
    const petals = pick([palette.pink, palette.white, palette.purple], random);
    for (let i = 0; i < 4; i++)
      sketch.lump(petals, 0.12, [random() * 0.3 - 0.15, 0.17, 0.4 + random() * 0.25]);
  }
}

function lantern({ width, height }: Obstacle, { sketch, lit }: Tools): void {
  sketch.box(stoneDark, [width + 0.1, 0.2, width + 0.1], [0, 0.1, 0]);
  sketch.taper(BLOCKS[0], [width, height, width], [0, height / 2, 0]);
  sketch.box(night.iron, [0.42, 0.06, 0.42], [0, height, 0]);
  lit.box('#ffd88a', [0.28, 0.36, 0.28], [0, height + 0.2, 0]);
  sketch.cone(night.iron, [0.5, 0.22, 0.5], [0, height + 0.48, 0]);
}

/** How each kind of obstacle is drawn. */
export const stonework: Record<Obstacle['kind'], (obstacle: Obstacle, tools: Tools) => void> = {
  crypt,
  monument,
  wall,
  tomb,
  headstone,
  lantern,
};
