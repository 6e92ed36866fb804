import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshStandardMaterial,
  OctahedronGeometry,
} from 'three';

function part(geometry: BufferGeometry, color: number, x: number, y: number, z: number): Mesh {
  return new Mesh(geometry.translate(x, y, z), new MeshStandardMaterial({ color, flatShading: true }));
}

function person(coat: number, hat: number, hatRadius: number): Group {
  return new Group().add(
    part(new CylinderGeometry(0.24, 0.45, 1.1, 7), coat, 0, 0.55, 0),
    part(new IcosahedronGeometry(0.33, 1), 0xf2c29b, 0, 1.35, 0),
    part(new BoxGeometry(0.12, 0.12, 0.2), 0xe09a78, 0, 1.3, 0.36), // a nose: heading 0 looks along +Z
    part(new ConeGeometry(hatRadius, 0.5, 7), hat, 0, 1.78, 0),
    ...[-0.42, 0.42].map((x) => part(new IcosahedronGeometry(0.13), 0xf2c29b, x, 0.75, 0.15)),
  );
}

function tree(x: number, z: number): Mesh[] {
  return [
    part(new CylinderGeometry(0.2, 0.3, 1.5, 5), 0x7a5236, x, 0.3, z),
    part(new ConeGeometry(1.4, 2.4, 6), 0x3f8452, x, 2, z),
    part(new ConeGeometry(1, 1.9, 6), 0x529a5c, x, 3.2, z),
  ];
}

/** The people, the gem, and scenery that takes no part in the rules. */
export function createModels() {
  const scenery = new Group().add(
    part(new BoxGeometry(200, 1, 200), 0x6a9f55, 0, -0.9, 0),
    part(new BoxGeometry(24, 0.04, 2.6), 0xdcc594, 0, 0, 0),
    part(new ConeGeometry(4.1, 2, 4).rotateY(Math.PI / 4).scale(1, 1, 0.85), 0xc9573f, -8, 3.6, -5),
    part(new BoxGeometry(1, 1.9, 0.1), 0x7a5236, -8, 0.95, -3),
    ...[-9.5, -6.5].map((x) => part(new BoxGeometry(0.8, 0.8, 0.1), 0x7fb6d6, x, 1.4, -3)),
    ...[0xd9483b, 0xf2b632, 0x8fc748].map((fruit, i) =>
      part(new IcosahedronGeometry(0.25), fruit, i * 0.8 - 4.8, 1.1, 4),
    ),
    ...[-15, -10, -4, 0, 5, 9, 14].flatMap((x, i) => tree(x, -10 - (i % 3))),
    ...[-5, 0, 5].flatMap((z, i) => [...tree(-14 - (i % 2), z), ...tree(14 + (i % 2), z - 1)]),
  );
  return {
    scenery,
    player: person(0x3b7dd8, 0x24508f, 0.36),
    guard: person(0xc93c3c, 0xc4ccd6, 0.38),
    mara: person(0x9a5fc0, 0xf2d16b, 0.6),
    gem: part(new OctahedronGeometry(0.45), 0x3ee6e0, 0, 0, 0),
  };
}
