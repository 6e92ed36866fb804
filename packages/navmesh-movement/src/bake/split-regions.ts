// navcat gives up on an outline after 40,000 steps and starts it again from every span, and its time to make polygons grows
// with the cube of an outline's corners. A long road or a winding corridor is one region, so it is cut up first.
import { type CompactHeightfield, DIR_OFFSETS } from 'navcat';
import { spanBeside } from './voxels';

/** In voxels. */
const LONGEST_OUTLINE = 4096;
const TILE = 128;

/** By region: the length of its outline, in voxels. */
function measureOutlines(field: CompactHeightfield): Int32Array {
  const { cells, spans, width } = field;
  const lengths = new Int32Array(field.maxRegions + 1);
  cells.forEach(({ index, count }, column) => {
    for (let span = index; span < index + count; span++) {
      const { region } = spans[span];
      for (let side = 0; side < 4 && region !== 0; side++) {
        const other = spanBeside(field, span, column % width, Math.floor(column / width), side);
        if (other < 0 || spans[other].region !== region) lengths[region]++;
      }
    }
  });
  return lengths;
}

/** Moves the spans that can be reached from `first`, within its region and its tile, into a new region. */
function splitOff(field: CompactHeightfield, first: number, firstX: number, firstZ: number): void {
  const { spans } = field;
  const old = spans[first].region;
  const tileOf = (at: number): number => Math.floor(at / TILE);
  spans[first].region = ++field.maxRegions;
  const queue = [[first, firstX, firstZ]];
  for (const [span, x, z] of queue) {
    DIR_OFFSETS.forEach(([dx, dz], side) => {
      const other = spanBeside(field, span, x, z, side);
      if (other < 0 || spans[other].region !== old) return;
      if (tileOf(x + dx) !== tileOf(x) || tileOf(z + dz) !== tileOf(z)) return;
      spans[other].region = field.maxRegions;
      queue.push([other, x + dx, z + dz]);
    });
  }
}

/** Cuts each region with a very long outline along a square grid. */
export function splitLongRegions(field: CompactHeightfield): void {
  const { cells, spans, width } = field;
  const lengths = measureOutlines(field);
  cells.forEach(({ index, count }, column) => {
    for (let span = index; span < index + count; span++) {
      const { region } = spans[span];
      if (region < lengths.length && lengths[region] > LONGEST_OUTLINE)
        splitOff(field, span, column % width, Math.floor(column / width));
    }
  });
}
