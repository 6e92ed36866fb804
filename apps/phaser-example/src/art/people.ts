import { type Colour, Pen } from './pen';

/** The size of a frame in pixels. */
export const FRAME = { frameWidth: 72, frameHeight: 96 };
/** How far down a frame the ground is. */
export const FEET = 0.8;
/** Right, down, left and up, as a sprite's rotation runs. */
const FACINGS = 4;
const [RIGHT, LEFT, UP] = [0, 2, 3];
/** How far the left foot leads, in each frame of a walk. */
const STRIDES = [0, 1, 0, -1];
const PIXELS_PER_FRAME = 16;

interface Look {
  coat: Colour;
  hair: Colour;
  /** Drawn over the head, whose middle is the origin. */
  hat(pen: Pen): void;
  mask?: boolean;
}

/** Everyone in the village. */
export const LOOKS: Record<string, Look> = {
  thief: {
    coat: 'purple',
    hair: 'soil',
    mask: true,
    hat: (pen) => pen.box('purple', -16, -19, 32, 14, [14, 14, 2, 2]).oval('white', 0, -20, 4),
  },
  guard: {
    coat: 'red',
    hair: 'wood',
    hat: (pen) =>
      pen
        .box('wood', 21, -18, 4, 58)
        .shape('white', 23, -34, 29, -16, 17, -16)
        .oval('red', 0, -23, 5, 7)
        .box('stoneDark', -16, -20, 32, 15, [15, 15, 0, 0])
        .box('stone', -19, -8, 38, 5, 2),
  },
  baker: {
    coat: 'white',
    hair: 'orange',
    hat: (pen) =>
      pen
        .box('white', -12, -20, 24, 13)
        .oval('white', -9, -22, 9)
        .oval('white', 9, -22, 9)
        .oval('white', 0, -26, 9),
  },
  farmer: {
    coat: 'blue',
    hair: 'wood',
    hat: (pen) =>
      pen
        .oval('gold', 0, -9, 24, 6)
        .box('yellow', -12, -22, 24, 13, [10, 10, 0, 0])
        .box('red', -12, -12, 24, 3),
  },
  miller: {
    coat: 'pine',
    hair: 'orange',
    hat: (pen) => pen.oval('orange', 0, -19, 7).box('pink', -16, -16, 32, 10, [12, 12, 2, 2]),
  },
};

function drawPerson(pen: Pen, { coat, hair, hat, mask }: Look, facing: number, stride: number): void {
  const side = facing === RIGHT || facing === LEFT;
  if (facing === LEFT) pen.context.scale(-1, 1);
  for (const foot of [-1, 1]) {
    const lead = foot * stride;
    pen.box('wood', side ? 7 * lead - 4 + foot : 6 * foot - 4, -4 + (side ? 0 : 3 * lead), 9, 13, 4);
  }
  pen.at(0, -32 - 2 * Math.abs(stride), () => {
    pen.box(coat, -13, 9, 26, 25, [10, 10, 5, 5]).box('shade', -13, 26, 26, 4);
    for (const hand of side ? [0] : [-1, 1])
      pen.oval('skin', side ? -7 * stride : 15 * hand, 24 - 3 * hand * stride, 4.5);
    pen.oval(hair, 0, -1, 16);
    if (facing !== UP) {
      const turn = side ? 4 : 0;
      pen.oval('skin', turn, 2, 14 - turn / 2, 13);
      if (mask) pen.box('ink', -15, -3, 31, 10, 4);
      for (const eye of [-1, 1])
        pen.oval(mask ? 'white' : 'ink', 1.5 * turn + eye * (side ? 4 : 6), 2, 2.3, 2.8);
    }
    hat(pen);
  });
}

/** A sprite sheet, with a row for each facing. */
export function drawSheet(look: Look): HTMLCanvasElement {
  const { frameWidth, frameHeight } = FRAME;
  const size = [STRIDES.length * frameWidth, FACINGS * frameHeight] as const;
  const [bodies, sheet] = [new Pen(...size), new Pen(...size)];
  for (let facing = 0; facing < FACINGS; facing++)
    for (const [column, stride] of STRIDES.entries()) {
      const [x, y] = [(column + 0.5) * frameWidth, (facing + FEET) * frameHeight];
      sheet.oval('shade', x, y + 8, 18, 7);
      bodies.at(x, y, (pen) => drawPerson(pen, look, facing, stride));
    }
  // A dark edge sets a figure off from any ground.
  Object.assign(sheet.context, { shadowColor: '#252b3d', shadowBlur: 2 });
  for (let pass = 0; pass < 3; pass++) sheet.context.drawImage(bodies.canvas, 0, 0);
  return sheet.canvas;
}

/** The frame for someone who faces `rotation` and has walked so many pixels. */
export function frameOf(rotation: number, walked: number): number {
  const facing = (Math.round(rotation / (Math.PI / 2)) + FACINGS) % FACINGS;
  return facing * STRIDES.length + (Math.ceil(walked / PIXELS_PER_FRAME) % STRIDES.length);
}
