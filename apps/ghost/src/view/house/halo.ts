import {
  AdditiveBlending,
  CanvasTexture,
  type ColorRepresentation,
  Sprite,
  SpriteMaterial,
  type Texture,
} from 'three';

/** A square texture of what `paint` draws on a canvas that runs from -1 to 1. It draws in white unless told otherwise. */
export function paintTexture(paint: (context: CanvasRenderingContext2D) => void): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(32, 0, 0, 32, 32, 32);
  context.fillStyle = 'white';
  paint(context);
  return new CanvasTexture(canvas);
}

let blur: Texture | undefined;

/** A soft spot of light, `size` across, that faces the camera. */
export function createHalo(color: ColorRepresentation, size: number): Sprite {
  blur ??= paintTexture((context) => {
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const stop of [0, 0.25, 0.5, 0.75, 1])
      gradient.addColorStop(stop, `rgb(255 255 255 / ${(1 - stop) ** 2})`);
    context.fillStyle = gradient;
    context.fillRect(-1, -1, 2, 2);
  });
  const halo = new Sprite(
    new SpriteMaterial({
      map: blur,
      color,
      opacity: 0.6,
      blending: AdditiveBlending,
      depthWrite: false,
      fog: false,
    }),
  );
  halo.scale.setScalar(size);
  return halo;
}
