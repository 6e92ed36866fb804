import { box, palette, part } from '@tickwork/demo-kit';
import { ConeGeometry, Group, IcosahedronGeometry, type Object3D, TorusGeometry } from 'three';

/** A ring on the ground. */
export function createRing(color: string): Object3D {
  return new Group().add(part(new TorusGeometry(0.7, 0.12, 4, 14).rotateX(Math.PI / 2), color, [0, 0.15, 0]));
}

/** The flag at the end of the path. */
export function createFlag(): Object3D {
  return createRing(palette.red).add(
    box([0.12, 3.6, 0.12], palette.white, [0, 1.8, 0]),
    part(new IcosahedronGeometry(0.18), palette.gold, [0, 3.7, 0]),
    part(new ConeGeometry(0.6, 1.8, 4).rotateZ(-Math.PI / 2).scale(1, 1, 0.15), palette.red, [0.95, 2.95, 0]),
  );
}
