import { CanvasTexture, LinearFilter, Sprite, SpriteMaterial, SRGBColorSpace } from 'three';
import { colors } from './colors';

const [WIDTH, HEIGHT] = [384, 96];
const METRES = 4.2;

/** A word on a coloured tag, with an optional note above it. It stands on its position, and shows through scenery. */
export function createLabel(text: string, color: string, note = ''): Sprite {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  Object.assign(pen, {
    font: '700 34px system-ui, sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
  });
  const width = pen.measureText(text).width + 36;
  Object.assign(pen, { fillStyle: color, strokeStyle: colors.white, lineWidth: 3 });
  pen.roundRect((WIDTH - width) / 2, 44, width, 48, 24);
  pen.fill();
  pen.stroke();
  pen.fillStyle = colors.white;
  pen.fillText(text, WIDTH / 2, 69);
  Object.assign(pen, { font: '700 29px system-ui, sans-serif', strokeStyle: colors.ink, lineWidth: 6 });
  pen.strokeText(note, WIDTH / 2, 21, WIDTH - 8);
  pen.fillText(note, WIDTH / 2, 21, WIDTH - 8);

  const map = Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    generateMipmaps: false,
    minFilter: LinearFilter,
  });
  const label = new Sprite(new SpriteMaterial({ map, depthTest: false, depthWrite: false, fog: false }));
  label.center.set(0.5, 0);
  label.scale.set(METRES, (METRES * HEIGHT) / WIDTH, 1);
  label.renderOrder = 2;
  return label;
}
