import { range } from '../../harness/report';
import { growthTarget } from '../../harness/targets';
import type { Case, Suite, Work } from '../../harness/types';
import { type Floor, lattice, seeded } from './levels';

/** Open ground, too uneven for its triangles to be merged. */
function hills(triangles: number): Floor {
  const floor = lattice(
    Math.round(Math.sqrt(triangles / 2)),
    (line) => line,
    () => false,
  );
  const { positions } = floor;
  for (let i = 0; i < positions.length; i += 3) {
    const [x, z] = [positions[i], positions[i + 2]];
    positions[i + 1] = 3 * Math.sin(x / 13) * Math.cos(z / 17) + 0.3 * Math.sin(x / 3.1 + z / 4.3);
  }
  return floor;
}

/** Level ground with a crooked pillar on one cell in four. */
function pillars(triangles: number): Floor {
  const random = seeded(6);
  return lattice(
    Math.round(Math.sqrt(triangles / 1.5)),
    (line) => line * 4 + random() * 1.6,
    (x, z) => x % 2 === 1 && z % 2 === 1,
  );
}

async function precomputeWork(floor: Floor): Promise<Work> {
  const { createNavMesh } = await import('@tickwork/navmesh-movement');
  const [from, to] = [floor.indices[0], floor.indices[floor.indices.length - 1]].map((vertex) => {
    const [x, y, z] = floor.positions.slice(vertex * 3, vertex * 3 + 3);
    return { x, y, z };
  });
  return {
    run(lap) {
      const mesh = createNavMesh(floor);
      const before = mesh.findPath(from, to).length;
      lap(() => mesh.precompute());
      return mesh.findPath(from, to).length / before;
    },
  };
}

const levels = { 'Open hills': hills, Pillars: pillars };

const cases = [5000, 20_000, 80_000].map(
  (triangles): Case => ({
    title: `${triangles.toLocaleString('en')} triangles`,
    operations: triangles,
    replays: triangles > 20_000 ? 2 : 4,
    tolerance: 1e-9,
    contenders: Object.entries(levels).map(([name, build]) => ({
      name,
      role: 'ours',
      setUp: () => precomputeWork(build(triangles)),
    })),
  }),
);

/** How `precompute()` grows with a mesh. The checksum is a path's length after it, over its length before. */
export const precompute: Suite = {
  name: 'precompute',
  operation: 'one triangle',
  cases,
  judge: (results) =>
    Object.keys(levels).map((name) => growthTarget(results, cases[0].title, cases[2].title, name)),
  report(results) {
    const micros = [...results.values()].flat().map((each) => each.times[0] / 1000);
    return {
      notes: [
        `\`precompute()\` takes ${range(micros)} µs a triangle, on meshes of 5,000 to 80,000 triangles.`,
      ],
    };
  },
};
