import { type GroundPoint, parseOrThrow } from '@tickwork/demo-kit/sim';
import { dabPatch } from './brushes';
import { type TerrainCommand, terrainCommand } from './commands';
import { createLandscape, type Landscape } from './generate';
import { BEDROCK, CELL, TILE } from './grid';
import { type Colouring, type Ground, type Heightfield, interpolate, type Tile } from './heightfield';
import { type Edit, History } from './history';
import { loadHistory, type SavedHistory, saveHistory } from './history-save';
import { type Patch, sizeOf, writePatch } from './patch';
import { Revisions } from './revisions';
import { addedTiles, loadField, saveField, type TerrainSave } from './save';
import { type AddedTile, canAddTile, generateField, tilePatch } from './tiles';

/** The box around all tiles, in metres. */
export interface Bounds {
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
}

/** `unchanged` is a dab with no effect, nothing to undo or redo, the same colouring, or a tile that exists or has no neighbour. */
export interface TerrainResult {
  status: 'changed' | 'unchanged';
}

/** The terrain as a view may use it. */
export type ReadonlyTerrain = Omit<Terrain, 'apply' | 'restore' | 'restoreHistory' | 'adopt'>;

/** The ground of the game: seeded, sculpted by commands, and saved as its edits. */
export class Terrain implements Ground {
  #seed: number;
  #field: Heightfield;
  #landscape: Landscape;
  #history = new History();
  /** The unedited ground, kept from one save to the next while the tiles stay the same. */
  #base: { tiles: readonly Tile[]; field: Heightfield } | undefined;
  readonly #revisions = new Revisions();

  constructor(seed: number) {
    if (!Number.isSafeInteger(seed))
      throw new TypeError(`A terrain's seed must be a whole number, not ${seed}.`);
    this.#seed = seed;
    this.#field = generateField(seed);
    this.#landscape = createLandscape(seed);
  }

  /** What the ground was generated from. */
  get seed(): number {
    return this.#seed;
  }

  /** The tiles, in the order in which they were added. */
  get tiles(): readonly Tile[] {
    return this.#field.tiles;
  }

  get colouring(): Colouring {
    return this.#field.colouring;
  }

  /** The tiles need not fill it; see {@link contains} and {@link nearest}. */
  get bounds(): Bounds {
    const xs = this.tiles.map(({ x }) => x * TILE);
    const zs = this.tiles.map(({ z }) => z * TILE);
    const half = TILE / 2;
    return {
      minX: Math.min(...xs) - half,
      maxX: Math.max(...xs) + half,
      minZ: Math.min(...zs) - half,
      maxZ: Math.max(...zs) + half,
    };
  }

  /** Rises with every change, a restore included. */
  get revision(): number {
    return this.#revisions.latest;
  }

  /** Whether `undo` would do anything. */
  get canUndo(): boolean {
    return this.#history.undo.length > 0;
  }

  /** Whether `redo` would do anything. */
  get canRedo(): boolean {
    return this.#history.redo.length > 0;
  }

  /** The {@link revision} that last changed a chunk. The chunk of a point is `Math.floor(x / CHUNK)`, and the same for Z. */
  chunkRevision(chunkX: number, chunkZ: number): number {
    return this.#revisions.of(chunkX, chunkZ);
  }

  /** The height of the drawn ground, which is `BEDROCK` in a hole. Beyond the tiles it is that of their nearest edge. */
  heightAt(x: number, z: number): number {
    return this.isHole(x, z) ? BEDROCK : this.#field.surfaceAt(x, z);
  }

