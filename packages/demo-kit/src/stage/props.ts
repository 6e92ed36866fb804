// Scenery that stands on the origin. Each call varies the shape with `random`.
import {
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Group,
  IcosahedronGeometry,
  type Object3D,
} from 'three';
import { box, part } from './meshes';
import { palette } from './palette';

function varied(random: () => number, ...parts: Object3D[]): Group {
  const group = new Group().add(...parts);
  group.rotation.y = random() * Math.PI * 2;
  group.scale.setScalar(0.85 + random() * 0.3);
  return group;
}

const trunk = (height: number): Object3D =>
  part(new CylinderGeometry(0.12, 0.2, height, 5), palette.wood, [0, height / 2, 0]);

/** A leafy tree, about 2.4 m tall. */
export function createTree(random: () => number): Group {
  return varied(
    random,
    trunk(1.2),
    part(new IcosahedronGeometry(0.8), random() < 0.5 ? palette.leaf : palette.leafLight, [0, 1.6, 0]),
    part(new IcosahedronGeometry(0.5), palette.leafLight, [0.5, 1.25, 0.2]),
  );
}

/** A conifer, about 2.6 m tall. */
export function createPine(random: () => number): Group {
  const tiers = [0, 1, 2].map((tier) =>
    part(new ConeGeometry(0.8 - tier * 0.2, 1.1, 6), palette.pine, [0, 1 + tier * 0.55, 0]),
  );
  return varied(random, trunk(0.6), ...tiers);
}

/** A boulder with a stone beside it, about 1.3 m across. */
export function createRock(random: () => number): Group {
  const boulder = part(new DodecahedronGeometry(0.62), palette.stone, [0, 0.3, 0]);
  boulder.rotation.set(random(), random(), random());
  return varied(random, boulder, part(new DodecahedronGeometry(0.26), palette.stoneDark, [0.5, 0.1, 0.25]));
}

/** A small flower. */
export function createFlower(random: () => number): Group {
  const color = random() < 0.6 ? palette.white : palette.pink;
  return varied(
    random,
    box([0.03, 0.2, 0.03], palette.leaf, [0, 0.1, 0]),
    part(new IcosahedronGeometry(0.08), color, [0, 0.22, 0]),
  );
}

/** A cloud, about 5 m long. */
export function createCloud(random: () => number): Group {
  const puffs = [-1.6, -0.5, 0.7, 1.7].map((x) => {
    const puff = part(new IcosahedronGeometry(1.4 - Math.abs(x) * 0.35, 1), palette.white, [
      x,
      random() * 0.3,
      random() - 0.5,
    ]);
    puff.scale.y = 0.65;
    return puff;
  });
  return varied(random, ...puffs);
}
