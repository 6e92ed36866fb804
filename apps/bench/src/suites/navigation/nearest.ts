import { compare } from '../../harness/report';
import { speedTarget } from '../../harness/targets';
import type { Contender, Suite } from '../../harness/types';
import { distance, type FindNearest } from './contender';
import { type Floor, map, seeded } from './levels';
import { navcatNearest } from './navcat';
import { fasterRecast, RECAST_ROWS, recastNearest } from './recast';
import { tickworkNearest } from './tickwork';

const COUNT = 4000;

function contender(
  name: string,
  role: Contender['role'],
  load: (floor: Floor) => Promise<FindNearest>,
): Contender {
  return {
    name,
    role,
    async setUp() {
      const { floor, queries } = map.load();
      const nearest = await load(floor);
      const random = seeded(2);
      // Near the queries' ends, so that all are within reach and some are beside the mesh.
      const points = Array.from({ length: COUNT }, (_, i) => {
        const { x, z } = queries[(i >> 1) % queries.length][i % 2 ? 'to' : 'from'];
        return { x: x + (random() - 0.5) * 2.6, y: 0.3, z: z + (random() - 0.5) * 2.6 };
      });
      return {
        run() {
          let sum = 0;
          for (const point of points) {
            const found = nearest(point);
            sum += found ? distance(point, found) : Number.NaN;
          }
          return sum;
        },
      };
    },
  };
}

/**
 * Snapping points to the mesh. The checksum is how far they move sideways.
 *
 * The reach is 2 m. three-pathfinding and yuka find a nearby polygon but no nearest point, and are left out.
 */
export const nearest: Suite = {
  name: 'nearest',
  operation: 'one nearest point',
  cases: [
    {
      title: map.title,
      operations: COUNT,
      // Detour rounds the vertices by up to 2 mm.
      tolerance: 0.01,
      contenders: [
        contender('Tickwork', 'ours', tickworkNearest),
        ...RECAST_ROWS.map(([name, shape]) =>
          contender(name, 'peer', (floor) => recastNearest(floor, shape)),
        ),
        contender('navcat', 'peer', navcatNearest),
      ],
    },
  ],
  judge: (results) => [speedTarget(results, map.title, 'Tickwork', 4, fasterRecast(results, map.title))],
  report: (results) => ({ comparisons: [compare(results, map.title, 'Tickwork', 'The nearest point')] }),
};
