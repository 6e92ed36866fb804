import { TERRAIN_LIMITS } from './grid';
import type { Colouring, Tile } from './heightfield';
import { emptyPatch, type Patch, sizeOf } from './patch';

/** What takes the terrain to another state: the values that differ there, its tiles and its colouring. */
export interface Edit {
  patch: Patch;
  tiles: readonly Tile[];
  colouring: Colouring;
}

/** Undo and redo. They keep the old values themselves, so they are exact whatever a brush did. */
export class History {
  readonly undo: Edit[];
  readonly redo: Edit[];
  #stroke: Edit | undefined;

  /** @param inStroke - Whether the last of `undo` is still under way. */
  constructor(undo: Edit[] = [], redo: Edit[] = [], inStroke = false) {
    this.undo = undo;
    this.redo = redo;
    this.#stroke = inStroke ? undo.at(-1) : undefined;
  }

  /** Whether a stroke is under way. */
  get inStroke(): boolean {
    return this.#stroke !== undefined;
  }

  /** The patch that gathers the old values of the stroke under way. Starts a stroke if there is none. */
  stroke({ tiles, colouring }: Omit<Edit, 'patch'>): Patch {
    if (!this.#stroke) {
      this.#stroke = { patch: emptyPatch(), tiles, colouring };
      this.undo.push(this.#stroke);
      this.redo.length = 0;
    }
    return this.#stroke.patch;
  }

  /** Ends any stroke, and forgets the oldest ones beyond the limits. */
  endStroke(): void {
    this.#stroke = undefined;
    const { undoStrokes, undoValues } = TERRAIN_LIMITS;
    let values = this.undo.reduce((sum, { patch }) => sum + sizeOf(patch), 0);
    while (this.undo.length > undoStrokes || (values > undoValues && this.undo.length > 1)) {
      values -= sizeOf(this.undo[0].patch);
      this.undo.shift();
    }
  }
}
