import type { Link, MeshReport } from '../api/mesh-source';
import type { Ground } from '../mesh/ground';
import { type Passage, Surface } from '../mesh/surface';
import { lengthOf, Spot } from '../mesh/topology';
import { connect } from './connect';
import { type Face, type Notes, note, type Vertex } from './draft';
import { readFaces, splitDented } from './faces';
import { markDoors, markPolygons } from './marks';
import { mergeFaces } from './merge';
import type { Source } from './read-source';
import { joinTJunctions } from './t-junctions';

/** How far a point may be from the mesh and still be snapped to it, in metres. */
export const DEFAULT_WITHIN = 2;

/** Makes a baked mesh's ground. It is passed in, so that a game that only imports meshes ships none of its code. */
export type GroundMaker = (origins: readonly number[], sourceCount: number) => Ground;

/**
 * Joins a source up into a surface. `origins` has the source polygon of each of its polygons.
 *
 * @param merges - Not with a ground, which is stored by source polygon. A baker has merged those already.
 */
export function assembleSurface(
  source: Source,
  ground?: GroundMaker,
  merges = !ground,
): { surface: Surface; report: MeshReport; origins: number[] } {
  const notes: Notes = { joined: 0, dropped: 0, problems: [] };
  let faces = readFaces(source, notes);
  if (faces.length === 0)
    throw new RangeError('The navmesh has no polygon with any area as seen from above. Y must be up.');
  const nearMisses = joinTJunctions(faces, source, notes);
  faces = splitDented(faces, source.positions.length / 3);

  const gateNames = [
    ...new Set([...Object.keys(source.gates), ...source.links.flatMap((link) => link.gate ?? [])]),
  ];
  const gateSets = gateNames.map((_, gate) => [gate]);
  // Only the gates of a baker or a tile map overlap, where their clearances meet.
  const gateOf = markPolygons('gates', Object.entries(source.gates), (ground ?? source.doors) && gateSets);
  const doorsOf = markDoors(source, gateNames, gateOf, gateSets);
  const areaOf = markPolygons(
    'areas',
    Object.entries(source.areas).map(([name, area]) => [name, area.polygons]),
  );
  if (merges)
    faces = mergeFaces(faces, (a, b) => gateOf.get(a) === gateOf.get(b) && areaOf.get(a) === areaOf.get(b));

  const topology = connect(faces, notes);
  noteGaps(faces, topology.island, nearMisses, notes);
  const origins = faces.map(({ origin }) => origin);
  const surface = new Surface(topology, ground?.(origins, source.polygons.length));
  surface.gateOf.set(origins.map((origin) => gateOf.get(origin) ?? -1));
  surface.areaOf.set(origins.map((origin) => areaOf.get(origin) ?? -1));
  for (const [i, set] of gateSets.entries()) {
    surface.gateSets.push(set);
    surface.doorsOf.push(doorsOf[i]);
  }
  surface.gateNames = Object.freeze(gateNames);
  surface.areaNames = Object.freeze(Object.keys(source.areas));
  surface.firstCosts = Object.values(source.areas).map(({ cost }) => cost);
  surface.costs = [...surface.firstCosts];
  // The gates are closed meanwhile, so that an end on a gate's edge counts as outside it.
  surface.closed = gateNames.map(() => true);
  surface.links = source.links.map((link) => attachLink(surface, link));
  surface.closed.fill(false);
  return {
    surface,
    origins,
    report: { polygons: faces.length, islands: new Set(topology.island).size, ...notes },
  };
}

function noteGaps(faces: Face[], island: Int32Array, nearMisses: [Vertex, Vertex][], notes: Notes): void {
  if (nearMisses.length === 0) return;
  const islandOf = new Map(
    faces.flatMap(({ corners }, p) => corners.map((corner) => [corner, island[p]] as const)),
  );
  const reported = new Set<string>();
  for (const pair of nearMisses) {
    const [a, b] = pair.map((vertex) => islandOf.get(vertex)).sort();
    if (a !== b && !reported.has(`${a} ${b}`)) note(notes, 'gap', pair[0]);
    reported.add(`${a} ${b}`);
  }
}

function attachLink(surface: Surface, link: Link): Link {
  const [from, to] = [link.from, link.to].map((end) => {
    const spot = new Spot();
    const distance = surface.locate(end, Infinity, spot);
    if (distance <= DEFAULT_WITHIN) return spot;
    throw new RangeError(
      `An end of link "${link.name}" is ${distance.toFixed(2)} m from the mesh. Move it to within ${DEFAULT_WITHIN} m.`,
    );
  });
  const gate = surface.gateNames.indexOf(link.gate as string);
  for (const passage of passagesOf(link, from, to, gate)) surface.addPassage(passage);
  return { ...link, from: { x: from.x, y: from.y, z: from.z }, to: { x: to.x, y: to.y, z: to.z } };
}

/** The directions of a link whose ends have been found on the mesh. */
export function passagesOf(link: Link, from: Spot, to: Spot, gate: number): Passage[] {
  const span = lengthOf(to.x - from.x, to.z - from.z);
  const length = link.length ?? span;
  const travel = link.length ?? lengthOf(span, to.y - from.y);
  const onward = { name: link.name, from, to, span, length, travel, cost: length + (link.cost ?? 0), gate };
  return link.oneWay ? [onward] : [onward, { ...onward, from: to, to: from }];
}
