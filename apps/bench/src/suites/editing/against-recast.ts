import type { Vec3 } from '@tickwork/navmesh-movement';
import { compare } from '../../harness/report';
import { speedTarget } from '../../harness/targets';
import type { Case, Suite, Work } from '../../harness/types';
import { levels } from '../baking/levels';
import { distance } from '../navigation/contender';
import { type Floor, lattice, map, seeded } from '../navigation/levels';
import { type Editable, recastEditable, recastRow, TILE_SIZES, tickworkEditable } from './contenders';

const SITES = 100;
const PATHS = 200;
const OBSTACLES = 500;
/** In metres. */
const FIELD = 200;

type Load = (level: Floor) => Promise<Editable>;

const lengthOf = (points: readonly Vec3[]): number =>
  points.reduce((sum, point, i) => sum + (i > 0 ? distance(points[i - 1], point) : 0), 0);

/** Puts a 3 m box down and takes it up again, each with a path of 8 m across its place. */
async function crateWork(load: Load): Promise<Work> {
  const { floor, queries } = map.load();
  const { createNavMesh } = await import('@tickwork/navmesh-movement');
  const plain = createNavMesh(floor);
  const random = seeded(6);
  // A site has room for the path and a way round, so that no contender searches the whole map.
  const hasRoom = ({ x, z }: Vec3): boolean =>
    [-1, 1].every((dx) =>
      [-1, 1].some(
        (dz) => plain.raycast({ x, y: 0, z }, { x: x + 5 * dx, y: 0, z: z + 1.5 * dz }).status === 'clear',
      ),
    );
  const sites = queries
    .flatMap(({ from, to }) => [from, to])
    .filter(hasRoom)
    .slice(0, SITES)
    .map(({ x, z }) => ({
      crate: { centre: { x, y: 1, z }, size: { x: 3, y: 2, z: 3 }, heading: random() * Math.PI },
      from: { x: x - 4, y: 0, z },
      to: { x: x + 4, y: 0, z },
    }));
  const mesh = await load(levels[map.title]());
  return {
    run() {
      let total = 0;
      for (let i = 0; i < SITES; i++) {
        const { crate, from, to } = sites[i % sites.length];
        mesh.add(0, crate);
        total += Math.min(lengthOf(mesh.findPath(from, to)), 20);
        mesh.remove(0);
        total += Math.min(lengthOf(mesh.findPath(from, to)), 20);
      }
      return total;
    },
  };
}

async function pathWork(load: Load): Promise<Work> {
  const random = seeded(7);
  const anywhere = (y: number): Vec3 => ({ x: 2 + random() * (FIELD - 4), y, z: 2 + random() * (FIELD - 4) });
  const mesh = await load(
    lattice(
      1,
      (line) => line * FIELD,
      () => false,
    ),
  );
  const crates = Array.from({ length: OBSTACLES }, () => ({
    centre: anywhere(1),
    size: { x: 1 + 2 * random(), y: 2, z: 1 + 2 * random() },
    heading: random() * Math.PI,
  }));
  for (const [id, crate] of crates.entries()) mesh.add(id, crate);
  const free = (): Vec3 => {
    const point = anywhere(0);
    return crates.every(({ centre }) => distance(centre, point) > 3) ? point : free();
  };
  const pairs = Array.from({ length: PATHS }, () => [free(), free()]);
  let mean = 0;
  return {
    run() {
      mean = pairs.reduce((sum, [from, to]) => sum + lengthOf(mesh.findPath(from, to)), 0) / PATHS;
      return mean;
    },
    figures: () => ({ 'm a path': mean }),
  };
}

const caseOf = (
  title: string,
  operations: number,
  work: (load: Load) => Promise<Work>,
  sizes: number[],
): Case => ({
  title,
  operations,
  // Recast's paths are longer than the shortest, and its obstacles are made of voxels.
  tolerance: 0.1,
  contenders: [
    { name: 'Tickwork', role: 'ours', setUp: () => work(tickworkEditable) },
    ...sizes.map((size) => ({
      name: recastRow(size),
      role: 'peer' as const,
      setUp: () => work((level) => recastEditable(level, size)),
    })),
  ],
});

const crate = caseOf(
  `A 3 m box on or off ${map.title}, and a path`,
  2 * SITES,
  crateWork,
  TILE_SIZES.slice(0, 3),
);
const paths = caseOf(`A path among ${OBSTACLES} obstacles`, PATHS, pathWork, TILE_SIZES.slice(2));

/** The editor beside Recast's tile cache. The checksum is the length of the paths. */
export const edits: Suite = {
  name: 'edits',
  operation: 'one',
  cases: [crate, paths],
  judge: (results) => [
    speedTarget(results, crate.title, 'Tickwork', 1.5),
    speedTarget(results, paths.title, 'Tickwork', 1),
  ],
  report: (results) => ({
    comparisons: [crate, paths].map(({ title }) => compare(results, title, 'Tickwork', title)),
  }),
};