  /** The height that the seed gives a point of the first tile, whatever has been sculpted there. */
  naturalHeightAt(x: number, z: number): number {
    return interpolate(this.#landscape, x, z);
  }

  /** Whether the ground at a point is cut out, leaving a shaft. */
  isHole(x: number, z: number): boolean {
    return this.#field.hole(Math.floor(x / CELL), Math.floor(z / CELL));
  }

  /** Whether a point is on a tile. */
  contains(x: number, z: number): boolean {
    return this.#field.hasCell(Math.floor(x / CELL), Math.floor(z / CELL));
  }

  /** The point itself if it is on a tile, or else the nearest that is. */
  nearest(x: number, z: number): GroundPoint {
    return this.#field.nearest(x, z);
  }

  surfaceAt(x: number, z: number): number {
    return this.#field.surfaceAt(x, z);
  }

  vertex(i: number, j: number): number {
    return this.#field.vertex(i, j);
  }

  tint(i: number, j: number): number {
    return this.#field.tint(i, j);
  }

  hole(i: number, j: number): boolean {
    return this.#field.hole(i, j);
  }

  /**
   * Carries out a command. Any but a dab ends the stroke under way. Adding a tile and recolouring can be undone like a stroke.
   *
   * @throws If the command is malformed or beyond `TERRAIN_LIMITS`. Nothing changes then.
   */
  apply(command: TerrainCommand): TerrainResult {
    const checked = parseOrThrow('The terrain command', terrainCommand, command);
    const before = this.revision;
    const history = this.#history;
    if (checked.type === 'dab') this.#write(dabPatch(this.#field, checked));
    else history.endStroke();
    if (checked.type === 'undo') this.#travel(history.undo, history.redo);
    if (checked.type === 'redo') this.#travel(history.redo, history.undo);
    if (checked.type === 'addTile') this.#addTile({ x: checked.x + 0, z: checked.z + 0, mode: checked.mode });
    if (checked.type === 'recolour') this.#recolour(checked.colouring);
    return { status: this.revision === before ? 'unchanged' : 'changed' };
  }

  /** The seed, the added tiles and the edits, as JSON-safe data. */
  save(): TerrainSave {
    if (this.#base?.tiles !== this.tiles) {
      this.#base = { tiles: this.tiles, field: generateField(this.#seed, addedTiles(this.#field)) };
    }
    return saveField(this.#seed, this.#field, this.#base.field);
  }

  /**
   * Becomes the saved terrain, whatever its seed, with nothing to undo.
   *
   * @throws If the save is damaged, foreign or newer. Nothing changes then.
   */
  restore(data: unknown): void {
    const { seed, field } = loadField(data);
    this.#become(seed, field, new History());
  }

  /** What can be undone and redone, as JSON-safe data. */
  saveHistory(): SavedHistory {
    return saveHistory(this.#history);
  }

  /**
   * Takes on the history that was saved with the present ground.
   *
   * @throws If it is damaged, or does not fit that ground. Nothing changes then.
   */
  restoreHistory(data: unknown): void {
    this.#history = loadHistory(data, this.#field);
  }

  /** Takes over the ground and the history of another terrain, which must not be used again. */
  adopt(other: Terrain): void {
    this.#become(other.#seed, other.#field, other.#history);
  }

  #become(seed: number, field: Heightfield, history: History): void {
    this.#seed = seed;
    this.#field = field;
    this.#landscape = createLandscape(seed);
    this.#history = history;
    this.#revisions.touchAll();
  }

  #write(patch: Patch): void {
    if (sizeOf(patch) === 0) return;
    writePatch(this.#field, patch, this.#history.stroke(this));
    this.#revisions.touch(patch);
  }

  #addTile(tile: AddedTile): void {
    if (!canAddTile(this.tiles, tile)) return;
    this.#write(tilePatch(this.#field, tile));
    this.#field.tiles = [...this.tiles, tile];
    this.#history.endStroke();
  }

  #recolour(colouring: Colouring): void {
    if (colouring === this.colouring) return;
    this.#history.stroke(this);
    this.#history.endStroke();
    this.#field.colouring = colouring;
    this.#revisions.touchAll();
  }

  #travel(from: Edit[], to: Edit[]): void {
    const edit = from.pop();
    if (!edit) return;
    to.push({ patch: writePatch(this.#field, edit.patch), tiles: this.tiles, colouring: this.colouring });
    if (edit.colouring !== this.colouring) this.#revisions.touchAll();
    this.#field.tiles = edit.tiles;
    this.#field.colouring = edit.colouring;
    this.#revisions.touch(edit.patch);
  }
}

/** Creates the island, reef and trench of a seed, on one tile. */
export function createTerrain(seed: number): Terrain {
  return new Terrain(seed);
}
