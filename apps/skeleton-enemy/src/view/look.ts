import { palette } from '@tickwork/demo-kit';
import {
  AdditiveBlending,
  CanvasTexture,
  GreaterDepth,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  Sprite,
  SpriteMaterial,
  type Texture,
} from 'three';
import type { SkeletonState } from '../sim/state';

/** The night's own colours, beside the palette. */
export const night = {
  fog: '#141b36',
  moon: '#b4c8ff',
  flame: '#ffb257',
  bone: '#f3ecd6',
  oldBone: '#d8cba8',
  hollow: '#14121c',
  iron: '#2c3247',
  moss: '#55805c',
  earth: '#6e5c50',
} as const;

/** The colour of a skeleton's eyes, and of its node in the diagram. */
export const STATE_COLORS: Record<SkeletonState, string> = {
  idle: '#5fe3ff',
  chase: palette.gold,
  attack: '#ff5a4d',
  damage: palette.white,
  die: palette.stone,
};

/** The flat-shaded material of a sketch. */
export const sketched = (): MeshLambertMaterial =>
  new MeshLambertMaterial({ vertexColors: true, flatShading: true });

let softDisc: Texture | undefined;

/** A white disc that fades toward its rim. */
export function glowTexture(): Texture {
  if (softDisc) return softDisc;
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const gradient = context.createRadialGradient(32, 32, 0, 32, 32, 32);
  for (let i = 0; i <= 8; i++) gradient.addColorStop(i / 8, `rgb(255 255 255 / ${(1 - i / 8) ** 2})`);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 64, 64);
  softDisc = new CanvasTexture(canvas);
  return softDisc;
}

/** A halo for a flame. */
export function createGlow(color: string, size: number): Sprite {
  const glow = new Sprite(
    new SpriteMaterial({ map: glowTexture(), color, blending: AdditiveBlending, depthWrite: false }),
  );
  glow.scale.setScalar(size);
  return glow;
}

/** Lets a figure show through walls. The silhouette is drawn after the scenery and before the figures. */
export function addSilhouette(figure: Object3D, color: string): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ color, depthFunc: GreaterDepth, depthWrite: false });
  // Drawn a little nearer than it is, so that grass and cobbles do not count as walls.
  Object.assign(material, { polygonOffset: true, polygonOffsetUnits: -6000 });
  const meshes = figure.getObjectsByProperty('isMesh', true) as Mesh[];
  for (const mesh of meshes) {
    mesh.renderOrder = 2;
    mesh.add(Object.assign(new Mesh(mesh.geometry, material), { renderOrder: 1 }));
  }
  return material;
}
