import { buildDecks } from './decks';
import { buildHills } from './hills';
import type { Level } from './level';
import { buildTown } from './town';

/** The lab's own levels by name, each with a cell size that suits it. */
export const BUILT_IN: ReadonlyMap<string, { build(): Omit<Level, 'name'>; cellSize: number }> = new Map([
  ['Walled town', { build: buildTown, cellSize: 0.2 }],
  ['River hills', { build: buildHills, cellSize: 0.4 }],
  ['Three decks', { build: buildDecks, cellSize: 0.2 }],
]);
