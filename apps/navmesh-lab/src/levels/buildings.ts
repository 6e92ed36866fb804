import { box, palette, part } from '@tickwork/demo-kit';
import { ConeGeometry, CylinderGeometry, Group, type Object3D } from 'three';
import type { Site } from './site';

/** A half-timbered house with its door to the south. */
export function addHouse(
  site: Site,
  x: number,
  z: number,
  [width, depth]: number[],
  roofColor: string,
): void {
  const height = 2.6 + site.random() * 1.2;
  const walls = site.random() < 0.6 ? palette.white : palette.sand;
  site.block(box([width, height, depth], walls, [x, height / 2, z]));
  // A cylinder of three sides, laid on one of them, is a gabled roof.
  const prism = (length: number, span: number, rise: number): CylinderGeometry =>
    new CylinderGeometry(1, 1, length, 3)
      .rotateX(-Math.PI / 2)
      .translate(0, 0.5, 0)
      .scale(span / Math.sqrt(3), rise / 1.5, 1)
      .rotateY(Math.PI / 2);
  const rise = depth * 0.62;
  site.solid.add(part(prism(width + 0.6, depth + 0.7, rise), roofColor, [x, height, z]));
  site.decor.add(
    part(prism(width + 0.64, depth - 0.4, rise - 0.6), walls, [x, height + 0.1, z]),
    box([0.6, rise, 0.6], palette.stoneDark, [x + width / 4, height + rise * 0.65, z - 0.5]),
    box([width + 0.1, 0.4, depth + 0.1], palette.stone, [x, 0.2, z]),
    box([0.9, 1.8, 0.16], palette.wood, [x, 0.9, z + depth / 2]),
    box([width + 0.08, 0.8, 0.8], palette.blue, [x, 1.6, z]),
  );
  for (const side of [-1, 1]) {
    site.decor.add(box([0.7, 0.8, depth + 0.08], palette.blue, [x + side * width * 0.3, 1.6, z]));
    for (const end of [-1, 1])
      site.decor.add(
        box([0.25, height, 0.25], palette.wood, [x + (side * width) / 2, height / 2, z + (end * depth) / 2]),
      );
  }
}

/** A round tower with a pointed roof and a pennant. */
export function addTower(site: Site, x: number, z: number, radius: number, height: number): void {
  site.block(part(new CylinderGeometry(radius, radius, height, 8), palette.stone, [x, height / 2, z]));
  site.solid.add(part(new ConeGeometry(radius + 0.5, radius * 2, 8), palette.blue, [x, height + radius, z]));
  site.decor.add(
    part(new CylinderGeometry(radius + 0.3, radius, 0.6, 8), palette.stoneDark, [x, height - 0.3, z]),
    box([0.08, 1.4, 0.08], palette.wood, [x, height + radius * 2 + 0.4, z]),
    box([0.9, 0.45, 0.05], palette.gold, [x + 0.45, height + radius * 2 + 0.85, z]),
  );
}

/** A battlemented wall along X or Z. */
export function addWall(site: Site, [x0, z0]: number[], [x1, z1]: number[]): void {
  const [width, depth] = [Math.abs(x1 - x0), Math.abs(z1 - z0)];
  site.block(box([width || 0.9, 2.4, depth || 0.9], palette.stone, [(x0 + x1) / 2, 1.2, (z0 + z1) / 2]));
  const merlons = Math.round((width + depth) / 1.7);
  for (let i = 0.5; i < merlons; i++)
    site.solid.add(
      box([0.9, 0.5, 0.9], palette.stoneDark, [
        x0 + ((x1 - x0) * i) / merlons,
        2.65,
        z0 + ((z1 - z0) * i) / merlons,
      ]),
    );
}

/** A market stall with a striped awning. */
export function addStall(site: Site, x: number, z: number, color: string): void {
  site.block(box([2.4, 0.9, 1.1], palette.wood, [x, 0.45, z]));
  const awning = new Group();
  for (let stripe = 0; stripe < 5; stripe++)
    awning.add(box([0.56, 0.08, 1.9], stripe % 2 ? palette.white : color, [(stripe - 2) * 0.56, 0, 0]));
  awning.position.set(x, 2.1, z);
  awning.rotation.x = 0.25;
  site.decor.add(
    awning,
    ...[-1.15, 1.15].map((side) => box([0.1, 2.1, 0.1], palette.wood, [x + side, 1.05, z])),
  );
}

/** A windmill that stands on the origin, and is 2 m in radius there. */
export function createWindmill(): Object3D {
  const sails = new Group();
  for (let i = 0; i < 4; i++) {
    const sail = new Group().add(
      box([0.2, 5, 0.15], palette.wood, [0, 2.5, 0]),
      box([1.1, 3.6, 0.08], palette.white, [0.6, 3.1, 0]),
    );
    sails.add(sail.rotateZ(0.5 + (i * Math.PI) / 2));
  }
  sails.position.set(0, 6.5, 2);
  return new Group().add(
    part(new CylinderGeometry(1.4, 2.1, 8, 8), palette.sand, [0, 3, 0]),
    part(new ConeGeometry(1.9, 2.2, 8), palette.red, [0, 8.1, 0]),
    sails,
  );
}
