import type { Textures } from 'phaser';
import { Pen, TILE } from './pen';
import { drawSheet, FRAME, LOOKS } from './people';
import { drawTileset, pine, tree } from './tileset';

/** It keeps to the map's grid, so that no tree is cut where the two meet. */
function drawForest(): HTMLCanvasElement {
  const rows = ['PPTP', 'TPPP', 'PPPT', 'PTPP'];
  const pen = new Pen(4 * TILE, 4 * TILE).box('grass', 0, 0, 4 * TILE, 4 * TILE);
  for (const [row, kinds] of rows.entries())
    for (const [column, kind] of [...kinds].entries())
      pen.at(column * TILE, row * TILE, kind === 'T' ? tree : pine);
  return pen.canvas;
}

function drawPie(): HTMLCanvasElement {
  const pen = new Pen(TILE, TILE).oval('shade', 33, 42, 30, 16).oval('white', 32, 38, 30, 17);
  pen.oval('soil', 32, 36, 24, 14).oval('gold', 32, 31, 25, 14).oval('red', 32, 31, 18, 9);
  for (const x of [21, 30, 39]) pen.box('gold', x, 21, 4, 20);
  return pen.box('gold', 12, 29, 40, 4).canvas;
}

function drawArrow(): HTMLCanvasElement {
  const pen = new Pen(48, 48).shape('ink', 12, 2, 36, 2, 36, 17, 48, 17, 24, 46, 0, 17, 12, 17);
  return pen.shape('yellow', 15, 5, 33, 5, 33, 20, 42, 20, 24, 41, 6, 20, 15, 20).canvas;
}

/** Makes every texture. A game with an artist would load them instead. */
export function addTextures(textures: Textures.TextureManager): void {
  textures.addCanvas('village', drawTileset());
  textures.addCanvas('forest', drawForest());
  textures.addCanvas('pie', drawPie());
  textures.addCanvas('arrow', drawArrow());
  for (const [name, look] of Object.entries(LOOKS))
    textures.addSpriteSheet(name, textures.addCanvas(name, drawSheet(look)) as Textures.Texture, FRAME);
}
