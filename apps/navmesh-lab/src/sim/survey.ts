import { distance } from '@tickwork/demo-kit/sim';
import type { NavMesh, Vec3 } from '@tickwork/navmesh-movement';

/** The main part of a mesh: the largest that hangs together, leaving out roofs and the insides of walls. */
export interface Survey {
  /** Evenly spread points on it. */
  spots: Vec3[];
  /** Two of them that are far apart. */
  ends: [Vec3, Vec3];
  /** About how many square metres it has. */
  area: number;
}

const SAMPLES = 64;

/** Finds the main part of a mesh that nobody has described, such as one baked from a visitor's file. */
export function survey(mesh: NavMesh): Survey {
  const { samples, area } = sampleEvenly(mesh);
  const parts: Vec3[][] = [];
  for (const sample of samples) {
    const part = parts.find(
      ([first]) => mesh.findPath(first, sample, { closedGates: 'wait' }).status === 'complete',
    );
    if (part) part.push(sample);
    else parts.push([sample]);
  }
  const spots = parts.reduce((best, part) => (part.length > best.length ? part : best));
  const farthest = (from: Vec3): Vec3 =>
    spots.reduce((best, spot) => (distance(from, spot) > distance(from, best) ? spot : best));
  const start = farthest(spots[0]);
  return { spots, ends: [start, farthest(start)], area: (area * spots.length) / samples.length };
}

/** The centres of triangles, picked at even steps through the mesh's area. */
function sampleEvenly(mesh: NavMesh): { samples: Vec3[]; area: number } {
  let area = 0;
  const triangles = mesh.polygons().flatMap(({ corners }) =>
    corners.slice(2).map((c, i) => {
      const [a, b] = [corners[0], corners[i + 1]];
      area += Math.abs((b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x)) / 2;
      const centre = { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3, z: (a.z + b.z + c.z) / 3 };
      return { centre, corner: a, upTo: area };
    }),
  );
  const samples = Array.from({ length: SAMPLES }, (_, i) => {
    const { centre, corner } =
      triangles.find(({ upTo }) => upTo >= (area * (i + 0.5)) / SAMPLES) ?? triangles[0];
    return mesh.nearest(centre) ?? corner;
  });
  return { samples, area };
}
