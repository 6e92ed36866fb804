import {
  box,
  createCloud,
  createFlower,
  createPine,
  createTree,
  mergeParts,
  palette,
  part,
} from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { CylinderGeometry, Group, IcosahedronGeometry, type Object3D } from 'three';
import { settings } from '../sim/settings';
import { createBunting, createFerrisWheel, createTent } from './rides';

function at(object: Object3D, x: number, z: number, scale = 1): Object3D {
  object.position.x = x;
  object.position.z = z;
  object.scale.multiplyScalar(scale);
  return object;
}

/** A channel of water behind a row of wooden waves, with a tent at each end. */
function createLane({ z, reach }: { z: number; reach: number }, color: string): Object3D {
  const lane = new Group().add(
    box([reach * 2 + 1, 0.14, 1.7], palette.sand, [0, 0.03, -0.2]),
    box([reach * 2, 0.16, 1.2], palette.water, [0, 0.05, -0.2]),
  );
  for (let x = -reach, i = 0; x <= reach; x += 0.5, i++) {
    const wave = new CylinderGeometry(0.32, 0.32, 0.06, 10).rotateX(Math.PI / 2);
    lane.add(part(wave, i % 2 ? palette.white : color, [x, 0.1, 0.5 + (i % 2) * 0.07]));
  }
  for (const side of [-1, 1]) lane.add(at(createTent(color), side * (reach + 0.9), 0, 1.15));
  return at(lane, 0, z);
}

function createMeadow(): Group {
  const random = createRandom(3);
  const between = (least: number, most: number): number => least + random() * (most - least);
  const meadow = new Group().add(box([400, 1, 130], palette.grass, [0, -0.5, -25]));
  for (let z = 6; z > -26; z -= 4) meadow.add(box([90, 0.02, 2], palette.grassDark, [0, 0, z]));
  for (let i = 0; i < 70; i++) {
    const side = i % 2 ? 1 : -1;
    const z = between(-46, -4);
    const x = side * (Math.min(9 - z * 0.5, 23) + between(0, 18));
    meadow.add(at((i % 3 ? createTree : createPine)(random), x, z, between(1.3, 2)));
  }
  for (let x = -40; x < 40; x += 2.6)
    meadow.add(at(createPine(random), x, between(-58, -50), between(1.4, 2.2)));
  for (let i = 0; i < 140; i++) {
    const [x, z] = [between(-14, 14), between(-24, 6)];
    const clear = Math.hypot(x - 1, z) > 3.2 && settings.lanes.every((lane) => Math.abs(z - lane.z) > 1.5);
    if (clear) meadow.add(at(createFlower(random), x, z, 1.1));
  }
  for (let x = -110; x <= 110; x += 22) {
    const hill = part(new IcosahedronGeometry(20, 1), random() < 0.5 ? palette.leaf : palette.leafLight);
    hill.scale.y = between(0.25, 0.5);
    meadow.add(at(hill.rotateY(random()), x, between(-92, -80)));
  }
  return meadow;
}

function createClouds(): Object3D {
  const random = createRandom(8);
  const sky = new Group();
  for (let x = -90; x <= 90; x += 24)
    sky.add(at(createCloud(random).translateY(13 + random() * 7), x, -100 - random() * 10, 2.4));
  const clouds = mergeParts(sky);
  clouds.material.emissive.set('#8891a0');
  clouds.material.fog = false;
  return clouds;
}

/** Adds the scenery, and returns the function that moves it. */
export function showFairground(parent: Object3D): (dt: number) => void {
  const laneColors = [palette.blue, palette.red, palette.purple];
  const still = createMeadow().add(
    ...settings.lanes.map((lane, i) => createLane(lane, laneColors[i % laneColors.length])),
    part(new CylinderGeometry(1.65, 1.75, 0.3, 16), palette.sand),
    part(new CylinderGeometry(1.85, 1.9, 0.16, 16), palette.red),
    at(createBunting(12, 3.8), -6, -27),
    at(createBunting(12, 3.8), 6, -27),
    at(createTent(palette.red), 0, -38, 4.2),
    at(createTent(palette.blue), -9.5, -34, 2.5),
    at(createTent(palette.orange), -16.5, -31, 2.1),
    at(createTent(palette.pink), 18, -30, 2),
  );
  const ferris = createFerrisWheel(4.2);
  parent.add(mergeParts(still), createClouds(), at(ferris.object, 12, -39));
  return ferris.turn;
}
