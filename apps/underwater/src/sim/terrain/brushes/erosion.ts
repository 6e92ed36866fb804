// Rain falls on each vertex and runs to its lowest neighbour. The more that passes a vertex and the steeper its way, the more
// soil goes along, which cuts gullies and leaves fans below them. Soil is only moved, so the volume stays the same.
import { length } from '../curves';
import { CELL, HEIGHT_STEPS, indexOf } from '../grid';
import { type Brush, spotsUnder } from './brush';

/** Washes soil downhill. */
export const erosion: Brush = (ground, dab) => {
  const spots = spotsUnder(ground, dab).sort((a, b) => b.height - a.height);
  const places = new Map(spots.map((spot) => [indexOf(spot.i, spot.j), { ...spot, water: 1, gain: 0 }]));
  for (const place of places.values()) {
    let lowest = place;
    let slope = 0;
    for (let dj = -1; dj <= 1; dj++) {
      for (let di = -1; di <= 1; di++) {
        const other = places.get(indexOf(place.i + di, place.j + dj));
        if (!other || other === place) continue;
        const fall = (place.height - other.height) / (length(di, dj) * CELL);
        if (fall > slope) [lowest, slope] = [other, fall];
      }
    }
    if (lowest === place) continue;
    const carried = Math.min(0.12 * slope * Math.sqrt(place.water), (place.height - lowest.height) / 4);
    const soil = Math.floor(carried * Math.min(place.weight, lowest.weight) * HEIGHT_STEPS) / HEIGHT_STEPS;
    place.gain -= soil;
    lowest.gain += soil;
    lowest.water += place.water;
  }
  return ({ i, j, height }) => height + (places.get(indexOf(i, j))?.gain ?? 0);
};
