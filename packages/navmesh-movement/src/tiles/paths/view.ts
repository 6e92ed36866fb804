import type { Access } from '../../mesh/access';
import type { TileUnderlay } from '../mesh/underlay';
import { Board } from './board';
import { Islands } from './islands';

/** The tiles as they are to walkers who are forbidden the same areas. Its gates are set for each walker in turn. */
export class View {
  readonly board: Board;
  readonly islands: Islands;
  readonly #underlay: TileUnderlay;
  /** By the grid's number for an area: 1 if it is forbidden. */
  readonly #isForbidden: Uint8Array;
  /** The gates that bar the way, and the walker and the state of the mesh for which they were found. */
  #shut = new Set<string>();
  #shutFor = '';

  constructor(underlay: TileUnderlay, isForbidden: Uint8Array) {
    this.#underlay = underlay;
    this.#isForbidden = isForbidden;
    this.board = new Board(underlay.grid, isForbidden);
    this.islands = new Islands(this.board);
  }

  /** Shuts the gates that are closed to a walker. It may leave the one that it stands in. */
  setGates({ surface, signature, keys }: Access, own: string | undefined): void {
    const underlay = this.#underlay;
    const { tilesOf } = underlay.grid;
    const shutFor = `${surface.revision} ${signature} ${own === undefined ? -1 : underlay.numberOf(own)}`;
    if (shutFor === this.#shutFor) return;
    const old = this.#shut;
    this.#shutFor = shutFor;
    this.#shut = new Set();
    for (const gate of tilesOf.keys()) {
      const number = underlay.numberOf(gate);
      if (surface.closed[number] && !keys.has(number) && gate !== own) this.#shut.add(gate);
    }
    for (const [gate, tiles] of tilesOf)
      if (old.has(gate) !== this.#shut.has(gate)) for (const index of tiles) this.refresh(index);
  }

  isForbidden(index: number): boolean {
    return this.#isForbidden[this.#underlay.grid.areas[index]] === 1;
  }

  /** Reads a tile afresh. */
  refresh(index: number, mayTrespass = false): void {
    const { grid } = this.#underlay;
    const gate = grid.gateOf(index);
    const isShut = (gate !== undefined && this.#shut.has(gate)) || (!mayTrespass && this.isForbidden(index));
    const isOpen = grid.blocked[index] === 0 && !isShut;
    const cell = this.board.cellOf(index);
    if (this.board.open[cell] === +isOpen) return;
    this.board.set(cell, isOpen);
    this.islands.notice(cell);
  }
}
