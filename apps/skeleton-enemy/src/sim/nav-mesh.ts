import { createNavMesh, type NavMesh } from '@tickwork/navmesh-movement';
import { obstacles, yard } from './graveyard';
import { settings } from './settings';

const { radius } = settings;
// Whole millimetres, so that sides which should line up do.
const snap = (metres: number): number => Math.round(metres * 1000) / 1000;

/** Cuts the yard into strips at every obstacle's ends, and keeps what is free in each. Boxes need no baker. */
export function createYardMesh(): NavMesh {
  const boxes = obstacles
    .map(({ x, z, width, depth }) => ({
      west: snap(x - width / 2 - radius),
      east: snap(x + width / 2 + radius),
      north: snap(z - depth / 2 - radius),
      south: snap(z + depth / 2 + radius),
    }))
    .sort((a, b) => a.west - b.west);
  const [first, last] = [yard.north + radius, yard.south - radius];
  const ends = boxes.flatMap(({ north, south }) => [north, south]).filter((z) => z > first && z < last);
  const cuts = [...new Set([first, ...ends, last])].sort((a, b) => a - b);

  const positions: number[] = [];
  const polygons: number[][] = [];
  for (let i = 1; i < cuts.length; i++) {
    const [north, south] = [cuts[i - 1], cuts[i]];
    let west = yard.west + radius;
    const keepUpTo = (east: number): void => {
      if (east <= west) return;
      polygons.push([0, 1, 2, 3].map((corner) => positions.length / 3 + corner));
      positions.push(west, 0, north, east, 0, north, east, 0, south, west, 0, south);
    };
    for (const box of boxes) {
      if (box.north >= south || box.south <= north) continue;
      keepUpTo(box.west);
      west = Math.max(west, box.east);
    }
    keepUpTo(yard.east - radius);
  }
  return createNavMesh({ positions, polygons });
}
