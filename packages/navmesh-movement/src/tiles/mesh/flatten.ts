import type { Source } from '../../assembly/read-source';
import type { Surface } from '../../mesh/surface';
import { polygonsOf } from '../../results';

/** A level surface's polygons as they are now, with their gates and areas, as a source of their own. */
export function flatten(surface: Surface, agentRadius: number): Source {
  const { topology, gateOf, areaOf, gateNames, areaNames, doorsOf, firstCosts } = surface;
  const { start, vertex, x, z } = topology;
  const [gates, doors, areas] = [gateNames, gateNames, areaNames].map((names) =>
    names.map((): number[] => []),
  );
  const positions: number[] = [];
  const numbers = new Map<number, number>();
  const polygons = polygonsOf(surface).map((polygon, place) => {
    for (const gate of surface.gatesOf(polygon)) gates[gate].push(place);
    for (const gate of doorsOf[gateOf[polygon]] ?? []) doors[gate].push(place);
    areas[areaOf[polygon]]?.push(place);
    return Array.from(vertex.subarray(start[polygon], start[polygon + 1]), (id, i) => {
      if (!numbers.has(id))
        numbers.set(id, positions.push(x[start[polygon] + i], 0, z[start[polygon] + i]) / 3 - 1);
      return numbers.get(id) as number;
    });
  });
  const byName = <T>(names: readonly string[], values: T[]): Record<string, T> =>
    Object.fromEntries(names.map((name, i) => [name, values[i]]));
  return {
    positions,
    polygons,
    gates: byName(gateNames, gates),
    ...(gateNames.length > 0 && { doors: byName(gateNames, doors) }),
    areas: byName(
      areaNames,
      areas.map((list, area) => ({ polygons: list, cost: firstCosts[area] })),
    ),
    links: [],
    weld: 0,
    weldHeight: 0,
    agentRadius,
  };
}
