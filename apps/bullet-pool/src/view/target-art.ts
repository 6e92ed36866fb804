import { box, mergeParts, type Part, palette, part } from '@tickwork/demo-kit';
import { CylinderGeometry, ExtrudeGeometry, Group, Shape, Vector2 } from 'three';
import { settings } from '../sim/settings';
import type { Kind } from '../sim/state';

const { thickness } = settings.target;

/** A round board. Each layer is a little thicker, so that it shows on the one before. */
function disc(radius: number, color: string, layer = 0, x = 0, y = 0): Part {
  return part(
    new CylinderGeometry(radius, radius, thickness + layer * 0.03, 14).rotateX(Math.PI / 2),
    color,
    [x, y, 0],
  );
}

function cutOut(points: number[][], color: string, layer = 0): Part {
  const depth = thickness + layer * 0.03;
  const shape = new Shape(points.map(([x, y]) => new Vector2(x, y)));
  return part(new ExtrudeGeometry(shape, { depth, bevelEnabled: false }), color, [0, 0, -depth / 2]);
}

const star = (radius: number, x = 0, y = 0): number[][] =>
  Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 ? radius / 2 : radius;
    return [x + Math.sin((i * Math.PI) / 5) * reach, y + Math.cos((i * Math.PI) / 5) * reach];
  });

const ART: Record<Kind, () => Part[]> = {
  duck: () => [
    cutOut(
      [
        [-0.7, 0.15],
        [-0.55, -0.4],
        [-0.25, -0.6],
        [0.3, -0.6],
        [0.55, -0.3],
        [0.4, 0.1],
        [-0.3, -0.05],
      ],
      palette.yellow,
    ),
    cutOut(
      [
        [-0.35, -0.18],
        [-0.1, -0.45],
        [0.2, -0.35],
        [0.15, -0.15],
      ],
      palette.gold,
      1,
    ),
    cutOut(
      [
        [0.45, 0.42],
        [0.45, 0.18],
        [0.8, 0.26],
      ],
      palette.orange,
    ),
    disc(0.32, palette.yellow, 1, 0.22, 0.33),
    disc(0.06, palette.ink, 2, 0.32, 0.41),
  ],
  bullseye: () =>
    [0.68, 0.5, 0.33, 0.16].map((radius, ring) => disc(radius, ring % 2 ? palette.white : palette.red, ring)),
  star: () => [disc(0.72, palette.purple), cutOut(star(0.68), palette.yellow, 1)],
  bomb: () => [
    disc(0.58, palette.ink, 0, 0, -0.08),
    box([0.3, 0.2, thickness], palette.stoneDark, [0, 0.54, 0]),
    cutOut(star(0.22, 0.12, 0.76), palette.orange),
    disc(0.27, palette.white, 1),
    box([0.28, 0.2, thickness + 0.03], palette.white, [0, -0.28, 0]),
    ...[-0.11, 0.11].map((x) => disc(0.075, palette.ink, 2, x)),
  ],
};

/** A painted board on a stick, with its origin at the hinge on the ground. */
export function createTargetArt(kind: Kind): Part {
  const board = new Group().add(...ART[kind]());
  board.position.y = settings.cannon.height;
  const art = mergeParts(new Group().add(board, box([0.1, 0.8, 0.05], palette.wood, [0, 0.4, -0.06])));
  // An upright board catches little of the high sun.
  art.material.color.setScalar(1.7);
  return art;
}
