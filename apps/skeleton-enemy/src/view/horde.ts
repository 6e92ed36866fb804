import { createPool } from '@tickwork/object-pool';
import type { Scene } from 'three';
import type { Sim, SkeletonView } from '../sim/sim';
import { SkeletonFigure } from './skeleton-figure';

/** The drawings of all skeletons. */
export interface Horde {
  /** Call it after every step. */
  record(): void;
  draw(dt: number, alpha: number, cones: boolean): void;
}

/** Keeps a figure for each skeleton of the sim. */
export function showHorde(sim: Sim, scene: Scene): Horde {
  const figures = createPool({
    create: () => new SkeletonFigure(),
    onAcquire: ({ object }) => void scene.add(object),
    onRelease: ({ object }) => void object.removeFromParent(),
    prewarm: 4,
  });
  const shown = new Map<SkeletonView, { id: number; figure: SkeletonFigure }>();

  function record(): void {
    const live = new Set<SkeletonView>();
    sim.skeletons.forEach((skeleton) => void live.add(skeleton));
    for (const [skeleton, { id, figure }] of shown) {
      // The same object with another id is a new life.
      if (live.has(skeleton) && skeleton.id === id) continue;
      figures.release(figure);
      shown.delete(skeleton);
    }
    for (const skeleton of live) {
      if (shown.has(skeleton)) continue;
      const figure = figures.acquire();
      figure.show(skeleton);
      shown.set(skeleton, { id: skeleton.id, figure });
    }
    for (const [skeleton, { figure }] of shown) figure.record(skeleton);
  }

  record();
  return {
    record,
    draw(dt, alpha, cones) {
      for (const [skeleton, { figure }] of shown) figure.draw(skeleton, dt, alpha, cones);
    },
  };
}
