// All that never moves, as one mesh: the meadow in its moat, the woods round it, and the crags.
import { palette, type Sketch, sketchMesh } from '@tickwork/demo-kit';
import { distance, type Footprint } from '@tickwork/demo-kit/sim';
import { createRandom, type Random } from '@tickwork/replay/math';
import { Color, type Scene } from 'three';
import { CLEARING, CRAG_HEIGHT, camps, crags, field, keep } from '../sim/field';
import { sketchCamp, sketchKeep } from './landmarks';
import { painted } from './look';

const MOAT = 3;
const WORLD = 170;
const TILE = 4;
const [EAST, SOUTH] = [field.width / 2, field.depth / 2];

function sketchLand(sketch: Sketch, random: Random): void {
  const slab = (color: string, { x, z, width, depth }: Footprint): void => {
    sketch.box(color, [width, 0.3, depth], [x, -0.17, z]);
    sketch.box(palette.soil, [width, 0.6, depth], [x, -0.62, z]);
    sketch.box(palette.sand, [width + 0.9, 0.2, depth + 0.9], [x, -0.8, z]);
  };
  sketch.box(palette.water, [field.width + 4 * MOAT, 0.1, field.depth + 4 * MOAT], [0, -0.82, 0]);
  slab(palette.grass, field);
  for (const side of [-1, 1]) {
    slab('#6cae58', { x: 0, z: side * (SOUTH + MOAT + WORLD / 2), width: 2 * (EAST + MOAT), depth: WORLD });
    slab('#6cae58', { x: side * (EAST + MOAT + WORLD / 2), z: 0, width: WORLD, depth: 2 * WORLD });
  }
  // The squares are faint, and only help to judge lengths: buildings do not keep to them.
  for (let x = -EAST; x < EAST; x += TILE) {
    for (let z = -SOUTH; z < SOUTH; z += TILE) {
      const color = new Color(palette.grass).lerp(
        new Color(palette.grassDark),
        ((x + z) / TILE) & 1 ? 0.8 : 0,
      );
      sketch.face(color.offsetHSL(0, 0, (random() - 0.5) * 0.015), [
        [x, 0, z],
        [x, 0, z + TILE],
        [x + TILE, 0, z + TILE],
        [x + TILE, 0, z],
      ]);
    }
  }
  for (let i = 0; i < 60; i++) {
    const z = (i % 2 ? 1 : -1) * (SOUTH + 1 + random());
    sketch.box('#a8e2f0', [0.6 + random() * 1.4, 0.02, 0.1], [(random() - 0.5) * field.width, -0.76, z]);
  }
}

function sketchTree(sketch: Sketch, random: Random): void {
  sketch.box(palette.wood, [0.35, 1.4, 0.35], [0, 0.7, 0]);
  if (random() < 0.6) {
    const color = new Color(palette.pine).offsetHSL(0, 0, random() * 0.06);
    for (const tier of [0, 1])
      sketch.cone(color, [2.6 - tier * 0.8, 2.2, 2.6 - tier * 0.8], [0, 1.9 + tier * 1.2, 0]);
  } else {
    const leaves = [palette.leaf, palette.leafLight, palette.leaf, '#d9b545'];
    sketch.lump(leaves[Math.floor(random() * leaves.length)], 2.6, [0, 2.2, 0]);
  }
}

function sketchWoods(sketch: Sketch, random: Random): void {
  for (let row = -56; row <= 56; row += 3.6) {
    for (let column = -74; column <= 74; column += 3.6) {
      const [x, z] = [column + random() * 2.4 - 1.2, row + random() * 2.4 - 1.2];
      const fromBank = Math.max(Math.abs(x) - EAST, Math.abs(z) - SOUTH) - MOAT;
      const isInCamp = camps.some((camp) => distance({ x, z }, { x: -EAST - MOAT - 4, z: camp.z }) < 10);
      if (fromBank < 2 || isInCamp || random() < 0.25 + fromBank / 90) continue;
      sketch.within([x, 0, z], () => sketchTree(sketch, random), [0, random() * 6, 0], 0.8 + random() * 0.6);
    }
  }
}

function sketchCrag(sketch: Sketch, random: Random, { x, z, width, depth }: Footprint): void {
  sketch.box(palette.stoneDark, [width - 0.3, 0.4, depth - 0.3], [x, 0.2, z]);
  for (const across of [-1, 0, 1]) {
    for (const along of [-1, 0, 1]) {
      const isPeak = across === 0 && along === 0;
      // The north side is low, so that it hides little of the ground from the camera.
      const tall = CRAG_HEIGHT * (isPeak ? 1.3 : along < 0 ? 0.3 : 0.6 + random() * 0.35);
      const wide = isPeak ? 3 : 1.9;
      sketch.stone(
        new Color(palette.stone).lerp(new Color(palette.stoneDark), random()),
        [wide, tall, wide],
        [x + across * (width / 2 - 0.85), tall * 0.3, z + (isPeak ? 0.4 : along * (depth / 2 - 0.85))],
        [0, random() * 6, 0],
      );
    }
  }
}

function sketchFlowers(sketch: Sketch, random: Random): void {
  for (let i = 0; i < 170; i++) {
    const spot = { x: (random() - 0.5) * (field.width - 1), z: (random() - 0.5) * (field.depth - 1) };
    if (spot.x < camps[0].x + 4 || distance(spot, keep) < keep.radius + CLEARING) continue;
    if (i % 4 === 0) sketch.lump(i % 8 ? palette.white : palette.yellow, 0.22, [spot.x, 0.1, spot.z]);
    else
      for (const side of [-1, 1])
        sketch.spike('#69b04f', [0.22, 0.45, 0.22], [spot.x + side * 0.1, 0.2, spot.z], [0, i, side * -0.3]);
  }
}

/** Adds the land, the camps and the keep. */
export function showScenery(scene: Scene): void {
  const random = createRandom(3);
  const land = sketchMesh(painted, (sketch) => {
    sketchLand(sketch, random);
    sketchFlowers(sketch, random);
  });
  land.castShadow = false;
  const standing = sketchMesh(painted, (sketch) => {
    sketchWoods(sketch, random);
    for (const crag of crags) sketchCrag(sketch, random, crag);
    for (const camp of camps) sketchCamp(sketch, camp, -EAST - MOAT);
    sketchKeep(sketch);
  });
  scene.add(land, standing);
}
