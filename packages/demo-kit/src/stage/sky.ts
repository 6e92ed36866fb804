import { CanvasTexture, SRGBColorSpace, type Texture } from 'three';

/** A backdrop that fades from `top` to `bottom` down the screen. */
export function createSky(top: string, bottom: string): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 256 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const gradient = context.createLinearGradient(0, 0, 0, canvas.height);
  gradient.addColorStop(0, top);
  gradient.addColorStop(0.85, bottom);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 1, canvas.height);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}
