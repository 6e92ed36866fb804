import { loadNavMesh, type Vec3 } from '@tickwork/navmesh-movement';
import type { Sim } from '../sim/sim';
import { BUILT_IN } from './built-in';
import type { Level } from './level';
import { levelOfModel } from './model';

/** What to draw under a recording from elsewhere: the built-in level that it names or else, as it has no model, the ground of its mesh. */
export function levelOfRecording({ level: name, mesh }: Sim['venue']): Level {
  const builtIn = BUILT_IN.get(name);
  if (builtIn) return { name, ...builtIn.build() };
  const positions = loadNavMesh(mesh)
    .polygons()
    .flatMap(({ corners }) => corners.slice(2).flatMap((c, i) => facingUp(corners[0], corners[i + 1], c)))
    .flatMap(({ x, y, z }) => [x, y, z]);
  return levelOfModel(name, {
    positions,
    indices: Array.from({ length: positions.length / 3 }, (_, i) => i),
  });
}

function facingUp(a: Vec3, b: Vec3, c: Vec3): Vec3[] {
  return (b.z - a.z) * (c.x - a.x) > (b.x - a.x) * (c.z - a.z) ? [a, b, c] : [a, c, b];
}
