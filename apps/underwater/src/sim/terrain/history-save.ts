// Undo and redo are inputs, so a game goes on the same after a load only if its history does.
import { count, demand, parseOrThrow } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { FULL_TINT, HEIGHT_STEPS, placeOf, quantise, REACH, SIDE, TERRAIN_LIMITS, TILE_CELLS } from './grid';
import { COLOURINGS, Heightfield } from './heightfield';
import { type Edit, History } from './history';
import { emptyPatch, writePatch } from './patch';
import { addedTiles, placeTiles, readRuns, runs, tileList } from './save';

const COUNT = SIDE * SIDE;

const editSchema = v.object({
  tiles: tileList,
  colouring: v.picklist(COLOURINGS),
  /** In 256ths of a metre. */
  heights: runs,
  /** Runs of vertices that go with their tile: the first one's index, and how many there are. */
  gone: v.array(v.strictTuple([count(COUNT), count(SIDE)])),
  holes: runs,
  tints: runs,
});
const edits = v.pipe(v.array(editSchema), v.maxLength(TERRAIN_LIMITS.undoStrokes + 1));
const schema = v.object({ undo: edits, redo: edits, inStroke: v.boolean() });

type SavedEdit = v.InferOutput<typeof editSchema>;
/** Undo and redo as JSON-safe data. */
export type SavedHistory = v.InferOutput<typeof schema>;

function runsOf(values: Map<number, number>, scale = 1): number[][] {
  const all: number[][] = [];
  let next = -1;
  for (const index of Int32Array.from(values.keys()).sort()) {
    const value = (values.get(index) as number) * scale;
    if (Number.isNaN(value)) continue;
    if (index === next) all[all.length - 1].push(value);
    else all.push([index, value]);
    next = index + 1;
  }
  return all;
}

function saveEdit(edit: Edit): SavedEdit {
  const { heights, holes, tints } = edit.patch;
  const gone: SavedEdit['gone'] = [];
  for (const index of Int32Array.from(heights.keys()).sort()) {
    if (!Number.isNaN(heights.get(index))) continue;
    const last = gone.at(-1);
    if (last && last[0] + last[1] === index && last[1] < SIDE) last[1]++;
    else gone.push([index, 1]);
  }
  const layers = { heights: runsOf(heights, HEIGHT_STEPS), gone, holes: runsOf(holes), tints: runsOf(tints) };
  return { tiles: addedTiles(edit), colouring: edit.colouring, ...layers };
}

/** Writes a history down. */
export function saveHistory({ undo, redo, inStroke }: History): SavedHistory {
  return { undo: undo.map(saveEdit), redo: redo.map(saveEdit), inStroke };
}

function loadEdit(saved: SavedEdit): Edit {
  const patch = emptyPatch();
  const read = (layer: keyof typeof patch, scale: number, fits: (value: number) => boolean): void =>
    readRuns(layer, saved[layer], (index, value, path) => {
      demand(index < COUNT && fits(value / scale), path, 'A value is out of range');
      patch[layer].set(index, value / scale);
    });
  read('heights', HEIGHT_STEPS, (height) => height === quantise(height));
  read('holes', 1, (hole) => hole === 0 || hole === 1);
  read('tints', 1, (tint) => Math.abs(tint) <= FULL_TINT);
  let next = 0;
  for (const [start, length] of saved.gone) {
    demand(start >= next && start + length <= COUNT, 'gone', 'A run is out of order');
    for (next = start; next < start + length; next++) patch.heights.set(next, Number.NaN);
  }
  return { patch, tiles: placeTiles(saved.tiles), colouring: saved.colouring };
}

/** Refuses ground that is off the tiles, or missing from one. */
function checkVertex(field: Heightfield, index: number): void {
  const i = (index % SIDE) - REACH;
  const j = Math.floor(index / SIDE) - REACH;
  let isOnTile = false;
  for (const { x, z } of field.tiles)
    isOnTile ||= Math.max(Math.abs(i - x * TILE_CELLS), Math.abs(j - z * TILE_CELLS)) <= TILE_CELLS / 2;
  const fits = Number.isNaN(field.heights[index]) ? !isOnTile && field.tints[index] === 0 : isOnTile;
  demand(
    fits && (!field.holes[index] || field.hasCell(...placeOf(index))),
    'history',
    'An edit does not fit the tiles',
  );
}

/** Plays edits on a copy of the ground, latest first, to see that each leaves it sound. */
function rehearse(from: Heightfield, all: Edit[]): void {
  if (all.length === 0) return;
  const field = new Heightfield();
  for (const layer of ['heights', 'holes', 'tints'] as const) field[layer].set(from[layer]);
  field.tiles = from.tiles;
  for (const { patch, tiles } of [...all].reverse()) {
    const keepsTiles = JSON.stringify(addedTiles({ tiles })) === JSON.stringify(addedTiles(field));
    writePatch(field, patch);
    field.tiles = tiles;
    if (keepsTiles)
      for (const layer of Object.values(patch)) for (const index of layer.keys()) checkVertex(field, index);
    else for (let index = 0; index < COUNT; index++) checkVertex(field, index);
  }
}

/** Checks a saved history against the ground that it belongs to, and builds it. */
export function loadHistory(data: unknown, field: Heightfield): History {
  const saved = parseOrThrow('The history', schema, data);
  const [undo, redo] = [saved.undo.map(loadEdit), saved.redo.map(loadEdit)];
  const most = TERRAIN_LIMITS.undoStrokes + Number(saved.inStroke);
  demand(undo.length + redo.length <= most, 'history', 'It has too many edits');
  demand(!saved.inStroke || (undo.length > 0 && redo.length === 0), 'inStroke', 'No stroke can be under way');
  rehearse(field, undo);
  rehearse(field, redo);
  return new History(undo, redo, saved.inStroke);
}
