// Everything in the house is a box, so the floor needs no baker: it is cut into rows at the boxes' edges, and each row into
// the stretches that are free.
import { createNavMesh, type NavMesh, type NavMeshSource } from '@tickwork/navmesh-movement';
import { distanceTo, grow } from './boxes';
import { BOUNDS, DOORS } from './house';
import { SOLIDS } from './obstacles';
import { PLAYER } from './settings';

const FREE = 'free';
const SOLID = 'solid';

function cutFloor(): NavMeshSource {
  const solids = SOLIDS.map((box) => grow(box, PLAYER.radius));
  const doorways = DOORS.map((door) => ({ ...grow(door, PLAYER.radius), id: door.id }));
  const edges = (axis: 'x' | 'z', size: 'width' | 'depth'): number[] => {
    const all = [...solids, ...doorways].flatMap((box) => [
      box[axis] - box[size] / 2,
      box[axis] + box[size] / 2,
    ]);
    const rounded = new Set(all.map((edge) => Math.round(edge * 1000) / 1000));
    return [...rounded].filter((edge) => Math.abs(edge) < BOUNDS[size] / 2).sort((a, b) => a - b);
  };
  const whatIsAt = (x: number, z: number): string =>
    solids.some((box) => distanceTo(box, { x, z }) === 0)
      ? SOLID
      : (doorways.find((box) => distanceTo(box, { x, z }) === 0)?.id ?? FREE);

  const [xs, zs] = [edges('x', 'width'), edges('z', 'depth')];
  const positions: number[] = [];
  const polygons: number[][] = [];
  const gates = Object.fromEntries(DOORS.map(({ id }): [string, number[]] => [id, []]));
  for (let row = 1; row < zs.length; row++) {
    const [north, south] = [zs[row - 1], zs[row]];
    const cells = xs.slice(1).map((east, i) => whatIsAt((xs[i] + east) / 2, (north + south) / 2));
    let start = 0;
    cells.forEach((cell, i) => {
      if (cell === cells[i + 1]) return;
      const [west, east] = [xs[start], xs[i + 1]];
      start = i + 1;
      if (cell === SOLID) return;
      if (cell !== FREE) gates[cell].push(polygons.length);
      polygons.push([0, 1, 2, 3].map((corner) => positions.length / 3 + corner));
      positions.push(west, 0, north, east, 0, north, east, 0, south, west, 0, south);
    });
  }
  return { positions, polygons, gates };
}

let source: NavMeshSource | undefined;

/** The walkable floor, with an open gate named after each door. */
export function createFloor(): NavMesh {
  source ??= cutFloor();
  return createNavMesh(source);
}
