import { type Colour, Pen, TILE } from './pen';

type Picture = (pen: Pen) => void;

/** The map's number for a stone wall. */
export const WALL_TILE = 38;
const COLUMNS = 16;
/** Each picture runs this far past its tile, so that no seam shows at any zoom. It is the tileset's `margin`. */
const BLEED = 2;
const CELL = TILE + 2 * BLEED;
const [ACROSS, DOWN] = [2 | 8, 1 | 4];

const fill = (pen: Pen, colour: Colour): Pen => pen.box(colour, -BLEED, -BLEED, CELL, CELL);

/** A rounded patch that runs on into the neighbours whose bits are set: 1 up, 2 right, 4 down and 8 left. */
function patch(pen: Pen, colour: Colour, joins: number, inset: number, arms = ACROSS | DOWN): Pen {
  const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => (joins & arms & bit ? -BLEED : inset));
  const radii = [9, 3, 6, 12].map((sides) => (joins & sides ? 0 : 24 - inset));
  return pen.box(colour, left, top, TILE - left - right, TILE - top - bottom, radii);
}

const grass: Picture = (pen) => fill(pen, 'grass');

const road =
  (joins: number): Picture =>
  (pen) => {
    // One arm across and one down leave the inner corners of a junction green.
    fill(pen, 'grass');
    for (const arm of [ACROSS, DOWN]) patch(pen, 'sand', joins, 5, arm);
    pen.oval('shade', 20, 22, 2, 1.5).oval('light', 42, 40, 5, 3);
  };

const water =
  (joins: number): Picture =>
  (pen) => {
    patch(patch(pen, 'sand', joins, 1), 'water', joins, 6)
      .box('light', 14, 20, 18, 3, 2)
      .box('light', 32, 42, 14, 3, 2);
  };

const tuft: Picture = (pen) => {
  fill(pen, 'grass')
    .oval('grassDark', 24, 26, 18, 10)
    .shape('leafLight', 38, 52, 37, 42, 42, 48, 45, 39, 47, 48, 52, 43, 50, 52);
};

function bloom(pen: Pen, colours: Colour[]): void {
  for (const [i, colour] of colours.entries()) {
    const [x, y] = [14 + ((i * 17) % 38), 14 + ((i * 29) % 40)];
    pen
      .oval('leaf', x, y + 4, 6, 3)
      .oval(colour, x, y, 4.5)
      .oval('gold', x, y, 1.8);
  }
}

const flowers: Picture = (pen) => bloom(fill(pen, 'grass'), ['white', 'pink', 'white']);
const bed: Picture = (pen) =>
  bloom(fill(pen, 'grass').box('soil', 3, 3, 58, 58, 10), [
    'red',
    'white',
    'pink',
    'purple',
    'white',
    'pink',
    'red',
  ]);

const crop: Picture = (pen) => {
  fill(pen, 'soil');
  for (const y of [16, 48]) {
    pen.box('shade', -BLEED, y + 4, CELL, 7);
    for (const x of [16, 48]) pen.oval('leaf', x, y, 11, 9).oval('leafLight', x - 1, y - 2, 6, 5);
  }
};

const bridge: Picture = (pen) => {
  fill(pen, 'soil');
  for (let x = 0; x < TILE; x += 16) pen.box('shade', x + 7, 0, 2, TILE);
  for (const y of [-BLEED, 58]) pen.box('wood', -BLEED, y, CELL, 8);
};

const wall: Picture = (pen) => {
  pen.box('stoneDark', 0, 0, 64, 64, 5).box('stone', 0, 0, 64, 40, 5).box('light', 3, 3, 58, 5, 3);
  pen.box('shade', 0, 20, 64, 2).box('shade', 22, 0, 2, 20).box('shade', 42, 22, 2, 18);
  pen
    .box('shade', 0, 51, 64, 2)
    .box('shade', 16, 40, 2, 11)
    .box('shade', 38, 53, 2, 11)
    .box('shade', 0, 61, 64, 3);
};

/** A round tree. */
export const tree: Picture = (pen) => {
  pen.oval('shade', 34, 56, 24, 7).box('wood', 27, 40, 10, 18, 3);
  pen
    .oval('leaf', 18, 32, 16)
    .oval('leaf', 46, 32, 16)
    .oval('leaf', 32, 23, 22)
    .oval('leafLight', 26, 17, 12, 10);
};

/** A fir. */
export const pine: Picture = (pen) => {
  pen.oval('shade', 34, 57, 23, 6).box('wood', 28, 48, 8, 11, 2);
  pen
    .shape('pine', 32, 0, 53, 30, 45, 30, 61, 52, 3, 52, 19, 30, 11, 30)
    .shape('shade', 32, 0, 53, 30, 45, 30, 61, 52, 32, 52);
};

