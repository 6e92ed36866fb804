import {
  AdditiveBlending,
  Float32BufferAttribute,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RingGeometry,
  type Vector3,
} from 'three';
import type { Layer } from '../layer';
import type { Materials } from '../materials';

/** An effect that lasts from scene to scene, and appears at each one's sources. */
export interface Effect extends Layer {
  moveTo(sources: readonly Vector3[]): void;
}

const MOST_SOURCES = 32;
const PUFFS = 6;
const matrix = new Matrix4();

/** Smoke from chimneys. */
export function createSmoke(): Effect {
  const material = new MeshLambertMaterial({
    flatShading: true,
    transparent: true,
    opacity: 0.55,
    depthWrite: false,
    emissive: '#333',
  });
  const root = new InstancedMesh(new IcosahedronGeometry(0.42), material, MOST_SOURCES * PUFFS);
  root.frustumCulled = false;
  let chimneys: readonly Vector3[] = [];
  return {
    root,
    moveTo(sources) {
      chimneys = sources.slice(0, MOST_SOURCES);
    },
    update({ time }) {
      root.count = chimneys.length * PUFFS;
      for (let i = 0; i < root.count; i++) {
        const { x, y, z } = chimneys[Math.floor(i / PUFFS)];
        const age = (time * 0.16 + i / PUFFS + Math.abs(x)) % 1;
        const size = Math.sin(Math.PI * age ** 0.8);
        root.setMatrixAt(
          i,
          matrix
            .makeScale(size, size, size)
            .setPosition(x - age * age * 1.6 + Math.sin(i * 5) * 0.2 * age, y + age * 2.8, z),
        );
      }
      root.instanceMatrix.needsUpdate = true;
    },
  };
}

/** The glow around lit lanterns. */
export function createHalos({ lamps }: Materials): Effect {
  const disc = new RingGeometry(0, 1, 16, 5);
  const { position } = disc.attributes;
  const glow = Array.from(
    { length: position.count },
    (_, i) => (1 - Math.hypot(position.getX(i), position.getY(i))) ** 2,
  );
  disc.setAttribute(
    'color',
    new Float32BufferAttribute(
      glow.flatMap((alpha) => [1, 0.55, 0.16, alpha]),
      4,
    ),
  );
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    blending: AdditiveBlending,
    depthWrite: false,
    fog: false,
  });
  const root = new InstancedMesh(
    disc.scale(1.25, 1.25, 1).rotateX(-0.6).translate(0, 0.25, 0.4),
    material,
    MOST_SOURCES,
  );
  root.frustumCulled = false;
  return {
    root,
    moveTo(sources) {
      root.count = Math.min(sources.length, MOST_SOURCES);
      for (let i = 0; i < root.count; i++) root.setMatrixAt(i, matrix.makeTranslation(sources[i]));
      root.instanceMatrix.needsUpdate = true;
    },
    update() {
      material.opacity = 0.8 * lamps.value;
    },
  };
}
