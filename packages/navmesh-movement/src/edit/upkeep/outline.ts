// What paths with costs are searched on after an edit. Its numbers settle ties, so they follow the polygons' order and not their slots.
import { connect } from '../../assembly/connect';
import type { Face, Vertex } from '../../assembly/draft';
import type { Surface } from '../../mesh/surface';
import { Spot, type Topology } from '../../mesh/topology';
import { Outline, type Outlined } from '../../search/costs/outline';

/** Simplifying is slow. It pays only if the vertices that merely shape the ground are so many, and so many times the others. */
const LEAST_SURPLUS = 500;
const SURPLUS_SHARE = 4;

/** The outline of a surface whose polygons are these, in this order. */
export function outlineOf(surface: Surface, polygons: readonly number[]): Outlined {
  const placeOf = new Int32Array(surface.topology.count);
  for (let place = 0; place < polygons.length; place++) placeOf[polygons[place]] = place;
  const topology = pack(surface, polygons, placeOf);
  if (!hasSurplus(topology))
    return { topology, origins: Int32Array.from(polygons), locate: ({ polygon }) => placeOf[polygon] };

  const { regions } = surface;
  const outline = new Outline(topology, (place) => regions.polygons[regions.regionOf[polygons[place]]][0]);
  const placed = new Spot();
  return {
    topology: outline.topology,
    origins: outline.origins,
    locate(spot) {
      placed.copy(spot).polygon = placeOf[spot.polygon];
      return outline.locate(placed);
    },
  };
}

/** The outline of some of a surface's polygons, with walls where the others were. There is none if it would have to be simplified. */
export function outlineOfSome(
  { topology: live }: Surface,
  polygons: readonly number[],
): Outlined | undefined {
  const vertices = new Map<number, Vertex>();
  const faces = polygons.map((origin): Face => {
    const corners: Vertex[] = [];
    for (let corner = live.start[origin]; corner < live.start[origin + 1]; corner++) {
      const id = live.vertex[corner];
      if (!vertices.has(id))
        vertices.set(id, { x: live.x[corner], y: 0, z: live.z[corner], id: vertices.size });
      corners.push(vertices.get(id) as Vertex);
    }
    return { corners, origin };
  });
  const topology = connect(faces, { joined: 0, dropped: 0, problems: [] });
  if (hasSurplus(topology)) return undefined;
  const placeOf = new Map(polygons.map((polygon, place) => [polygon, place]));
  return {
    topology,
    origins: Int32Array.from(polygons),
    locate: ({ polygon }) => placeOf.get(polygon) as number,
  };
}

function hasSurplus({ juts }: Topology): boolean {
  let jutting = 0;
  for (const each of juts) jutting += each;
  return juts.length >= LEAST_SURPLUS + (1 + SURPLUS_SHARE) * jutting;
}

/** Copies the polygons in use into arrays without gaps. */
function pack(
  { topology: live, edgeCount }: Surface,
  polygons: readonly number[],
  placeOf: Int32Array,
): Topology {
  const count = polygons.length;
  const start = new Int32Array(count + 1);
  for (let place = 0; place < count; place++)
    start[place + 1] = start[place] + live.start[polygons[place] + 1] - live.start[polygons[place]];
  const [next, polygon, twin, neighbour, vertex] = [0, 0, 0, 0, 0].map(() => new Int32Array(edgeCount));
  const [x, z] = [new Float64Array(edgeCount), new Float64Array(edgeCount)];
  const numberOf = new Int32Array(live.juts.length).fill(-1);
  const juts: number[] = [];
  for (let place = 0, corner = 0; place < count; place++) {
    for (let own = live.start[polygons[place]]; corner < start[place + 1]; own++, corner++) {
      const beyond = live.neighbour[own];
      x[corner] = live.x[own];
      z[corner] = live.z[own];
      next[corner] = corner + live.next[own] - own;
      polygon[corner] = place;
      neighbour[corner] = beyond < 0 ? -1 : placeOf[beyond];
      twin[corner] = beyond < 0 ? -1 : start[placeOf[beyond]] + live.twin[own] - live.start[beyond];
      if (numberOf[live.vertex[own]] < 0)
        numberOf[live.vertex[own]] = juts.push(live.juts[live.vertex[own]]) - 1;
      vertex[corner] = numberOf[live.vertex[own]];
    }
  }
  const { y, island } = live;
  return {
    count,
    start,
    x,
    y,
    z,
    next,
    polygon,
    twin,
    neighbour,
    vertex,
    juts: Uint8Array.from(juts),
    island,
  };
}