const appleTree: Picture = (pen) => {
  tree(pen);
  pen.oval('red', 15, 33, 4).oval('red', 41, 16, 4).oval('red', 47, 35, 4).oval('red', 30, 31, 4);
};

const well: Picture = (pen) => {
  pen
    .oval('shade', 34, 54, 28, 9)
    .box('stoneDark', 9, 38, 46, 22, 10)
    .oval('stone', 32, 40, 23, 11)
    .oval('water', 32, 40, 15, 6);
  pen.box('wood', 10, 14, 5, 28).box('wood', 49, 14, 5, 28).shape('red', 12, 2, 52, 2, 61, 20, 3, 20);
};

const fence: Picture = (pen) => {
  pen.box('shade', -BLEED, 48, CELL, 5).box('soil', -BLEED, 24, CELL, 5).box('soil', -BLEED, 37, CELL, 5);
  pen.box('wood', 12, 16, 8, 36, 3).box('wood', 44, 16, 8, 36, 3);
};

const hay: Picture = (pen) => {
  pen
    .oval('shade', 34, 55, 28, 7)
    .box('gold', 6, 10, 52, 48, [26, 26, 6, 6])
    .box('yellow', 12, 10, 38, 24, [20, 20, 8, 8])
    .box('soil', 6, 42, 52, 3);
};

const stall: Picture = (pen) => {
  pen
    .box('shade', 8, 54, 118, 9, 4)
    .box('wood', 8, 10, 5, 48)
    .box('wood', 115, 10, 5, 48)
    .box('soil', 8, 42, 112, 17, 3);
  for (let i = 0; i < 8; i++) {
    pen.oval((['red', 'gold', 'leaf', 'orange'] as const)[i >> 1], 22 + 12 * i, 40, 6);
    pen.box(i % 2 ? 'white' : 'red', 4 + 15 * i, 2, 15, 25, [0, 0, 7, 7]);
  }
};

const house =
  (roof: Colour): Picture =>
  (pen) => {
    pen.box('shade', 8, 112, 184, 16, 6).box('white', 8, 60, 176, 64).box('stone', 8, 116, 176, 8);
    for (const x of [8, 64, 122, 178]) pen.box('wood', x, 60, 6, 64);
    for (const x of [25, 139])
      pen
        .box('wood', x, 84, 28, 24, 3)
        .box('water', x + 3, 87, 10, 18)
        .box('water', x + 15, 87, 10, 18)
        .box('leaf', x - 2, 106, 32, 6, 3);
    pen.box('wood', 80, 82, 32, 42, [16, 16, 0, 0]).oval('gold', 105, 106, 2.5).box('shade', 8, 70, 176, 9);
    pen.shape(roof, 16, 6, 176, 6, 192, 72, 0, 72).box('light', 16, 6, 160, 7);
    for (const row of [1, 2, 3]) pen.box('shade', 16 - 4 * row, 6 + 16 * row, 160 + 8 * row, 2);
    pen.box('stoneDark', 138, 2, 20, 28, 2).box('stone', 135, 0, 26, 8, 2);
  };

/** One tile of a larger picture. */
const part =
  (picture: Picture, column: number, row = 0): Picture =>
  (pen) =>
    pen.at(-column * TILE, -row * TILE, picture);

/** The picture of the tileset in village.json. */
export function drawTileset(): HTMLCanvasElement {
  const joins = Array.from({ length: COLUMNS }, (_, bits) => bits);
  const houses = (['purple', 'red', 'orange', 'blue', 'soil'] as const).map(house);
  const rows: Picture[][] = [
    joins.map(road),
    joins.map(water),
    [
      grass,
      tuft,
      flowers,
      crop,
      bridge,
      wall,
      tree,
      pine,
      well,
      fence,
      part(stall, 0),
      part(stall, 1),
      bed,
      appleTree,
      hay,
    ],
    ...[0, 1].map((row) => houses.flatMap((each) => [0, 1, 2].map((column) => part(each, column, row)))),
  ];
  const pen = new Pen(COLUMNS * CELL, rows.length * CELL);
  for (const [row, pictures] of rows.entries())
    for (const [column, picture] of pictures.entries())
      pen.at(column * CELL + BLEED, row * CELL + BLEED, ({ context }) => {
        context.beginPath();
        context.rect(-BLEED, -BLEED, CELL, CELL);
        context.clip();
        picture(pen);
      });
  return pen.canvas;
}
