import type { Sight } from '../api';

/** In radians: the most that one segment of an arc turns. */
const SEGMENT = Math.PI / 32;

/** Points at a distance from the origin, as flat x, y, z, along an arc from one bearing and pitch to another. */
function arc(radius: number, bearings: [number, number], pitches: [number, number]): number[][] {
  const turn = Math.max(bearings[1] - bearings[0], pitches[1] - pitches[0]);
  const count = Math.max(1, Math.ceil(turn / SEGMENT));
  return Array.from({ length: count + 1 }, (_, i) => {
    const bearing = bearings[0] + ((bearings[1] - bearings[0]) * i) / count;
    const pitch = pitches[0] + ((pitches[1] - pitches[0]) * i) / count;
    const level = radius * Math.cos(pitch);
    return [level * Math.sin(bearing), radius * Math.sin(pitch), level * Math.cos(bearing)];
  });
}

function segments(points: number[][], every = 1): number[] {
  return points.slice(1).flatMap((point, i) => (i % every === 0 ? [...points[i], ...point] : []));
}

/** A level circle, as line segments. */
export function ring(radius: number): number[] {
  return segments(arc(radius, [-Math.PI, Math.PI], [0, 0]));
}

/** The level fan of a sight that looks along +Z, as triangles. */
export function fan({ range, fieldOfView }: Sight): number[] {
  const rim = arc(range, [-fieldOfView / 2, fieldOfView / 2], [0, 0]);
  return rim.slice(1).flatMap((point, i) => [0, 0, 0, ...rim[i], ...point]);
}

/** The fan's outline, the dashed range for losing, and the vertical limits about `pitch`, as line segments. */
export function outline(
  { range, loseRange, fieldOfView, verticalFieldOfView }: Sight,
  pitch: number,
): number[] {
  const bearings: [number, number] = [-fieldOfView / 2, fieldOfView / 2];
  const closed = (points: number[][]): number[] =>
    segments(fieldOfView < 2 * Math.PI ? [[0, 0, 0], ...points, [0, 0, 0]] : points);
  const lines = [...closed(arc(range, bearings, [0, 0])), ...segments(arc(loseRange, bearings, [0, 0]), 2)];
  if (verticalFieldOfView === 2 * Math.PI) return lines;
  const low = Math.max(-Math.PI / 2, pitch - verticalFieldOfView / 2);
  const high = Math.min(Math.PI / 2, pitch + verticalFieldOfView / 2);
  return [
    ...lines,
    ...[low, high].flatMap((limit) => closed(arc(range, bearings, [limit, limit]))),
    ...bearings.flatMap((side) => segments(arc(range, [side, side], [low, high]))),
  ];
}
