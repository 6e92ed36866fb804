import { box, mergeParts, type Part, palette, part, type Recordings } from '@tickwork/demo-kit';
import {
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  TorusGeometry,
} from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';

const { height, barrel: length } = settings.cannon;

function createBarrel(): Part {
  const tube = (back: number, front: number, long: number, z: number, color: string): Part =>
    part(new CylinderGeometry(back, front, long, 10).rotateX(Math.PI / 2), color, [0, height, z]);
  return mergeParts(
    new Group().add(
      tube(0.46, 0.3, length + 0.4, 0.2 - length / 2, palette.red),
      tube(0.36, 0.42, 0.22, 0.1 - length, palette.gold),
      tube(0.44, 0.43, 0.14, -0.6, palette.white),
      tube(0.5, 0.49, 0.14, 0.25, palette.gold),
      part(new IcosahedronGeometry(0.46, 1), palette.red, [0, height, 0.4]),
      part(new IcosahedronGeometry(0.15, 1), palette.gold, [0, height, 0.92]),
    ),
  );
}

function createCarriage(): Part {
  const carriage = new Group().add(box([0.8, 0.4, 1.5], palette.wood, [0, 0.55, 0.1]));
  for (const x of [-0.68, 0.68]) {
    carriage.add(
      part(new TorusGeometry(0.54, 0.11, 4, 12).rotateY(Math.PI / 2), palette.wood, [x, 0.8, -0.1]),
    );
    for (let i = 0; i < 3; i++)
      carriage.add(box([0.08, 1.05, 0.1], palette.gold, [x, 0.8, -0.1]).rotateX((i * Math.PI) / 3));
  }
  return mergeParts(carriage.add(box([1.6, 0.16, 0.16], palette.ink, [0, 0.8, -0.1])));
}

/** Adds the cannon, its line of aim and a rack that shows the bullets to spare. Returns the function that updates them. */
export function showCannon(sim: Sim, parent: Object3D, recordings: Recordings): (dt: number) => void {
  const barrel = createBarrel();
  const flash = new Mesh(new IcosahedronGeometry(0.5), new MeshBasicMaterial({ color: palette.yellow }));
  flash.position.set(0, height, -length - 0.3);
  const dots = new Group();
  for (let z = 2.6; z < 19; z += 0.8) dots.add(box([0.07, 0.02, 0.3], palette.white, [0, height, -z]));
  const sight = new Mesh(
    mergeParts(dots).geometry,
    new MeshBasicMaterial({ transparent: true, opacity: 0.75 }),
  );
  const cannon = new Group().add(barrel, createCarriage(), flash, sight);

  const size = settings.poolSizes.bullet;
  const spares = Array.from({ length: size }, (_, i) =>
    part(new IcosahedronGeometry(0.21, 1), palette.blue, [
      -2.2 - (i % 3) * 0.48,
      0.7,
      -0.75 + Math.floor(i / 3) * 0.5,
    ]),
  );
  // On the left, since a phone's buttons would cover it on the right.
  const rack = [
    box([1.7, 0.4, 1.25], palette.wood, [-2.68, 0.25, -0.5]),
    box([1.5, 0.1, 1.05], palette.sand, [-2.68, 0.45, -0.5]),
  ];
  parent.add(cannon, ...rack, ...spares);

  let kick = 0;
  sim.events.on('fired', () => {
    if (!recordings.seeking) kick = 1;
  });
  return (dt) => {
    const { aim, jam } = sim.state.cannon;
    // The aim is the player's own hand, so it is shown at once and not a step behind.
    cannon.rotation.set(0, -aim, Math.sin(jam * 0.9) * Math.min(jam, 30) * 0.003);
    barrel.material.emissive.setRGB(jam ? 0.5 : 0, jam ? 0.2 : 0, 0);
    barrel.position.z = kick * 0.3;
    flash.scale.setScalar(kick);
    flash.visible = kick > 0.4;
    sight.visible = !sim.state.options.storm;
    kick = MathUtils.damp(kick, 0, 16, dt);
    for (const [i, spare] of spares.entries()) spare.visible = i < size - sim.pools.bullet.active;
  };
}
