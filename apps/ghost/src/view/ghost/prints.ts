import {
  AdditiveBlending,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  type Texture,
} from 'three';
import type { Print, Snapshot } from '../../sim/protocol';
import { GHOST } from '../../sim/settings';
import type { DoorsView } from '../house/doors';
import { paintTexture } from '../house/halo';

type Blot = [x: number, y: number, width: number, height: number, turn: number];

const HAND: Blot[] = [
  [0, 0.42, 0.36, 0.42, 0],
  [-0.6, 0.2, 0.1, 0.32, -0.8],
  [-0.32, -0.38, 0.09, 0.4, -0.22],
  [-0.06, -0.5, 0.09, 0.46, -0.03],
  [0.21, -0.44, 0.09, 0.42, 0.14],
  [0.46, -0.22, 0.08, 0.33, 0.42],
];
const FOOT: Blot[] = [
  [0, 0.66, 0.2, 0.26, 0],
  [0.1, 0.25, 0.15, 0.4, 0.1],
  [0, -0.2, 0.3, 0.3, 0],
  [-0.2, -0.7, 0.11, 0.15, 0],
  [0.02, -0.69, 0.07, 0.1, 0],
  [0.18, -0.62, 0.06, 0.09, 0],
  [0.31, -0.51, 0.06, 0.08, 0],
];

const stamp = (blots: Blot[]): Texture =>
  paintTexture((context) => {
    for (const blot of blots) {
      context.beginPath();
      context.ellipse(...blot, 0, Math.PI * 2);
      context.fill();
    }
  });

/** Keeps a glowing mark for each of a snapshot's prints, fading with its age. Hands swing with their doors. */
export function showPrints(parent: Object3D, doors: DoorsView): (snapshot: Snapshot) => void {
  const [hand, foot, plane] = [stamp(HAND), stamp(FOOT), new PlaneGeometry(0.7, 0.7)];
  const shown = new Map<string, { mark: Object3D; material: MeshBasicMaterial }>();

  function leave({ id, kind, door, position, heading }: Print, material: MeshBasicMaterial): Object3D {
    const mark = Object.assign(new Group(), { name: `${kind}-print` });
    if (kind === 'hand') {
      // It burns through the door, since the camera sees only one side.
      for (const side of [0, Math.PI])
        mark.add(
          new Mesh(plane, material)
            .rotateY(side)
            .translateZ(0.08)
            .rotateZ(Math.sin(id) * 0.3),
        );
      mark.position.y = Math.sin(id * 2) * 0.15;
      doors.panel(door ?? '')?.add(mark);
    } else {
      const sole = new Mesh(plane, material).rotateY(heading + Math.PI).rotateX(-Math.PI / 2);
      sole.scale.x = kind === 'left' ? -1 : 1;
      parent.add(mark.add(sole));
      mark.position.set(position.x, 0.05, position.z);
    }
    return mark;
  }

  return ({ prints, round }) => {
    const living = new Map(prints.map((print) => [`${round}/${print.id}`, print]));
    for (const [key, { mark, material }] of shown) {
      if (living.has(key)) continue;
      mark.removeFromParent();
      material.dispose();
      shown.delete(key);
    }
    for (const [key, print] of living) {
      let material = shown.get(key)?.material;
      if (!material) {
        material = new MeshBasicMaterial({
          map: print.kind === 'hand' ? hand : foot,
          color: '#5cf2d2',
          transparent: true,
          blending: AdditiveBlending,
          depthWrite: false,
          fog: false,
        });
        shown.set(key, { mark: leave(print, material), material });
      }
      material.opacity = 0.9 * Math.sqrt(Math.max(1 - print.age / GHOST.printLife, 0));
    }
  };
}
