import { palette, type Sketch, type Triple } from '@tickwork/demo-kit';
import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { Color } from 'three';
import { yard } from '../sim/graveyard';
import { night } from './look';
import { pick, type Tools } from './stonework';

const { west, east, north, south } = yard;
const GATE = 20;
const MARGIN = 30;
const COBBLES = ['#79819a', '#6a728b', '#868da1', '#626a82'];

/** The path runs from the gate, round the monument, to the crypt. */
function onPath({ x, z }: GroundPoint): boolean {
  const within = (value: number, middle: number): boolean => Math.abs(value - middle) < 1.15;
  return (
    (within(x, GATE) && z > 9) ||
    (within(z, 10) && x > 2 && x < GATE) ||
    (within(x, 3) && z < 10 && z > -2.6) ||
    distance({ x, z }, { x: 11, z: 10 }) < 3.1
  );
}

function turf({ sketch, random }: Tools): void {
  const [dark, light, tint] = [new Color('#35594f'), new Color('#52795a'), new Color()];
  const corner = (x: number, z: number): Triple => [
    x + Math.sin(x * 7 + z * 13) * 0.5,
    0,
    z + Math.sin(x * 11 - z * 5) * 0.5,
  ];
  const cell = 1.6;
  for (let x = west - MARGIN; x < east + MARGIN; x += cell) {
    for (let z = north - MARGIN; z < south + MARGIN; z += cell) {
      const patch = 0.42 + 0.2 * (Math.sin(x * 0.35 + Math.sin(z * 0.3) * 2) + Math.sin(z * 0.45 + x * 0.1));
      const [a, b, c, d] = [
        corner(x, z),
        corner(x, z + cell),
        corner(x + cell, z + cell),
        corner(x + cell, z),
      ];
      sketch.face(tint.lerpColors(dark, light, patch + random() * 0.14), [a, b, c]);
      sketch.face(tint.lerpColors(dark, light, patch + random() * 0.14), [a, c, d]);
    }
  }
  for (let x = 1; x < GATE + 2; x += 0.56) {
    for (let z = -3; z < south + 12; z += 0.56) {
      const at = [x + random() * 0.12, 0, z + random() * 0.12] as const;
      if (!onPath({ x, z }) || random() < 0.08) continue;
      sketch.box(pick(COBBLES, random), [0.4 + random() * 0.1, 0.05 + random() * 0.05, 0.44], at, [
        0,
        random() * 0.5,
        0,
      ]);
    }
  }
  for (let i = 0; i < 1100; i++) {
    const [x, z] = [west - 6 + random() * (east - west + 12), north - 6 + random() * (south - north + 12)];
    if (onPath({ x, z })) continue;
    if (i % 12 === 0) sketch.stone(pick(COBBLES, random), 0.12 + random() * 0.16, [x, 0.03, z]);
    else if (i % 5 === 0)
      sketch.box(pick(['#a8683c', '#b98a45'], random), [0.16, 0.02, 0.11], [x, 0.02, z], [0, i, 0]);
    else
      for (const lean of [-0.45, 0, 0.45])
        sketch.spike('#5f8c68', [0.09, 0.25 + random() * 0.2, 0.09], [x - lean * 0.2, 0.13, z], [0, 0, lean]);
  }
}

/** Four metres of railings along X, from a pillar. */
function railings(sketch: Sketch): void {
  sketch.box('#7c8599', [0.5, 1.5, 0.5], [0, 0.75, 0]);
  sketch.box(palette.stone, [0.64, 0.14, 0.64], [0, 1.5, 0]);
  sketch.lump(palette.stone, 0.36, [0, 1.72, 0]);
  sketch.box('#6a728b', [4, 0.3, 0.3], [2, 0.15, 0]);
  for (const y of [0.5, 1.1]) sketch.box(night.iron, [4, 0.06, 0.05], [2, y, 0]);
  for (let x = 0.5; x < 3.7; x += 1 / 3) {
    sketch.box(night.iron, [0.05, 1.1, 0.05], [x, 0.8, 0]);
    sketch.spike(night.iron, [0.14, 0.22, 0.14], [x, 1.42, 0]);
  }
}

function bough(tools: Tools, length: number, width: number, forks: number): void {
  const { sketch, random } = tools;
  sketch.taper('#4d4250', [width, length * 1.05, width], [0, length / 2, 0]);
  for (let i = 0; forks > 0 && i < 2 + (forks % 2); i++) {
    const turn = [0.45 + random() * 0.5, i * 2.4 + random(), 0] as const;
    sketch.within(
      [0, length * (1 - i * 0.15), 0],
      () => bough(tools, length * 0.68, width * 0.6, forks - 1),
      turn,
    );
  }
}

function woods(tools: Tools): void {
  const { sketch, random } = tools;
  for (let i = 0; i < 520; i++) {
    const [x, z] = [west - 20 + random() * (east - west + 40), north - 20 + random() * (south - north + 30)];
    const outside = Math.max(west - x, x - east, north - z, z - south);
    if (outside < 1.6 || onPath({ x, z })) continue;
    const draw = (): void => {
      // Nothing tall stands between the camera and the yard.
      if (z > south || i % 4 === 0)
        sketch.lump(pick(['#3c6657', '#466f58'], random), [1.5, 1, 1.3], [0, 0.3, 0]);
      else if (outside < 4.5) bough(tools, 2, 0.55, 3);
      else
        for (let tier = 0; tier < 4; tier++)
          sketch.cone('#2b5a55', [3 - tier * 0.65, 1.9, 3 - tier * 0.65], [0, 1.3 + tier, 0]);
    };
    sketch.within([x, 0, z], draw, [0, random() * 6, 0], 0.8 + random() * 0.5);
  }
}

/** Draws the grass, the path, the fence and the woods beyond it. */
export function drawGrounds(tools: Tools): void {
  const { sketch } = tools;
  turf(tools);
  woods(tools);
  for (let along = 0; along < east - west; along += 4) {
    const sides: Triple[] = [
      [west + along, 0, north - 0.2],
      [west - 0.2, 0, south - along],
      [east - along, 0, south + 0.2],
      [east + 0.2, 0, north + along],
    ];
    for (const [i, at] of sides.entries())
      sketch.within(at, () => railings(sketch), [0, (i * Math.PI) / 2, 0]);
  }
}
