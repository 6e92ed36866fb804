import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from '../navigation/levels';

/** By row and then by column: 1 where a tile is blocked. */
export type Matrix = number[][];
/** The column and row of the start, and of the goal. */
export type TileQuery = [number, number, number, number];

export const SIDE = 768;
export const QUERIES = 101;

const data = process.env.TICKWORK_DATA;

function readCape(folder: string): { matrix: Matrix; queries: TileQuery[] } {
  const lines = (file: string): string[] =>
    readFileSync(join(folder, 'grids', file), 'utf8')
      .trim()
      .split('\n');
  return {
    matrix: lines('AcrosstheCape.map')
      .slice(4)
      .map((row) => Array.from(row.trim(), (sign) => +(sign !== '.'))),
    queries: lines('AcrosstheCape.map.scen')
      .slice(1)
      .map((line) => line.trim().split(/\s+/).slice(-5, -1).map(Number) as TileQuery),
  };
}

/** Houses of all sizes, with a street along every sixteenth row and column. */
function generateTown(): { matrix: Matrix; queries: TileQuery[] } {
  const random = seeded(4);
  const sizes = Array.from({ length: (SIDE * SIDE) / 256 }, () => Math.floor(random() * 15));
  const isHouse = (column: number, row: number): boolean =>
    [column, row].every((at) => at % 16 > 0 && at % 16 <= sizes[(row >> 4) * (SIDE / 16) + (column >> 4)]);
  const street = (): number => 16 * Math.floor(random() * 12);
  return {
    matrix: Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (_, column) => +isHouse(column, row)),
    ),
    queries: Array.from({ length: QUERIES }, () => [street(), street() + 5, street() + 3, street()]),
  };
}

/** A game map where the outside data is at hand, and otherwise a generated one. */
export const grid = {
  title: data ? 'AcrosstheCape' : 'A generated town',
  load: (): { matrix: Matrix; queries: TileQuery[] } => (data ? readCape(data) : generateTown()),
};
