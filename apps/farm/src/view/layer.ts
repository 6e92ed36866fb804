import { Sketch } from '@tickwork/demo-kit';
import { type Material, Mesh, type Object3D, Sprite } from 'three';

/** What changes from frame to frame. */
export interface Frame {
  /** Seconds since the last frame, and since the view began. */
  dt: number;
  time: number;
  /** How far the frame is into the sim's next step. */
  alpha: number;
}

/** A part of the picture that keeps itself up to date. */
export interface Layer {
  readonly root: Object3D;
  update(frame: Frame): void;
}

/** Removes `root` and frees what is its own: geometries and labels. Other materials are shared, and stay compiled. */
export function discard(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (object instanceof Mesh) object.geometry.dispose();
    if (object instanceof Sprite) {
      object.material.map?.dispose();
      object.material.dispose();
    }
  });
}

/** One mesh that is drawn anew whenever the plain data from `read` changes. */
export function redrawn<State>(
  material: Material,
  read: () => State,
  draw: (sketch: Sketch, state: State) => void,
): Layer {
  const root = new Sketch().toMesh(material);
  let shown: string | undefined;
  return {
    root,
    update() {
      const state = read();
      const key = JSON.stringify([state]);
      if (key === shown) return;
      shown = key;
      const sketch = new Sketch();
      draw(sketch, state);
      root.geometry.dispose();
      root.geometry = sketch.toGeometry();
    },
  };
}
